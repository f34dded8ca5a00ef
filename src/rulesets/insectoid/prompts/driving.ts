// A vehicle's options in the movement phase, and its bombing runs and grazes.

import { bearing, keepInside, TURNS } from '../../../core/compass';
import { distance, gap, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { pointAlong } from '../../../core/path';
import type { Draft, Option, Placing, Run } from '../../../engine/prompt';
import { crewFault } from '../abilities/vehicles/crew';
import { grazesIn, passingPoint, passingWeapons } from '../abilities/vehicles/passing';
import { preyOf } from '../abilities/vehicles/pincers';
import { besideMark, passesAlong } from '../bots/driving';
import { isModel, targetOf, type Target } from '../mechanics/attack';
import { inBlast } from '../mechanics/blast';
import { check } from '../phases/check';
import type { Command, Move, PassingAttack } from '../state/commands';
import { enemiesOf, type Model, type State } from '../state/state';
import type { Weapon } from '../state/weapon';
import { around } from './areas';
import { planMove } from './moving';
import { chanceOn, grabbing, ramming, toHit } from './vehicles';
import { tollOf } from './words';

/** The enemies that a weapon passes, with its `best` target if that is terrain. */
function passedBy(
  view: State,
  vehicle: Model,
  path: readonly Point[],
  weapon: Weapon,
  best: Target,
): Target[] {
  const passed = enemiesOf(view, vehicle.side).filter(
    (enemy) => passingPoint(view, vehicle, path, weapon, enemy) !== null,
  );
  return isModel(best) ? passed : [best, ...passed];
}

function withPassing(
  view: State,
  vehicle: Model,
  sort: PassingAttack['with'],
  draft: Draft<Command>,
  chosen: number | undefined,
): Draft<Command> {
  const move = draft.command as Move;
  const path = move.paths[0]?.path ?? [];
  const best = passesAlong(view, vehicle, path, sort).map(({ pass }) => pass);
  const missing = {
    reason: sort === 'bomb' ? 'No enemy is under this path.' : 'No enemy is beside this path.',
  };
  if (!best[0]) return { ...draft, refusal: draft.refusal ?? missing };
  const first = passingWeapons(vehicle, sort)[best[0].weapon]!;
  const passed = passedBy(view, vehicle, path, first, targetOf(view, best[0].target)!);
  const aimed = passed.find(({ id }) => id === chosen)?.id;
  const passes = best.map((pass) => ({ ...pass, target: aimed ?? pass.target }));
  // Round from the one aimed at, so that taking the second again and again goes through them all.
  const at = passed.findIndex(({ id }) => id === passes[0]!.target);
  const choices = [...passed.slice(at), ...passed.slice(0, at)];
  const command = { ...move, passes };
  const previews = passes.map((pass) => {
    const weapon = passingWeapons(vehicle, sort)[pass.weapon]!;
    const target = targetOf(view, pass.target)!;
    const damage = weapon.damage * (sort === 'bomb' ? 1 : grazesIn(weapon, vehicle, path));
    const note = `${weapon.name} on ${target.name}: ${toHit(view, weapon, target)}; ${damage} damage`;
    if (sort === 'wings') return { note, areas: [], caught: [target.id] };
    const at = {
      ...pointAlong(vehicle, path, passingPoint(view, vehicle, path, weapon, target)!),
      radius: 0,
    };
    const caught = inBlast(view, at, weapon.blast);
    return {
      note: `${note}, catching ${tollOf(caught, vehicle.side)}`,
      areas: [around('blast', at, weapon.blast)],
      caught: caught.map(({ id }) => id),
    };
  });
  return {
    ...draft,
    command,
    refusal: check(view, command),
    notes: [...previews.map(({ note }) => note), ...draft.notes],
    areas: previews.flatMap(({ areas }) => areas),
    caught: previews.flatMap(({ caught }) => caught),
    choices: choices.map((target) => ({ target: target.id, chance: chanceOn(view, first, target) })),
    // Each pass takes an attack of the crew's, which may leave none to shoot with.
    prospects: vehicle.spent + passes.length < vehicle.profile.shots ? draft.prospects : [],
  };
}

/** On through a mark for the whole move or, so as to keep the line, only as far as the table's edge. */
function beyond(view: State, vehicle: Model, mark: Point): Point {
  for (let length = vehicle.profile.move; length > 0; length -= INCH / 2) {
    const end = bearing(vehicle, mark, length);
    if (distance(end, keepInside(view.ground.bounds, end, vehicle.radius)) === 0) return end;
  }
  return mark;
}

/** Straight at an enemy or, where the move could not end beyond it, a little to either side. */
function runAt(view: State, vehicle: Model, weapon: Weapon, enemy: Model): Run[] {
  const asides = TURNS.slice(5, 7).map((turn) =>
    bearing(enemy, vehicle, vehicle.radius + weapon.range, turn),
  );
  for (const mark of [besideMark(vehicle, enemy), ...asides]) {
    const { x, y } = beyond(view, vehicle, mark);
    const goal = { token: vehicle.id, x, y };
    const path = planMove(view, view.units[vehicle.unit]!, [goal]).paths[0]?.path;
    if (path && passingPoint(view, vehicle, path, weapon, enemy) !== null)
      return [{ target: enemy.id, chance: chanceOn(view, weapon, enemy), goal }];
  }
  return [];
}

const runsOf = (view: State, vehicle: Model, weapon: Weapon): Run[] =>
  enemiesOf(view, vehicle.side)
    .filter((enemy) => gap(vehicle, enemy) <= vehicle.profile.move + weapon.range)
    .flatMap((enemy) => runAt(view, vehicle, weapon, enemy));

/** `moving` is its ordinary move, if it can make one; a run is that move with a target along it. */
export function drivingOptions(
  view: State,
  vehicle: Model,
  moving: Placing<Command> | undefined,
): Option<Command>[] {
  const grabs = preyOf(view, vehicle).length > 0 ? [grabbing(view, vehicle)] : [];
  if (!moving) return grabs;
  const runs = (['bomb', 'wings'] as const).flatMap((sort): Placing<Command>[] => {
    const weapon = passingWeapons(vehicle, sort).find((one) => !crewFault(vehicle, one));
    if (!weapon) return [];
    return [
      {
        ...moving,
        label: sort === 'bomb' ? 'Bombing run' : 'Graze',
        ask: `Pick an enemy for ${vehicle.name} to ${sort === 'bomb' ? 'bomb' : 'graze'}, or drag it along a path.`,
        detail:
          sort === 'bomb'
            ? 'Fly over an enemy, and bomb a target under the path.'
            : 'Pass close by an enemy; the longer the move, the deeper the cut.',
        runs: () => runsOf(view, vehicle, weapon),
        draft: (goals, chosen) => withPassing(view, vehicle, sort, moving.draft(goals), chosen),
      },
    ];
  });
  return [...runs, ramming(view, vehicle), ...grabs];
}
