// Leaping clear of a vehicle.

import { nearestPoint } from '../../../../core/compass';
import { segmentDistanceSquared, type Point } from '../../../../core/geometry';
import { INCH } from '../../../../core/inches';
import type { Env } from '../../../../engine/ruleset';
import { climbAlong } from '../../../../table/climb';
import { footing, isClearFor, logPlace, setDown } from '../../mechanics/roster';
import { isPinned } from '../../state/effect';
import { isAirborne, type Model, type State } from '../../state/state';
import type { Drive } from '../../state/task';

const STEP = 10;

/** How far past the side of the path a man may look for somewhere to land. */
const LEEWAY = INCH;

/** The nearest clear spot beside the vehicle's path, on the level and with no terrain between. */
export function spotAside(state: State, drive: Drive, man: Model): Point | null {
  const vehicle = state.models[drive.model]!;
  const end = drive.path[0]!;
  const start = isAirborne(vehicle) ? end : drive.start;
  const clear = vehicle.radius + man.radius;
  const reach = clear + LEEWAY;
  const around = { x: man.x - reach, y: man.y - reach, width: 2 * reach, depth: 2 * reach };
  return nearestPoint(
    around,
    man,
    STEP,
    (x, y) =>
      segmentDistanceSquared(start.x, start.y, end.x, end.y, { x, y }) >= clear * clear &&
      isClearFor(state, man, x, y) &&
      footing(state, man, x, y) === man.z &&
      climbAlong(state.ground, man.x, man.y, x, y, man.radius) === 0,
  );
}

export const canLeap = (state: State, drive: Drive, man: Model): boolean =>
  !isPinned(man) && spotAside(state, drive, man) !== null;

export const chanceToLeap = ({ muster: { rules } }: State, man: Model): number =>
  Math.min(1, man.hp / rules.die);

/** At or under his HP puts him aside unhurt, at the cost of one attack this turn. Returns whether it did. */
export function leap(state: State, env: Env, drive: Drive, man: Model): boolean {
  const sides = state.muster.rules.die;
  const face = env.dice.roll(sides);
  const passed = face <= man.hp;
  const roll = { sides, face, need: man.hp, modifiers: [], under: true } as const;
  env.log?.push({ type: 'test', token: man.id, what: 'leap', other: drive.model, roll, passed });
  if (!passed) return false;
  man.spent++;
  setDown(state, man, spotAside(state, drive, man)!);
  logPlace(state, env, 'leap', man);
  return true;
}
