// ManDroids: waking, the dash, and going off.

import { gap, gapToRect } from '../../../core/geometry';
import { otherSide, type Side } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import { blast, inBlast } from '../mechanics/blast';
import { isBreakable } from '../mechanics/damage';
import { wakerOf } from '../mechanics/deployment';
import { March } from '../mechanics/march';
import { newUnit, regroup, removeModel, reveal, shiftOverlapped } from '../mechanics/roster';
import type { ModelPath } from '../state/commands';
import { isHelpless } from '../state/effect';
import { enemiesOf, NONE, type Model, type State } from '../state/state';

export const isAwake = (model: Model): boolean => model.quarry !== NONE;

export const canDetonate = (model: Model): boolean => isAwake(model) && !isHelpless(model);

/** By base edges, like every distance; the first of equals. */
function nearestEnemy(state: State, droid: Model): Model | undefined {
  let nearest: Model | undefined;
  for (const enemy of enemiesOf(state, droid.side)) {
    if (!nearest || gap(droid, enemy) < gap(droid, nearest)) nearest = enemy;
  }
  return nearest;
}

/** It becomes a unit of its own, hunting the nearest enemy's. */
export function wake(state: State, env: Env, droid: Model): void {
  droid.quarry = nearestEnemy(state, droid)?.unit ?? droid.unit;
  const unit = state.units[droid.unit]!;
  if (unit.members.length > 1) regroup(state, env, droid, newUnit(state, droid.name, droid.side));
  // A hidden one may have been passed over with the rest of its side, but has yet to have its move.
  else if (!droid.done) unit.done = false;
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
  const hunted = (unit: number) =>
    state.units[unit]!.members.filter(({ status, side }) => status === 'standing' && side !== droid.side);
  const woken = hunted(droid.quarry);
  if (woken.length > 0) return woken;
  const nearest = nearestEnemy(state, droid);
  return nearest ? hunted(nearest.unit) : [];
}

/** Its whole Move toward the target, stopping in contact. */
export function dashPaths(state: State, droid: Model, target: Model): readonly ModelPath[] {
  const { move } = droid.profile;
  const march = new March(state, state.units[droid.unit]!, move);
  if (!march.closeWith(0, target, move)) march.toward(0, target, move, droid.radius + target.radius + 2);
  return march.command().paths;
}

export const inBlastOf = (state: State, droid: Model): Model[] =>
  inBlast(state, droid, droid.profile.charge!.radius);

/** Whether going off now could harm the enemy, at once or through another ManDroid: only then is the owner asked. */
function hasVictim(state: State, droid: Model): boolean {
  const reachesBase = (id: number) => {
    const piece = state.ground.piece(id)!;
    return isBreakable(state, piece) && gapToRect(droid, piece) <= droid.profile.charge!.radius;
  };
  return (
    inBlastOf(state, droid).some(
      ({ status, side, profile }) =>
        status === 'standing' && (side !== droid.side || profile.charge !== null),
    ) || state.muster.bases[otherSide(droid.side)].some(reachesBase)
  );
}

export const primedManDroid = (state: State, side: Side): Model | undefined =>
  state.forces[side].find((model) => canDetonate(model) && hasVictim(state, model));

export function explode(state: State, env: Env, droid: Model): void {
  const { radius, damage } = droid.profile.charge!;
  const { id, x, y } = droid;
  state.actor = id;
  env.log?.push({ type: 'blast', token: id, look: 'detonation', x, y, radius: droid.radius + radius });
  if (droid.status === 'standing') removeModel(state, env, droid);
  blast(state, env, droid, radius, damage);
}
