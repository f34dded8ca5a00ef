// Legal armies on random tables, drawing on the whole catalogue. Nothing here needs a test runner.

import { pick, SeededDice, type Dice } from '../../src/core/dice';
import type { Rect } from '../../src/core/geometry';
import { INCH } from '../../src/core/inches';
import { bothSides, SIDES, type Pair, type Side } from '../../src/core/side';
import { resolveZone } from '../../src/files/table';
import { Source } from '../../src/library/source';
import type { Army, ArmyModel, ArmyVehicle, Squad } from '../../src/rulesets/insectoid/army/army';
import { armyCost } from '../../src/rulesets/insectoid/army/cost';
import { armyProblems } from '../../src/rulesets/insectoid/army/limits';
import { FACTIONS, type Faction } from '../../src/rulesets/insectoid/catalogue/catalogue';
import { isCarried, isOpenTo } from '../../src/rulesets/insectoid/catalogue/queries';
import { STANDARD_RULINGS, type Rulings } from '../../src/rulesets/insectoid/catalogue/rulings';
import { STANDARD_CATALOGUE as catalogue } from '../../src/rulesets/insectoid/catalogue/standard';
import { resolveTerrain } from '../../src/rulesets/insectoid/files/table';
import { setupProblems } from '../../src/rulesets/insectoid/phases/setup-problems';
import type { Objective, Setup, SetupPiece } from '../../src/rulesets/insectoid/state/setup';
import { TERRAIN_KINDS } from '../../src/table/terrain';

/** Each is a least and a most: the points of a side, the table's edges in inches, and the turn limit. */
export type Scale = Readonly<Record<'points' | 'edge' | 'turns', Pair<number>>>;

const FULL_SCALE: Scale = { points: [100, 400], edge: [24, 48], turns: [4, 12] };

const MOST_TRIES = 400;

const from = (dice: Dice, least: number, most: number): number => least + dice.roll(most - least + 1) - 1;

const oneIn = (dice: Dice, odds: number): boolean => dice.roll(odds) === 1;

const several = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

const idsOf = <Entry extends { faction: Faction | 'both' }>(
  section: Readonly<Record<string, Entry>>,
  faction: Faction,
  fits: (entry: Entry) => boolean = () => true,
): string[] => Object.keys(section).filter((id) => isOpenTo(section[id]!, faction) && fits(section[id]!));

const plain = (unit: string): ArmyModel => ({
  unit,
  gear: [],
  hero: null,
  powers: null,
  hidden: false,
  at: null,
});

const RANKS = {
  insectoid: ['drone', 'drone', 'drone', 'warrior', 'monarch', 'alien-thrall'],
  human: ['trooper', 'trooper', 'trooper', 'officer'],
};

const replacing = <T>(dice: Dice, items: readonly T[], change: (item: T) => T): readonly T[] => {
  if (items.length === 0) return items;
  const index = dice.roll(items.length) - 1;
  return items.with(index, change(items[index]!));
};

/** Some change to an army, which need not be legal. */
function tinker(dice: Dice, army: Army): Army {
  const { faction, squads, vehicles } = army;
  const carried = idsOf(catalogue.gear, faction, isCarried);
  const mounted = idsOf(catalogue.gear, faction, (gear) => !isCarried(gear) && gear.use !== 'upgrade');
  const upgrades = idsOf(catalogue.gear, faction, ({ use }) => use === 'upgrade');
  const anyone = () => plain(pick(dice, idsOf(catalogue.units, faction)));
  const equip = (model: ArmyModel, item = pick(dice, carried)) => ({ ...model, gear: [...model.gear, item] });
  const withSquad = (...models: ArmyModel[]) => ({ ...army, squads: [...squads, { name: null, models }] });
  const inSquad = (change: (models: Squad['models']) => Squad['models']) => ({
    ...army,
    squads: replacing(dice, squads, (squad) => ({ ...squad, models: change(squad.models) })),
  });
  const onVehicle = (change: (vehicle: ArmyVehicle) => Partial<ArmyVehicle>) => ({
    ...army,
    vehicles: replacing(dice, vehicles, (vehicle) => ({ ...vehicle, ...change(vehicle) })),
  });
  const mount = () => ({
    gear: pick(dice, mounted),
    with: several(oneIn(dice, 2) ? 1 : 0, () => pick(dice, upgrades)),
  });
  const newVehicle = () => {
    const chassis = pick(dice, idsOf(catalogue.chassis, faction));
    const { goes, figures } = catalogue.chassis[chassis]!;
    const drives = idsOf(catalogue.drives, faction, ({ fits }) => fits.includes(chassis));
    const drive = goes === 'driven' ? pick(dice, drives) : null;
    const crew = several(dice.roll(figures.crew.value), () => plain(RANKS[faction][0]!));
    return {
      ...army,
      vehicles: [...vehicles, { name: null, chassis, drive, crew, gear: [mount()], at: null }],
    };
  };
  const newSquad = () => {
    const model = equip(plain(pick(dice, RANKS[faction])));
    return withSquad(...several(from(dice, 3, 6), () => model));
  };
  const recruit = () => inSquad((models) => [...models, anyone()]);
  const arm = () => inSquad((models) => replacing(dice, models, (model) => equip(model)));
  const psychic = () =>
    plain(
      pick(
        dice,
        idsOf(catalogue.units, faction, ({ figures }) => !!figures.powers),
      ),
    );
  const hero = pick(dice, Object.keys(catalogue.heroes));
  return pick(dice, [
    newSquad,
    newVehicle,
    ...several(5, () => recruit),
    ...several(3, () => arm),
    () => inSquad((models) => [...models, ...['techoid', 'juicer', 'biogiant'].map(plain)]),
    () => inSquad((models) => [...models, equip(plain('medik'), 'medikit')]),
    () => inSquad((models) => [...models, equip(plain('juicer'), 'juice-syringe')]),
    () => inSquad((models) => [...models, ...['techoid', 'squaddroid'].map(plain)]),
    () => inSquad((models) => replacing(dice, models, (model) => ({ ...equip(model), hero }))),
    () => withSquad(oneIn(dice, 2) ? psychic() : equip(psychic())),
    () => withSquad({ ...plain('mandroid'), hidden: !oneIn(dice, 3) }),
    () => onVehicle(({ gear }) => ({ gear: [...gear, mount()] })),
    () => onVehicle(({ gear }) => ({ gear: [...gear, mount()] })),
  ])();
}

/** Changes are kept for as long as they leave it legal, until it is near its budget. */
function armyFor(dice: Dice, side: Side, points: number, rulings: Rulings): Army {
  const faction = oneIn(dice, 5) ? pick(dice, FACTIONS) : FACTIONS[side];
  const core = several(5, () => plain(RANKS[faction][0]!));
  let army: Army = {
    name: side === 0 ? 'The North' : 'The South',
    faction,
    points,
    squads: [{ name: null, models: core }],
    vehicles: [],
  };
  for (let tries = 0; tries < MOST_TRIES && armyCost(army, catalogue) < points - 1; tries++) {
    const changed = tinker(dice, army);
    if (armyProblems(changed, catalogue, rulings).length === 0) army = changed;
  }
  return army;
}

function rectOn(dice: Dice, table: Pick<Rect, 'width' | 'depth'>, least: number, most: number): Rect {
  const quarters = (low: number, high: number) => (from(dice, low * 4, high * 4) * INCH) / 4;
  const [width, depth] = [quarters(least, most), quarters(least, most)];
  return {
    x: quarters(0, (table.width - width) / INCH),
    y: quarters(0, (table.depth - depth) / INCH),
    width,
    depth,
  };
}

function objectiveFor(dice: Dice, zone: Rect, terrain: readonly SetupPiece[]): Objective | null {
  const side = pick(dice, SIDES);
  const building = terrain.find(({ kind, owner }) => kind === 'building' && owner !== side)?.id;
  return pick<Objective | null>(dice, [
    null,
    null,
    { kind: 'hold', zone },
    { kind: 'breakthrough', side, zone, share: pick(dice, [0.25, 0.5, 1]) },
    building === undefined ? null : { kind: 'raze', side, building },
  ]);
}

/** Only there for the file reader's messages, which a generated table never earns. */
const SOURCE = Source.parse({ name: 'generated', text: '{}' });

function attempt(dice: Dice, name: string, scale: Scale): Setup {
  const table = { width: from(dice, ...scale.edge) * INCH, depth: from(dice, ...scale.edge) * INCH };
  const rulings = Object.fromEntries(
    Object.entries(STANDARD_RULINGS).map(([id, standard]) => [id, oneIn(dice, 4) ? !standard : standard]),
  ) as Rulings;
  const points = from(dice, ...scale.points);
  const armies = bothSides((side) => armyFor(dice, side, points, rulings));
  const pieces = several(from(dice, 0, Math.floor((table.width + table.depth) / (6 * INCH))), () => {
    const kind = pick(dice, TERRAIN_KINDS);
    const rect = rectOn(dice, table, 0.5, 6);
    const owner = pick(dice, SIDES);
    const isBuilt = kind === 'building' || kind === 'wall';
    return {
      kind,
      ...rect,
      ...(kind === 'wall' && (oneIn(dice, 2) ? { width: INCH / 2 } : { depth: INCH / 2 })),
      ...(kind !== 'rubble' && oneIn(dice, 2) && { height: (dice.roll(12) * INCH) / 2 }),
      ...(isBuilt && oneIn(dice, 2) && { sp: dice.roll(15) }),
      ...(kind === 'building' && armies[owner].faction === 'human' && { owner }),
    };
  });
  const terrain = resolveTerrain(pieces, table, catalogue.general, SOURCE);
  return {
    name,
    briefing: '',
    ...table,
    turns: from(dice, ...scale.turns),
    terrain,
    sides: bothSides((side) => ({ army: armies[side], zone: resolveZone(undefined, side, table, SOURCE) })),
    objective: objectiveFor(dice, rectOn(dice, table, 4, 10), terrain),
    catalogue,
    rulings,
  };
}

/** The same seed always gives the same set-up: 100 to 400 points a side, unless another scale is given. */
export function generatedSetup(seed: number, scale = FULL_SCALE): Setup {
  const dice = new SeededDice(seed);
  for (;;) {
    const setup = attempt(dice, `Generated battle ${seed}`, scale);
    if (setupProblems(setup).length === 0) return setup;
  }
}
