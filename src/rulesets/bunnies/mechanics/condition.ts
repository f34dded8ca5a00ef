// How an animal stands just now, and the changes to it.

import { INCH } from '../../../core/inches';
import { isBeside } from '../../../encounter/play/footwork';
import { setBadge } from '../../../encounter/play/changes';
import { has, isPresent, lifeOf, NONE } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { moveFor } from '../army/sheet';
import { generalOf, type Animal, type State } from '../state/state';

export const YARD = INCH;

export const isAwake = (animal: Animal): boolean => isPresent(animal) && !has(animal, 'unconscious');

export const isDazed = (animal: Animal): boolean => has(animal, 'stunned') || has(animal, 'frozen');

export const isGrappled = (animal: Animal): boolean => animal.holds !== NONE || has(animal, 'held');

export const holdersOf = ({ creatures }: State, { id }: Animal): Animal[] =>
  creatures.filter(({ holds }) => holds === id);

export function moveOf(animal: Animal): number {
  const move = moveFor(animal.sheet, has(animal, 'laden'));
  return has(animal, 'reeling') ? Math.ceil(move / 2) : move;
}

export const gaugeAt = ({ gauges }: Animal, label: string): number =>
  gauges.findIndex((gauge) => gauge.label === label);

export const amountOf = (animal: Animal, label: string): number =>
  animal.gauges[gaugeAt(animal, label)]?.value ?? 0;

export function takeHold(env: Env, holder: Animal, victim: Animal, grip: number, pins = false): void {
  if (holder.holds !== victim.id) [holder.holds, holder.grip, holder.settled] = [victim.id, grip, false];
  holder.pins ||= pins;
  setBadge(env, holder, 'holding', true);
  setBadge(env, victim, 'held', true);
  if (pins) setBadge(env, victim, 'pinned', true);
}

export function letGo(state: State, env: Env, holder: Animal): void {
  const victim = state.creatures[holder.holds];
  [holder.holds, holder.grip, holder.pins, holder.settled] = [NONE, 0, false, false];
  if (isPresent(holder)) setBadge(env, holder, 'holding', false);
  if (!victim || !isPresent(victim)) return;
  const others = holdersOf(state, victim);
  setBadge(env, victim, 'held', others.length > 0);
  setBadge(
    env,
    victim,
    'pinned',
    others.some(({ pins }) => pins),
  );
}

export function knockDown(env: Env, animal: Animal, turns = 1): void {
  animal.rising = Math.max(animal.rising, turns);
  setBadge(env, animal, 'flying', false);
  setBadge(env, animal, 'down', true);
}

/** Brings its badges into line with its hit points. */
export function takeStock(state: State, env: Env, animal: Animal): void {
  const life = lifeOf(animal);
  setBadge(env, animal, 'reeling', life < animal.sheet.hp && life <= generalOf(state).reeling.value);
  if (life > 0) setBadge(env, animal, 'unconscious', false);
}

/** Ends each hold that cannot last. */
export function loosenHolds(state: State, env: Env): void {
  for (const holder of state.creatures) {
    if (holder.holds === NONE) continue;
    const victim = state.creatures[holder.holds];
    const canHold = isAwake(holder) && !isDazed(holder) && !has(holder, 'pinned');
    if (!canHold || !victim || !isAwake(victim) || !isBeside(holder, victim)) letGo(state, env, holder);
  }
}
