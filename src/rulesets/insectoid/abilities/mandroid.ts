// ManDroids: waking, the dash, and going off.

import { gap, gapToRect, within } from '../../../core/geometry';
import type { Side } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import { batter, expose, isBreakable, removeIfDead, wound } from '../mechanics/damage';
import { wakerOf } from '../mechanics/deployment';
import { March } from '../mechanics/march';
import { breakOff, removeModel, reveal, shiftOverlapped } from '../mechanics/roster';
import type { ModelPath } from '../state/commands';
import { enemiesOf, NONE, type Model, type State } from '../state/state';

export const isAwake = (model: Model): boolean => model.quarry !== NONE;

/** By base edges, like every distance; the first of equals. */
function nearestEnemy(state: State, droid: Model): Model | undefined {
  let nearest: Model | undefined;
  for (const enemy of enemiesOf(state, droid.side)) {
    if (!nearest || gap(droid, enemy) < gap(droid, nearest)) nearest = enemy;
  }
  return nearest;
}

function wake(state: State, env: Env, droid: Model): void {
  droid.quarry = nearestEnemy(state, droid)!.unit;
  breakOff(state, env, droid);
  // A hidden one may have been passed over with the rest of its side, but has yet to have its move.
  if (!droid.done) state.units[droid.unit]!.done = false;
  env.log?.push({ type: 'badge', tokens: [droid.id], badge: 'awake', on: true });
}

/** Run after anything has moved. One that comes out of hiding may wake the enemy's in turn. */
export function wakeManDroids(state: State, env: Env): void {
  if (!state.muster.hasManDroids) return;
  shiftOverlapped(state, env);
  for (;;) {
    const found = state.hideouts.find((hideout) => wakerOf(state, state.models[hideout.model]!, hideout));
    if (!found) break;
    reveal(state, env, found);
  }
  for (const force of state.forces) {
    for (const model of force) {
      if (model.profile.charge && !isAwake(model) && wakerOf(state, model, model)) wake(state, env, model);
    }
  }
}

/** The unit that woke it or, if that is gone, the nearest. */
export function quarryOf(state: State, droid: Model): readonly Model[] {
  const standing = (unit: number) => state.units[unit]!.members.filter(({ status }) => status === 'standing');
  const woken = standing(droid.quarry);
  if (woken.length > 0) return woken;
  const nearest = nearestEnemy(state, droid);
  return nearest ? standing(nearest.unit) : [];
}

/** Its whole Move toward the target, stopping in contact. */
export function dashPaths(state: State, droid: Model, target: Model): readonly ModelPath[] {
  const { move } = droid.profile;
  const march = new March(state, state.units[droid.unit]!, move);
  if (!march.closeWith(0, target, move)) march.toward(0, target, move, droid.radius + target.radius + 2);
  return march.command().paths;
}

/** Every model that a blast from here would reach, friend or foe, through walls, in order of id. */
export function inBlast(state: State, droid: Model): Model[] {
  const { radius } = droid.profile.charge!;
  const hidden = state.hideouts.filter((place) => within(droid, place, radius));
  return state.models.filter((model) =>
    model.status === 'standing'
      ? model.id !== droid.id && within(droid, model, radius)
      : hidden.some((place) => place.model === model.id),
  );
}

/** Whether going off now could harm the enemy, at once or through another ManDroid: only then is the owner asked. */
function hasVictim(state: State, droid: Model): boolean {
  const { radius } = droid.profile.charge!;
  const reachesBase = (id: number) => {
    const piece = state.ground.piece(id)!;
    return isBreakable(state, piece) && gapToRect(droid, piece) <= radius;
  };
  return (
    inBlast(state, droid).some((model) =>
      model.side === droid.side ? model.profile.charge !== null : model.status === 'standing',
    ) || state.muster.bases[droid.side === 0 ? 1 : 0].some(reachesBase)
  );
}

export const primedManDroid = (state: State, side: Side): Model | undefined =>
  state.forces[side].find((model) => isAwake(model) && hasVictim(state, model));

function explode(state: State, env: Env, droid: Model): void {
  const { radius, damage } = droid.profile.charge!;
  const { id, x, y } = droid;
  env.log?.push({ type: 'blast', token: id, look: 'detonation', x, y, radius: droid.radius + radius });
  if (droid.status === 'standing') removeModel(state, env, droid);
  const caught = inBlast(state, droid);
  for (const model of caught) expose(state, env, model);
  for (const model of caught) wound(env, model, damage, model.profile.armor, 'blast');
  for (const model of caught) removeIfDead(state, env, model);
  for (const piece of state.ground.pieces) {
    if (isBreakable(state, piece) && gapToRect(droid, piece) <= radius)
      batter(state, env, piece, damage, 'blast');
  }
}

/** Sets off each ManDroid whose fuse is lit, and each that those blasts destroy, one at a time. */
export function burnFuses(state: State, env: Env): void {
  while (state.fuses.length > 0) explode(state, env, state.models[state.fuses.shift()!]!);
}
