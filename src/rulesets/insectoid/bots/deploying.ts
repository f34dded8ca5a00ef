// Deploying as the bots do, and as the app suggests to a person.

import { bearing, keepInside, TURNS } from '../../../core/compass';
import { pick, type Dice } from '../../../core/dice';
import { bodyAt, centreOf, whole, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { sumBy } from '../../../core/sums';
import { sees } from '../../../table/sight';
import { arrange, groundFor, pack } from '../mechanics/deployment';
import type { Deploy, Hold } from '../state/commands';
import { forward } from '../state/new-state';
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
  const squadWorth = (model: Model) => sumBy(state.units[model.unit]!.members, ({ profile }) => profile.cost);
  const [one, other] = [pick(dice, afoot), pick(dice, afoot)];
  const victim = squadWorth(one) >= squadWorth(other) ? one : other;
  const ahead = unit.members[0]!.profile.charge!.wakeRange + (1 + dice.roll(4)) * INCH;
  return bearing(victim, centre, ahead, pick(dice, TURNS.slice(0, 3)));
}

/** Those who must get closest have the middle of the line, and the longest guns its ends; the list's order plays no part. */
function rankOf({ members }: Unit): number {
  return members.reduce((sum, { profile }) => sum + profile.range + profile.cost / 100, 0) / members.length;
}

/** How many places an emplacement tries for a view of the centre. */
const SITES_TRIED = 4;

/** A place in a line along the front of the zone, shifted a little so that no two battles are alike. */
export function placeInLine(state: State, unit: Unit, dice: Dice): Point {
  if (unit.hides) return ambushFor(state, unit, dice);
  const { setup } = state.muster;
  const { zone } = setup.sides[unit.side];
  const ahead = forward(setup, unit.side);
  const rank = rankOf(unit);
  let count = 0;
  let place = 0;
  for (const other of state.units) {
    if (other.side !== unit.side || other.hides || other.members.length === 0) continue;
    if ((rankOf(other) - rank || unit.members.length - other.members.length || other.id - unit.id) < 0)
      place++;
    count++;
  }
  const [front, deep] = ahead.x === 0 ? [zone.width, zone.depth] : [zone.depth, zone.width];
  const outward = (place % 2 === 0 ? place : -place - 1) / 2 + (count % 2 === 0 ? 0.5 : 0);
  const { radius, height, profile, powers } = unit.members[0]!;
  // A psychic on his own keeps behind the line.
  const along = Math.max(
    0,
    deep / 2 - radius - (powers.length > 0 && unit.members.length === 1 ? 2 * INCH : 0),
  );
  const centre = centreOf(zone);
  const standing = ({ x, y }: Point) => bodyAt(x, y, radius, 0, height);
  for (let tried = 1; ; tried++) {
    const across = outward * Math.min(FRONTAGE, front / count) + tried * (dice.roll(4 * INCH) - 2 * INCH);
    // Both sides lay out their line from their own left, so that neither edge of the table is favoured.
    const spot = keepInside(
      zone,
      {
        x: whole(centre.x + ahead.x * along + ahead.y * across),
        y: whole(centre.y + ahead.y * along - ahead.x * across),
      },
      0,
    );
    if (
      profile.move > 0 ||
      tried === SITES_TRIED ||
      sees(state.ground, standing(spot), standing(centreOf(state.ground.bounds)))
    )
      return spot;
  }
}
