// Weighing a blast, for whoever owns it or might set it off.

import { bearing } from '../../../core/compass';
import { around, distance, gapToRect, within, type Circle } from '../../../core/geometry';
import { SIDES, type Side } from '../../../core/side';
import { canDetonate, quarryOf } from '../abilities/mandroid';
import { crowdAt } from '../mechanics/crowd';
import type { Command } from '../state/commands';
import { isAirborne, type Model, type State } from '../state/state';
import { worthOfDamage } from './appraisal';
import { razeTarget, worthOfSp } from './errands';

/** The points that a blast would take from the enemies of `side`, less those that it would take from `side`. */
export function blastWorth(
  view: State,
  side: Side,
  centre: Circle,
  radius: number,
  damage: number,
  source?: Model,
): number {
  let worth = 0;
  for (const each of SIDES) {
    for (const model of crowdAt(view, each, centre.x, centre.y, centre.radius + radius)) {
      if (!within(centre, model, radius) || model === source || isAirborne(model)) continue;
      worth += model.side === side ? -worthOfDamage(model, damage) : worthOfDamage(model, damage);
    }
  }
  const building = razeTarget(view, side);
  return building && gapToRect(centre, building) <= radius ? worth + damage * worthOfSp(view) : worth;
}

function detonationWorth(view: State, droid: Model, side: Side, place: Circle = droid): number {
  const { radius, damage } = droid.profile.charge!;
  return blastWorth(view, side, place, radius, damage, droid);
}

/** A ManDroid is worth what it would have done, and killing it sets it off where it stands. */
export function allowingForBlast(view: State, side: Side, target: Model, worth: number): number {
  if (!target.profile.charge) return worth;
  return worth * (1.5 + detonationWorth(view, target, side) / Math.max(1, target.profile.cost));
}

/** Roughly where a dash at this target would end. */
function dashEnd(droid: Model, target: Model): Circle {
  const span = Math.min(droid.profile.move, distance(droid, target) - droid.radius - target.radius);
  return around(bearing(droid, target, span), droid.radius);
}

function bestDash(view: State, droid: Model): { target: Model; worth: number } | undefined {
  let best: { target: Model; worth: number } | undefined;
  for (const target of quarryOf(view, droid)) {
    const worth =
      detonationWorth(view, droid, droid.side, dashEnd(droid, target)) - distance(droid, target) / 1000;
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
function isRipe(view: State, droid: Model): boolean {
  const worth = detonationWorth(view, droid, droid.side);
  const { cost } = droid.profile;
  if (worth <= (view.turn === view.muster.setup.turns ? cost : cost / 2)) return false;
  return view.phase !== 'movement' || droid.done || worth >= (bestDash(view, droid)?.worth ?? 0);
}

export function detonateIfRipe(view: State, side: Side): Command {
  const ripe = view.forces[side].find((model) => canDetonate(model) && isRipe(view, model));
  return ripe ? { type: 'detonate', model: ripe.id } : { type: 'pass' };
}
