// The roll to hit.

import { rollTotal } from '../../../core/dice';
import { gap } from '../../../core/geometry';
import { changeGauge, logAttack, setBadge } from '../../../encounter/play/changes';
import { TOUCH } from '../../../encounter/play/footwork';
import { has, isDown } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import type { Blow } from '../army/blows';
import { gradeOf, passes, THREE_DICE } from '../army/odds';
import { RABBIT_SCALE, sizeBonus, stepsOf } from '../army/tables';
import { generalOf, type Animal, type Hit, type Stance, type State } from '../state/state';
import { gaugeAt, knockDown, YARD } from './condition';
import { land } from './damage';
import { isMissile, threaten } from './defence';
import { add, rollOf, test } from './rolls';

export const AMMUNITION = { stone: 'Stones', shot: 'Shots' } as const;

/** How far it will have gone this turn once it has come up to the target by a straight line. */
export const strideTo = (actor: Animal, target: Animal): number =>
  actor.went + Math.max(0, gap(actor, target) - TOUCH);

const isSwoop = (state: State, actor: Animal, target: Animal): boolean =>
  actor.sheet.species?.travel === 'flies' && strideTo(actor, target) >= generalOf(state).swoop.value * YARD;

export function toHit(
  state: State,
  actor: Animal,
  target: Animal,
  blow: Blow,
  stance: Stance,
  parts?: Modifier[],
): number {
  const general = generalOf(state);
  const { kind } = blow;
  let skill = add(parts, blow.skill.label, blow.skill.value) + add(parts, kind, -blow.penalty);
  skill += add(parts, 'poor sight', actor.sheet.sight) + add(parts, 'shock', -actor.shock);
  if (isDown(actor)) skill += add(parts, 'down', -general.downAttack.value);
  if (isMissile(kind)) {
    const yards = gap(actor, target) / YARD;
    if (kind === 'stone') skill += add(parts, 'size', sizeBonus(target.sheet.feet));
    skill += add(parts, 'range', -stepsOf(kind === 'stone' ? RABBIT_SCALE * yards : yards));
  } else if (stance !== null)
    return stance === 'sure' ? skill + add(parts, 'all-out', general.allOutSkill.value) : skill;
  const went = isMissile(kind) ? actor.went : strideTo(actor, target);
  if (went <= YARD || actor.sheet.species?.travel === 'flies') return skill;
  return skill + add(parts, 'on the run', Math.min(-general.onTheRun.value, general.runCap.value - skill));
}

export const extraOf = (state: State, { kind }: Blow, stance: Stance): number =>
  stance === 'hard' && !isMissile(kind) ? generalOf(state).allOutDamage.value : 0;

export const isHalved = (state: State, actor: Animal, target: Animal): boolean =>
  actor.sheet.species?.weapon === 'talons' && !isSwoop(state, actor, target);

export const hitOf = (state: State, actor: Animal, target: Animal, blow: Blow): Hit => ({
  by: actor.id,
  kind: blow.kind,
  extra: extraOf(state, blow, actor.stance),
  halved: isHalved(state, actor, target),
});

export function strike(state: State, env: Env, actor: Animal, target: Animal, blow: Blow): void {
  const { kind } = blow;
  const [parts, faces]: [Modifier[] | undefined, number[] | undefined] = [env.log && [], env.log && []];
  const skill = toHit(state, actor, target, blow, actor.stance, parts);
  const total = rollTotal(env.dice, THREE_DICE, (each) => passes(each, skill) && gradeOf(each, skill), faces);
  const [isHit, isCritical] = [passes(total, skill), gradeOf(total, skill) === 'critical'];
  const hit = hitOf(state, actor, target, blow);
  actor.again = ++actor.struck === 1 && actor.stance === 'twice' && !isMissile(kind);
  if (!has(target, 'flying')) setBadge(env, actor, 'flying', false);
  const roll = parts
    ? rollOf(total, faces, parts, isCritical ? 'a critical hit, which cannot be dodged' : undefined)
    : null;
  logAttack(env, actor, target, { weapon: blow.name, look: blow.look, roll, hit: isHit });
  if (kind === 'stone' || kind === 'shot')
    changeGauge(env, actor, gaugeAt(actor, AMMUNITION[kind]), -1, 'spent');
  if (kind === 'shot') for (const other of state.creatures) other.startled = true;
  if (isCritical) land(state, env, target, hit);
  else if (isHit) threaten(state, env, target, hit);
  else if (kind === 'kick' && !test(env, actor, 'balance', [actor.sheet.balance])) knockDown(env, actor);
}
