// The rule set's armies, as the lab asks for them.

import { bothSides } from '../../../core/side';
import type { PointsKit, Service } from '../../../engine/army-kit';
import type { Source } from '../../../files/source';
import type { Army } from '../army/army';
import { modelsOf } from '../army/census';
import { armyCost } from '../army/cost';
import { armyProblems } from '../army/limits';
import { nameWithGear, rosterOf } from '../army/roster';
import { FACTIONS } from '../catalogue/catalogue';
import { resolveArmy } from '../files/army';
import { USUAL_TURNS } from '../files/bounds';
import { overrideRules } from '../files/rules';
import { setupProblems } from '../phases/setup-problems';
import type { Profile } from '../state/profile';
import type { Setup } from '../state/setup';
import { isAlive, NONE, type State } from '../state/state';
import { fileOf } from './army-file';
import { oddsOf } from './clash';
import { improvised } from './improvised';
import { figuresOf, rulingsOf } from './settings';
import { filled, meets, vary } from './variation';
import { repriced, waresOf, withMore, without, withWare } from './wares';

export { nonWaresOf } from './wares';

/** Asked for every model of every battle. */
const labels = new WeakMap<Profile, string>();

function labelOf(profile: Profile, { catalogue }: Setup): string {
  if (!labels.has(profile)) labels.set(profile, nameWithGear(profile.name, profile.listing, catalogue));
  return labels.get(profile)!;
}

const services = ({ models, muster }: State): Service[] =>
  models
    .filter(({ summoner }) => summoner === NONE)
    .map((model) => ({
      side: model.owner,
      label: labelOf(model.profile, muster.setup),
      cost: model.profile.cost,
      damage: model.dealt,
      destroyed: model.destroyed,
      survived: isAlive(model),
      fellAt: model.status === 'dead' ? model : null,
    }));

function problemsOf(army: Army, { catalogue, rulings }: Setup): string[] {
  const placed = [...modelsOf(army), ...army.vehicles].some(({ at }) => at);
  const swapping = placed
    ? ['The lab swaps the sides, so it cannot use models placed with `at`; remove each `at`.']
    : [];
  return [...armyProblems(army, catalogue, rulings), ...swapping];
}

export const kit: PointsKit<Setup, State, Army> = {
  tables: ['first-contact', 'duel-of-minds', 'the-foundry', 'total-war'],
  factions: FACTIONS,
  neutral: (setup) => ({ ...setup, briefing: '', turns: USUAL_TURNS, objective: null }),
  withArmies: (setup, armies) => ({
    ...setup,
    sides: bothSides((side) => ({ ...setup.sides[side], army: armies[side] })),
  }),
  armiesOf: ({ sides }) => bothSides((side) => sides[side].army),
  misfit: (setup) => setupProblems(setup)[0]?.reason ?? null,
  services,
  nameOf: ({ name }) => name,
  factionOf: ({ faction }) => faction,
  costOf: (army, { catalogue }) => armyCost(army, catalogue),
  problemsOf,
  rosterOf: (army, { catalogue }) =>
    rosterOf(army, catalogue).map(
      ({ title, points, parts }) => `${title}, ${points} points: ${parts.join('; ')}`,
    ),
  fileOf,
  renamed: (army, name) => ({ ...army, name }),
  unbudgeted: (army) => ({ ...army, points: null }),
  partOf: (army, index) => ({
    ...army,
    squads: army.squads.filter((_, squad) => squad === index),
    vehicles: army.vehicles.filter((_, vehicle) => vehicle === index - army.squads.length),
  }),
  figuresOf,
  rulingsOf,
  waresOf: ({ catalogue }) => waresOf(catalogue),
  repriced: (setup, ware, cost) => ({ ...setup, catalogue: repriced(setup.catalogue, ware, cost) }),
  without: (army, { catalogue }, ware, points) => without(army, catalogue, ware, points),
  withWare: (army, { catalogue }, ware, count) => withWare(army, catalogue, ware, count),
  withMore: (army, { catalogue }, points) => withMore(army, catalogue, points),
  meets,
  vary,
  filled,
  improvised,
  oddsOf,
};

export const readArmyFor = (setup: Setup, source: Source): Army => resolveArmy(source, setup.catalogue).army;

/** The same set-up under the `catalogue` and `rulings` of a file. */
export const revised = (setup: Setup, source: Source): Setup => ({
  ...setup,
  ...overrideRules(setup, source),
});
