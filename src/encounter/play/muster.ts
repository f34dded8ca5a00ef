// Making a state: from a set-up, as a clone, and as one side knows it.

import { centreOf, whole, type Point } from '../../core/geometry';
import { fromInches, INCH, type Measure } from '../../core/inches';
import { numbered } from '../../core/numbered';
import { otherSide, type Side } from '../../core/side';
import type { Env } from '../../engine/ruleset';
import { facingToward } from '../../table/fold';
import { fieldOf, type Field } from '../layout';
import { freeSpot, setDown } from './footwork';
import type { Rules } from './rules';
import { NONE, type Creature, type CreatureOf, type Setup, type Sheet, type State } from './state';

interface Muster {
  readonly field: Field;
  readonly sheets: readonly Sheet[];
  readonly names: readonly string[];
}

const musters = new WeakMap<Setup, Muster>();

function musterOf<S extends State>(rules: Rules<S>, setup: S['setup']): Muster {
  if (!musters.has(setup)) {
    const sheets: readonly Sheet[] = rules.sheetsOf(setup);
    musters.set(setup, {
      field: fieldOf(setup.layout),
      sheets,
      names: numbered(sheets).map(({ name }) => name),
    });
  }
  return musters.get(setup)!;
}

export const sheetsOf = <S extends State>(rules: Rules<S>, setup: S['setup']): S['sheets'] =>
  musterOf(rules, setup).sheets;

/** Not yet on the table. */
export function newCreature<S extends State>(
  rules: Rules<S>,
  { layout }: Setup,
  sheet: Sheet,
  id: number,
  name: string,
  side = sheet.side,
): CreatureOf<S> {
  const { radius, height, gauges } = sheet;
  const facing = facingToward(centreOf(layout.zones[side]), centreOf(layout.zones[otherSide(side)]), {
    x: 0,
    y: 1,
  });
  const base: Creature = {
    id,
    name,
    sheet,
    side,
    status: 'waiting',
    x: 0,
    y: 0,
    z: 0,
    radius,
    height,
    facing,
    gauges,
    badges: [],
    dealt: 0,
    destroyed: 0,
  };
  // Given many more fields, V8 turns an object into a slow dictionary; a copy of it is fast again.
  return { ...Object.assign(base, rules.own.creature(sheet)) };
}

export function newState<S extends State>(rules: Rules<S>, setup: S['setup']): S {
  const { field, sheets, names } = musterOf(rules, setup);
  const creatures = sheets.map((sheet, id) => newCreature(rules, setup, sheet, id, names[id]!));
  const base: State = {
    setup,
    field,
    sheets,
    creatures,
    round: 0,
    phase: '',
    actor: NONE,
    asked: NONE,
    outcome: null,
  };
  return Object.assign(base, rules.own.state(setup)) as S;
}

/** Where its party file puts it, if anywhere. */
export function placeOf({ member }: Sheet, { scale }: Measure): Point | null {
  const [x, y] = member?.at ?? [];
  return x === undefined || y === undefined ? null : { x: fromInches(x / scale), y: fromInches(y / scale) };
}

/** A party keeps within about this far of the middle of its zone, unless there is no room. */
const SPREAD = 5 * INCH;

/** Brings on one who waits: near a point or, with none, somewhere in its side's zone. False if the table is full. */
export function bringOn(
  state: State,
  env: Env,
  creature: Creature,
  near: Point | null = null,
  status: 'standing' | 'lurking' = 'standing',
): boolean {
  const zone = state.setup.layout.zones[creature.side];
  const stray = (span: number) => {
    const most = status === 'lurking' ? span : Math.min(span, 2 * SPREAD);
    return whole(env.dice.roll(most) - most / 2);
  };
  const { x, y } = centreOf(zone);
  const spot = near
    ? freeSpot(state, creature, near)
    : (freeSpot(state, creature, { x: x + stray(zone.width), y: y + stray(zone.depth) }, zone) ??
      freeSpot(state, creature, zone));
  if (!spot) return false;
  creature.status = status;
  setDown(state, env, creature, spot, creature.sheet.member ? 'deploy' : 'summon');
  return true;
}

/** With everyone in place who begins on the table. One who finds no room is `gone`. */
export function lineUp<S extends State>(rules: Rules<S>, setup: S['setup'], env: Env): S {
  const state = newState(rules, setup);
  const placed = (creature: Creature) => placeOf(creature.sheet, rules.measure);
  // Lurkers last, so that nobody's place depends on theirs.
  const rank = (creature: Creature) => (creature.sheet.begins === 'lurking' ? 2 : placed(creature) ? 0 : 1);
  for (const creature of state.creatures.toSorted((a, b) => rank(a) - rank(b))) {
    const { begins } = creature.sheet;
    if (begins !== 'waiting' && !bringOn(state, env, creature, placed(creature), begins))
      creature.status = 'gone';
  }
  return state;
}

export function start<S extends State>(rules: Rules<S>, setup: S['setup'], env: Env): S {
  const state = lineUp(rules, setup, env);
  rules.runOn(state, env);
  return state;
}

export const cloneState = <S extends State>(state: S): S => ({
  ...state,
  creatures: state.creatures.map((creature) => ({ ...creature })),
});

export function viewOf<S extends State>(state: S, side: Side): S {
  const isSecret = (creature: Creature) => creature.status === 'lurking' && creature.side !== side;
  if (!state.creatures.some(isSecret)) return state;
  const unseen = { status: 'unseen', x: 0, y: 0, z: 0 };
  return {
    ...state,
    creatures: state.creatures.map((creature) =>
      isSecret(creature) ? { ...creature, ...unseen } : creature,
    ),
  };
}
