// Deploying as the bots do, and as the app suggests to a person.

import { bearing, TURNS } from '../../../core/compass';
import { pick, type Dice } from '../../../core/dice';
import { centreOf, holdsBase, whole, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { arrange, groundFor, pack } from '../mechanics/deployment';
import type { Deploy, Hold } from '../state/commands';
import { forward } from '../state/copy';
import { enemiesOf, isAfoot, type Model, type State, type Unit } from '../state/state';

const ELBOW_ROOM = 0.6 * INCH;

/** Against ManDroids, so that one blast catches few. */
const OPEN_ORDER = 1.7 * INCH;

/** Past this share of the zone, an army is packed base to base so that all of it fits. */
const CROWDED = 0.3;

/** The widest gap between neighbouring squads, so that they can support each other. */
const FRONTAGE = 9 * INCH;

function isCrowded({ muster, models }: State, { side }: Unit, spacing: number): boolean {
  const { zone } = muster.setup.sides[side];
  let needed = 0;
  for (const { owner, radius } of models) {
    if (owner === side) needed += (2 * radius + spacing) * (2 * radius + spacing);
  }
  return needed > CROWDED * zone.width * zone.depth;
}

/** Deploys a unit as near as may be to a point, or leaves it out if there is no room at all. */
export function deployNear(state: State, unit: Unit, near: Point): Deploy | Hold {
  const fearsBlasts =
    state.muster.hasManDroids &&
    state.models.some(({ owner, profile }) => owner !== unit.side && profile.charge);
  const spacing = fearsBlasts && !isCrowded(state, unit, OPEN_ORDER / 2) ? OPEN_ORDER : ELBOW_ROOM;
  const spaced =
    unit.hides || !isCrowded(state, unit, ELBOW_ROOM) ? arrange(state, unit, near, spacing) : null;
  const spots = spaced ?? pack(state, unit);
  return spots ? { type: 'deploy', unit: unit.id, spots } : { type: 'hold', unit: unit.id };
}

export function anywhereFor(state: State, unit: Unit, dice: Dice): Point {
  const { x, y, width, depth } = groundFor(state, unit);
  return { x: x + dice.roll(width), y: y + dice.roll(depth) };
}

/** In the way of one of the enemy's squads, a richer one more likely, as it makes for the centre. */
function ambushFor(state: State, unit: Unit, dice: Dice): Point {
  const centre = centreOf(state.ground.bounds);
  const afoot = enemiesOf(state, unit.side).filter(isAfoot);
  if (afoot.length === 0) return centre;
  const squadWorth = (model: Model) =>
    state.units[model.unit]!.members.reduce((sum, { profile }) => sum + profile.cost, 0);
  const [one, other] = [pick(dice, afoot), pick(dice, afoot)];
  const victim = squadWorth(one) >= squadWorth(other) ? one : other;
  const ahead = unit.members[0]!.profile.charge!.wakeRange + (1 + dice.roll(4)) * INCH;
  return bearing(victim, centre, ahead, pick(dice, TURNS.slice(0, 3)));
}

/** A place in a line along the front of the zone, shifted a little so that no two battles are alike. */
export function placeInLine(state: State, unit: Unit, dice: Dice): Point {
  if (unit.hides) return ambushFor(state, unit, dice);
  const { setup } = state.muster;
  const { zone } = setup.sides[unit.side];
  const ahead = forward(setup, unit.side);
  let count = 0;
  let place = 0;
  for (const other of state.units) {
    if (other.side !== unit.side || other.hides) continue;
    if (other.id < unit.id) place++;
    count++;
  }
  const [front, deep] = ahead.x === 0 ? [zone.width, zone.depth] : [zone.depth, zone.width];
  const across =
    (place - (count - 1) / 2) * Math.min(FRONTAGE, front / count) + dice.roll(4 * INCH) - 2 * INCH;
  const along = Math.max(0, deep / 2 - unit.members[0]!.radius);
  const centre = centreOf(zone);
  const spot = {
    x: whole(centre.x + ahead.x * along + Math.abs(ahead.y) * across),
    y: whole(centre.y + ahead.y * along + Math.abs(ahead.x) * across),
  };
  return holdsBase(zone, spot.x, spot.y, 0) ? spot : centre;
}
