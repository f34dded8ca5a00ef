// From rolling for powers, through declaring one and answering it, to its taking effect.

import { keepInside } from '../../../../core/compass';
import { pick, type Dice } from '../../../../core/dice';
import { within } from '../../../../core/geometry';
import { otherSide, type Side } from '../../../../core/side';
import type { Env } from '../../../../engine/ruleset';
import type { PowerEvent } from '../../../../table/events';
import { sees } from '../../../../table/sight';
import { inContact } from '../../mechanics/contact';
import type { Cast, Decision } from '../../state/commands';
import { isHelpless, suffers } from '../../state/effect';
import type { Power } from '../../state/power';
import { isAfoot, NONE, type Model, type State } from '../../state/state';
import type { Declared } from '../../state/task';
import { getsThrough, isImmune } from './immunity';
import { MECHANISMS } from './index';
import { lineEnd } from './line';
import type { Casting, Mechanism } from './mechanism';

/** Each power of its faction is as likely as any other, and a repeat is rolled again. */
export function rolledPowers(
  { muster }: State,
  dice: Dice,
  { profile: { faction, powerRolls } }: Model,
): string[] {
  const table = [...muster.powers.values()].filter(
    (power) => power.faction === 'both' || power.faction === faction,
  );
  const known = new Set<string>();
  while (known.size < Math.min(powerRolls ?? 0, table.length)) known.add(pick(dice, table).id);
  return [...known];
}

export function rollPowers(state: State, env: Env): void {
  if (state.muster.powers.size === 0) return;
  for (const model of state.models) {
    if (model.profile.powerRolls === null) continue;
    model.powers = state.muster.recruits[model.id]!.powers ?? rolledPowers(state, env.dice, model);
    const detail = powersOf(state, model)
      .map(({ name }) => name)
      .join(', ');
    env.log?.push({ type: 'note', what: 'powers', who: model.name, side: model.side, detail });
  }
}

export const powersOf = ({ muster }: State, { powers }: Model): Power[] =>
  powers.map((id) => muster.powers.get(id)!);

export const intentOf = ({ mechanism }: Power): Mechanism['intent'] => MECHANISMS[mechanism].intent;

/** Whether a power that goes along a line does anything to this kind of model. */
export function lineAffects({ mechanism }: Power, model: Model): boolean {
  const { targeting } = MECHANISMS[mechanism];
  return targeting.at === 'line' && targeting.affects(model);
}

export type CasterFault = 'no-powers' | 'helpless' | 'silenced' | 'ran' | 'has-cast';

/** One cast a turn, an answer included. */
export function casterFault(model: Model): CasterFault | null {
  if (model.powers.length === 0) return 'no-powers';
  if (isHelpless(model)) return 'helpless';
  if (suffers(model, 'silenced')) return 'silenced';
  return model.ran ? 'ran' : model.cast ? 'has-cast' : null;
}

export type TargetFault = 'self' | 'friend' | 'vehicle' | 'out-of-range' | 'unseen' | 'no-contact' | 'immune';

/** Why a power that is aimed at models cannot be aimed at this one. */
export function targetFault(state: State, caster: Model, power: Power, target: Model): TargetFault | null {
  const { targeting } = MECHANISMS[power.mechanism];
  if (targeting.at === 'model' || targeting.at === 'discipline') {
    const { whom, needs, afoot } = targeting;
    if (whom !== 'anyone' && target === caster) return 'self';
    if (whom === 'enemy' && target.side === caster.side) return 'friend';
    if (afoot && !isAfoot(target)) return 'vehicle';
    if (!within(caster, target, power.range)) return 'out-of-range';
    if (needs === 'touch' && !inContact(state.muster.rules, caster, target)) return 'no-contact';
    if (needs === 'sight' && !sees(state.ground, caster, target)) return 'unseen';
  }
  return isImmune(state, caster, target) ? 'immune' : null;
}

/** Powers that work on the caster have him for their target. */
export function castingOf(state: State, { model, power: id, target, at, discipline }: Cast): Casting {
  const caster = state.models[model]!;
  const power = state.muster.powers.get(id)!;
  const aim = MECHANISMS[power.mechanism].targeting.at;
  const aimed =
    (aim === 'model' || aim === 'discipline') && target !== undefined ? state.models[target] : undefined;
  return {
    caster,
    power,
    target: aim === 'self' || aim === 'spot' ? caster : (aimed ?? null),
    at: aim === 'line' || aim === 'spot' || aim === 'direction' ? (at ?? null) : null,
    discipline: discipline ?? NONE,
  };
}

function logPower(
  state: State,
  env: Env,
  { caster, power, target, at }: Casting,
  stage: PowerEvent['stage'],
): void {
  const line = at && MECHANISMS[power.mechanism].targeting.at === 'line';
  env.log?.push({
    type: 'power',
    token: caster.id,
    name: power.name,
    look: power.kind,
    stage,
    target: target && target !== caster ? target.id : null,
    at: line ? lineEnd(state, caster, power, at) : at && keepInside(state.ground.bounds, at, 0),
  });
}

export const negateOf = (state: State, model: Model): Power | undefined =>
  casterFault(model) ? undefined : powersOf(state, model).find(({ mechanism }) => mechanism === 'negate');

/** Whoever spoke last can be answered only by the other side. */
const sideToAnswer = (state: State, { cast, answers }: Declared): Side =>
  otherSide(state.models[answers.at(-1) ?? cast.model]!.side);

const firstAnswerer = (state: State, task: Declared): Model | undefined =>
  state.forces[sideToAnswer(state, task)].find((model) => model.powers.length > 0 && negateOf(state, model));

export function declare(state: State, env: Env, cast: Cast): void {
  const task: Declared = { type: 'declared', cast, answers: [], unopposed: false };
  state.models[cast.model]!.cast = true;
  state.tasks.push(task);
  if (env.log && firstAnswerer(state, task)) logPower(state, env, castingOf(state, cast), 'declared');
}

/** The cast that an `answer` decision has interrupted. */
export const castInHand = (state: State): Declared => state.tasks.at(-1) as Declared;

/** With no psychic, the side declines. */
export function answer(state: State, env: Env, psychic: Model | null): void {
  const task = castInHand(state);
  const { cast, answers } = task;
  state.tasks.pop();
  state.tasks.push(psychic ? { ...task, answers: [...answers, psychic.id] } : { ...task, unopposed: true });
  if (!psychic) return;
  const target = state.models[answers.at(-1) ?? cast.model]!;
  logPower(
    state,
    env,
    { caster: psychic, power: negateOf(state, psychic)!, target, at: null, discipline: NONE },
    'answer',
  );
  psychic.cast = true;
}

/** Asks for an answer while one is possible. Then, last in first out, each answer undoes the one before. */
export function settleCast(state: State, env: Env, task: Declared): Decision | null {
  const answerer = task.unopposed ? undefined : firstAnswerer(state, task);
  if (answerer) return { kind: 'answer', side: answerer.side, unit: answerer.unit };
  state.tasks.pop();
  const casting = castingOf(state, task.cast);
  const stands = task.answers.length % 2 === 0;
  logPower(state, env, casting, stands ? 'cast' : 'negated');
  state.casts++;
  state.actor = casting.caster.id;
  if (stands && (!casting.target || getsThrough(state, env, casting, casting.target))) {
    MECHANISMS[casting.power.mechanism].resolve(state, env, casting);
  }
  return null;
}
