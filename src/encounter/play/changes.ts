// Every change that the board shows, made and logged in one step, so that events always fold into the scene.

import type { Point } from '../../core/geometry';
import { bothSides, type Side } from '../../core/side';
import type { Env } from '../../engine/ruleset';
import type { AttackEvent, TableEvent, TestEvent } from '../../table/events';
import { facingToward } from '../../table/fold';
import type { Losses } from '../../table/scene';
import { tokenOf } from './scene';
import { has, NONE, type Creature, type CreatureOf, type State } from './state';

/** An event about a lurker is its side's secret. Call it as `env.log?.push(about(...))`. */
export const about = (creature: Creature, event: TableEvent): TableEvent =>
  creature.status === 'lurking' ? { ...event, secret: creature.side } : event;

export function setBadge(env: Env, creature: Creature, badge: string, on: boolean): void {
  if (has(creature, badge) === on) return;
  creature.badges = on
    ? [...creature.badges, badge].sort()
    : creature.badges.filter((other) => other !== badge);
  env.log?.push(about(creature, { type: 'badge', tokens: [creature.id], badge, on }));
}

/** Logs a change of nothing too, since armour may have kept it all off. `by` is credited with a loss of life. */
export function changeGauge(
  env: Env,
  creature: Creature,
  index: number,
  change: number,
  cause: string,
  absorbed = 0,
  by?: Creature,
): void {
  const { label, value: before, max } = creature.gauges[index]!;
  const value = before + change;
  creature.gauges = creature.gauges.with(index, { label, value, max });
  if (by && by.side !== creature.side && change < 0) by.dealt -= change;
  // Adding zero turns minus zero, which JSON cannot keep, into zero.
  env.log?.push(
    about(creature, {
      type: 'gauge',
      target: creature.id,
      gauge: label,
      change: change + 0,
      value,
      absorbed,
      cause,
      ...(by && { by: by.id }),
    }),
  );
}

export function logPlace(env: Env, creature: Creature, how: string): void {
  env.log?.push(about(creature, { type: 'place', how, who: creature.name, tokens: [tokenOf(creature)] }));
}

export function reveal(env: Env, creature: Creature): void {
  if (creature.status !== 'lurking') return;
  creature.status = 'standing';
  logPlace(env, creature, 'reveal');
}

/** Turns the attacker to its target. */
export function logAttack(
  env: Env,
  attacker: Creature,
  target: Creature,
  attack: Pick<AttackEvent, 'weapon' | 'look' | 'roll' | 'hit'>,
): void {
  const at: Point = { x: target.x, y: target.y };
  attacker.facing = facingToward(attacker, at, attacker.facing);
  env.log?.push({ type: 'attack', token: attacker.id, target: target.id, at, beams: null, ...attack });
}

/** A roll that is no attack. Callers build it only if there is a log. */
export function logTest(
  env: Env,
  creature: Creature,
  test: Pick<TestEvent, 'what' | 'roll' | 'passed' | 'verdict'>,
  other?: Creature,
): void {
  env.log?.push(
    about(creature, { type: 'test', token: creature.id, ...test, ...(other && { other: other.id }) }),
  );
}

/** `look` names its picture. */
export function logPower(
  env: Env,
  creature: Creature,
  name: string,
  look: string,
  target: Creature | null,
): void {
  env.log?.push({
    type: 'power',
    token: creature.id,
    name,
    look,
    stage: 'cast',
    target: target?.id ?? null,
    at: null,
  });
}

export function logNote(env: Env, creature: Creature, what: string, detail = ''): void {
  env.log?.push(about(creature, { type: 'note', what, who: creature.name, side: creature.side, detail }));
}

export function kill(env: Env, creature: Creature, by?: Creature): void {
  reveal(env, creature);
  creature.status = 'dead';
  if (by && by.side !== creature.side) by.destroyed += creature.sheet.cost;
  env.log?.push({ type: 'fall', token: creature.id });
}

/** Off the table alive. */
export function leave(env: Env, creature: Creature): void {
  env.log?.push(about(creature, { type: 'leave', token: creature.id, hides: false }));
  creature.status = 'gone';
}

/** It goes from everyone's table, and comes back on its own side's. */
export function hide(env: Env, creature: Creature): void {
  env.log?.push({ type: 'leave', token: creature.id, hides: true });
  creature.status = 'lurking';
  logPlace(env, creature, 'hide');
}

export function announce(state: State, env: Env, phase: string): void {
  state.phase = phase;
  env.log?.push({ type: 'phase', turn: state.round, phase });
}

/** `isLost` says who else, besides the dead, will not come home. */
export function finish<S extends State>(
  state: S,
  env: Env,
  winner: Side | null,
  reason: string,
  isLost: (creature: CreatureOf<S>) => boolean = () => false,
): void {
  const parties = bothSides((side) =>
    state.creatures.filter((creature) => creature.side === side && creature.sheet.member),
  );
  const survivors = bothSides(
    (side) => parties[side].filter((creature) => creature.status !== 'dead' && !isLost(creature)).length,
  );
  const losses = bothSides((side): Losses =>
    survivors[side] === 0 ? 'all' : survivors[side] < parties[side].length ? 'some' : 'none',
  );
  state.actor = state.asked = NONE;
  state.outcome = { winner, reason, turns: state.round, survivors, losses };
  env.log?.push({ type: 'end', outcome: state.outcome });
}
