// Weighing a ManDroid's blast, for its owner and for whoever might set it off.

import { bearing } from '../../../core/compass';
import { distance, within, type Circle } from '../../../core/geometry';
import type { Side } from '../../../core/side';
import { quarryOf } from '../abilities/mandroid';
import { afterArmor } from '../mechanics/damage';
import type { Command } from '../state/commands';
import type { Model, State } from '../state/state';

/** The points that a blast at `place` would take from the enemies of `side`, less those it would take from `side`. */
export function blastWorth(view: State, droid: Model, side: Side, place: Circle = droid): number {
  const { radius, damage } = droid.profile.charge!;
  let worth = 0;
  for (const force of view.forces) {
    for (const model of force) {
      if (model === droid || !within(place, model, radius)) continue;
      const taken = model.profile.cost * Math.min(1, afterArmor(damage, model.profile.armor) / model.hp);
      worth += model.side === side ? -taken : taken;
    }
  }
  return worth;
}

/** Roughly where a dash at this target would end. */
function dashEnd(droid: Model, target: Model): Circle {
  const span = Math.min(droid.profile.move, distance(droid, target) - droid.radius - target.radius);
  return { ...bearing(droid, target, span), radius: droid.radius };
}

function bestDash(view: State, droid: Model): { target: Model; worth: number } | undefined {
  let best: { target: Model; worth: number } | undefined;
  for (const target of quarryOf(view, droid)) {
    const worth =
      blastWorth(view, droid, droid.side, dashEnd(droid, target)) - distance(droid, target) / 1000;
    if (!best || worth > best.worth) best = { target, worth };
  }
  return best;
}

export const dashAtThickest = (view: State, droid: Model): Command => ({
  type: 'dash',
  model: droid.id,
  target: bestDash(view, droid)!.target.id,
});

/** Goes off once the blast is worth a fair part of the ManDroid, unless a dash still to come would do better. */
export function isRipe(view: State, droid: Model): boolean {
  const worth = blastWorth(view, droid, droid.side);
  if (view.phase === 'movement' && !droid.done)
    return worth > 0 && worth >= (bestDash(view, droid)?.worth ?? 0);
  return worth > (view.turn === view.muster.setup.turns ? droid.profile.cost : droid.profile.cost / 2);
}
