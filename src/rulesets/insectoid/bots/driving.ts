// What a vehicle can do by moving: ram, bomb and graze.

import { bearing, keepInside } from '../../../core/compass';
import { around, centreOf, distance, gap, whole, within, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { pointAlong } from '../../../core/path';
import { otherSide } from '../../../core/side';
import { sumBy } from '../../../core/sums';
import { collisionDamage, planRam, underDive } from '../abilities/vehicles/collision';
import { crewFault } from '../abilities/vehicles/crew';
import { chanceToLeap } from '../abilities/vehicles/leap';
import { grazesIn, passingPoint, passingWeapons } from '../abilities/vehicles/passing';
import { isModel, targetingAgainst, type Target } from '../mechanics/attack';
import { afterArmor } from '../mechanics/damage';
import { March } from '../mechanics/march';
import { chanceToPass } from '../mechanics/to-hit';
import { checkRam } from '../phases/driving';
import type { Move, PassingAttack } from '../state/commands';
import { isPinned } from '../state/effect';
import { enemiesOf, isAfoot, isAirborne, type Model, type State } from '../state/state';
import type { Weapon } from '../state/weapon';
import { valueOf, worthOfDamage } from './appraisal';
import { allowingForBlast, blastWorth } from './blasts';
import { razeTarget, worthOfSp } from './errands';
import { better, type Choice } from './targeting';

/** How many of the nearest enemies a vehicle lines up on. */
const RUNS_TRIED = 5;

/** A bomb is kept for a better target unless it would take at least this many points. */
const BOMB_WORTH = 2;

function marksFor(view: State, vehicle: Model): Point[] {
  const near = enemiesOf(view, vehicle.side).filter((enemy) => within(vehicle, enemy, vehicle.profile.move));
  const building = razeTarget(view, vehicle.side);
  near.sort((a, b) => gap(vehicle, a) - gap(vehicle, b));
  return [...near.slice(0, RUNS_TRIED), ...(building ? [centreOf(building)] : [])];
}

/** The end of a full move straight over a point, or as far that way as the table goes. */
export const through = (view: State, vehicle: Model, mark: Point): Point =>
  keepInside(view.ground.bounds, bearing(vehicle, mark, vehicle.profile.move), vehicle.radius);

function ramWorth(view: State, vehicle: Model, to: Point): number {
  const { rules } = view.muster;
  const { inches, stops } = planRam(view, vehicle, to);
  const flying = isAirborne(vehicle);
  const struck = flying
    ? underDive(view, vehicle, to)
    : stops.map(({ target }) => view.models[target] ?? view.ground.piece(target)!);
  let worth = 0;
  let taken = 0;
  for (const target of struck) {
    const lands =
      isModel(target) && isAfoot(target) && !isPinned(target) ? 1 - chanceToLeap(view, target) : 1;
    const damage = collisionDamage(rules, inches, target, vehicle);
    if (!isModel(target)) worth += target === razeTarget(view, vehicle.side) ? damage * worthOfSp(view) : 0;
    else if (target.side === vehicle.side) worth -= lands * worthOfDamage(target, damage) + 1;
    // One who leaps clear still loses his attack.
    else
      worth +=
        lands * allowingForBlast(view, vehicle.side, target, worthOfDamage(target, damage)) +
        ((1 - lands) * valueOf(target.profile)) / 5;
    taken +=
      lands *
      (flying
        ? vehicle.hp
        : afterArmor(collisionDamage(rules, inches, vehicle, target), vehicle.profile.armor));
  }
  // Whatever is left of a vehicle that is nearly wrecked will not last long anyway.
  const left = valueOf(vehicle.profile) * (0.3 + (0.7 * vehicle.hp) / vehicle.profile.hp);
  return worth - left * Math.min(1, taken / vehicle.hp);
}

export function bestRam(view: State, vehicle: Model): Choice | null {
  let best: Choice | null = null;
  for (const mark of marksFor(view, vehicle)) {
    const to = isAirborne(vehicle)
      ? keepInside(view.ground.bounds, mark, vehicle.radius)
      : through(view, vehicle, mark);
    if (checkRam(view, vehicle, to)) continue;
    best = better(best, {
      command: { type: 'ram', model: vehicle.id, to },
      worth: ramWorth(view, vehicle, to),
    });
  }
  return best;
}

function passWorth(
  view: State,
  vehicle: Model,
  path: readonly Point[],
  weapon: Weapon,
  target: Target,
): number | null {
  const along = passingPoint(view, vehicle, path, weapon, target);
  if (along === null) return null;
  const chance = chanceToPass(view.muster.rules, targetingAgainst(weapon, target), weapon.toHit);
  if (isModel(target) && weapon.use === 'wings') {
    const damage = weapon.damage * grazesIn(weapon, vehicle, path);
    return chance * allowingForBlast(view, vehicle.side, target, worthOfDamage(target, damage));
  }
  const worthAt = (over: number) =>
    blastWorth(
      view,
      vehicle.side,
      around(pointAlong(vehicle, path, along + over), 0),
      weapon.blast,
      weapon.damage,
    );
  return chance * worthAt(0) + (1 - chance) * worthAt(2.5 * INCH);
}

export interface WeighedPass {
  readonly pass: PassingAttack;
  readonly worth: number;
}

/** Each weapon of this sort that is ready, on the best of the targets along a path, however little that is worth. */
export function passesAlong(
  view: State,
  vehicle: Model,
  path: readonly Point[],
  sort: PassingAttack['with'],
): WeighedPass[] {
  const bases = view.muster.bases[otherSide(vehicle.side)].map((id) => view.ground.piece(id)!);
  const building = razeTarget(view, vehicle.side);
  const targets = [
    ...enemiesOf(view, vehicle.side),
    ...(building ? [building] : bases).filter(({ kind }) => kind !== 'rubble'),
  ];
  const passes = passingWeapons(vehicle, sort).flatMap((weapon, index) => {
    let best: WeighedPass | undefined;
    for (const target of crewFault(vehicle, weapon) ? [] : targets) {
      const worth = passWorth(view, vehicle, path, weapon, target);
      if (worth !== null && (!best || worth > best.worth))
        best = { pass: { with: sort, weapon: index, target: target.id }, worth };
    }
    return best ?? [];
  });
  return passes.slice(0, sort === 'wings' ? 1 : vehicle.profile.shots - vehicle.spent);
}

export const hasPasses = (vehicle: Model): boolean =>
  vehicle.profile.wings.length > 0 || vehicle.profile.bombs.some((bomb) => !crewFault(vehicle, bomb));

/** A move with whatever bombs and graze are worth the crew's attacks on the way. */
export function withPasses(view: State, vehicle: Model, move: Move): Choice {
  const path = move.paths[0]?.path;
  if (!path || !hasPasses(vehicle)) return { command: move, worth: 0 };
  const bombs = passesAlong(view, vehicle, path, 'bomb').filter(({ worth }) => worth >= BOMB_WORTH);
  const grazes = passesAlong(view, vehicle, path, 'wings').filter(({ worth }) => worth > 0);
  const chosen = [...bombs, ...grazes]
    .sort((a, b) => b.worth - a.worth)
    .slice(0, vehicle.profile.shots - vehicle.spent);
  if (chosen.length === 0) return { command: move, worth: 0 };
  return {
    command: { ...move, passes: chosen.map(({ pass }) => pass) },
    worth: sumBy(chosen, ({ worth }) => worth),
  };
}

/** On the ground it must pass beside its mark, and not through it. */
export function besideMark(vehicle: Model, mark: Point): Point {
  const aside = isAirborne(vehicle) ? 0 : vehicle.radius + INCH;
  const span = distance(vehicle, mark) || 1;
  return {
    x: whole(mark.x + ((mark.y - vehicle.y) * aside) / span),
    y: whole(mark.y - ((mark.x - vehicle.x) * aside) / span),
  };
}

export function bestRun(view: State, vehicle: Model): Choice | null {
  if (!hasPasses(vehicle)) return null;
  let best: Choice | null = null;
  const { move } = vehicle.profile;
  for (const mark of marksFor(view, vehicle)) {
    const march = new March(view, view.units[vehicle.unit]!, move);
    if (march.along(0, [through(view, vehicle, besideMark(vehicle, mark))], move))
      best = better(best, withPasses(view, vehicle, march.command()));
  }
  return best;
}
