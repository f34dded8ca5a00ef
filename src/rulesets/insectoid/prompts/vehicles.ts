// What a vehicle can do besides move and shoot, and leaping out of its way.

import { bearing, keepInside } from '../../../core/compass';
import { distance, type Point } from '../../../core/geometry';
import { formatChance } from '../../../core/odds';
import { pointAlong } from '../../../core/path';
import type { Aiming, Button, Draft, Option, Placing, Pointing } from '../../../engine/prompt';
import type { Area } from '../../../table/marks';
import { collisionDamage, planRam, underDive } from '../abilities/vehicles/collision';
import { crewFault } from '../abilities/vehicles/crew';
import { leapInHand } from '../abilities/vehicles/drive';
import { canLeap, chanceToLeap } from '../abilities/vehicles/leap';
import { grazesIn, passingPoint, passingWeapons } from '../abilities/vehicles/passing';
import { freePincers, preyOf } from '../abilities/vehicles/pincers';
import { passesAlong } from '../bots/driving';
import { isModel, targetingAgainst, targetOf, type Target } from '../mechanics/attack';
import { inBlast } from '../mechanics/blast';
import { afterArmor } from '../mechanics/damage';
import { chanceToPass, listModifiers } from '../mechanics/to-hit';
import { check } from '../phases/check';
import type { Command, Move, PassingAttack } from '../state/commands';
import { enemiesOf, isAfoot, isAirborne, type Model, type State } from '../state/state';
import type { Drive } from '../state/task';
import type { Weapon } from '../state/weapon';
import { around } from './areas';
import { aimOf, button, type Forecast } from './options';
import { needed, tollOf } from './words';

export const chanceOn = (view: State, weapon: Weapon, target: Target): number =>
  chanceToPass(view.muster.rules, targetingAgainst(weapon, target), weapon.toHit);

const toHit = (view: State, weapon: Weapon, target: Target): string =>
  `${needed(weapon.toHit, listModifiers({ targeting: targetingAgainst(weapon, target) }), ' to hit')}, ${formatChance(chanceOn(view, weapon, target))}`;

function trackOf(view: State, { model, start, path }: Drive): Area {
  return {
    role: 'blast',
    shape: { kind: 'line', from: start, to: path[0]!, width: 2 * view.models[model]!.radius },
  };
}

export function damageTo(view: State, { inches }: Drive, hurt: Target, other: Target): number {
  return afterArmor(
    collisionDamage(view.muster.rules, inches, hurt, other),
    isModel(hurt) ? hurt.profile.armor : 0,
  );
}

/** All that a ram aimed at this point would meet. */
export function struckBy(view: State, drive: Drive, to: Point): Target[] {
  const vehicle = view.models[drive.model]!;
  return isAirborne(vehicle)
    ? underDive(view, vehicle, to)
    : drive.stops.map(({ target }) => view.models[target] ?? view.ground.piece(target)!);
}

function ramForecast(view: State, vehicle: Model, to: Point): Forecast {
  const drive = planRam(view, vehicle, to);
  const flying = isAirborne(vehicle);
  const struck = struckBy(view, drive, to);
  const lines = struck.map((target) => {
    const takes =
      !isModel(target) && target.kind === 'rock'
        ? 'is unharmed'
        : `takes ${damageTo(view, drive, target, vehicle)} damage`;
    const leaps =
      isModel(target) && isAfoot(target) && canLeap(view, drive, target)
        ? ` unless it leaps clear (${formatChance(chanceToLeap(view, target))})`
        : '';
    return `${target.name} ${takes}${leaps}; ${vehicle.name} ${flying ? 'crashes' : `takes ${damageTo(view, drive, vehicle, target)}`}`;
  });
  return {
    headline: struck.length === 0 ? 'Nothing is in the way' : `Rams after ${drive.inches}"`,
    lines,
    areas: [flying ? around('blast', { ...to, radius: vehicle.radius }, 0) : trackOf(view, drive)],
    caught: struck.map(({ id }) => id),
  };
}

function ramming(view: State, vehicle: Model): Pointing<Command> {
  const { move } = vehicle.profile;
  return {
    wants: 'point',
    label: 'Ram',
    detail: isAirborne(vehicle)
      ? 'Dive on a spot. Whatever is there takes the collision, and the flyer crashes.'
      : 'Drive straight through foot models, friend or foe, and into the first building or vehicle.',
    areas: [around('walk', vehicle, move)],
    point(at) {
      const wanted = keepInside(view.ground.bounds, at, vehicle.radius);
      const to = distance(vehicle, wanted) <= move ? wanted : bearing(vehicle, wanted, move);
      return aimOf(view, { type: 'ram', model: vehicle.id, to }, () => ramForecast(view, vehicle, to));
    },
  };
}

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

export function grabbing(view: State, vehicle: Model): Aiming<Command> {
  const set = freePincers(view, vehicle)!;
  return {
    wants: 'target',
    label: 'Grab',
    detail: 'Pick an enemy in contact. It takes the damage at once, and cannot move while held.',
    areas: [],
    prospects: preyOf(view, vehicle).map((prey) => ({ target: prey.id, chance: chanceOn(view, set, prey) })),
    aim: (target) =>
      aimOf(view, { type: 'grab', model: vehicle.id, target }, () => {
        const prey = view.models[target]!;
        return {
          headline: `Grabs for ${afterArmor(set.damage, prey.profile.armor)} damage`,
          lines: [toHit(view, set, prey)],
        };
      }),
  };
}

/** `moving` is its ordinary move, if it can make one; a run is that move with a target along it. */
export function drivingOptions(
  view: State,
  vehicle: Model,
  moving: Placing<Command> | undefined,
): Option<Command>[] {
  const grabs = preyOf(view, vehicle).length > 0 ? [grabbing(view, vehicle)] : [];
  if (!moving) return grabs;
  const runs = (['bomb', 'wings'] as const)
    .filter((sort) => passingWeapons(vehicle, sort).some((weapon) => !crewFault(vehicle, weapon)))
    .map((sort): Placing<Command> => ({
      ...moving,
      label: sort === 'bomb' ? 'Bombing run' : 'Graze',
      detail:
        sort === 'bomb'
          ? 'Fly over an enemy, and bomb a target under the path.'
          : 'Pass close by an enemy; the longer the move, the deeper the cut.',
      draft: (goals, chosen) => withPassing(view, vehicle, sort, moving.draft(goals), chosen),
    }));
  return [...runs, ramming(view, vehicle), ...grabs];
}

export function askToLeap(view: State): string {
  const { drive, man } = leapInHand(view);
  const vehicle = view.models[drive.model]!;
  return `${vehicle.name} is about to hit ${man.name} for ${damageTo(view, drive, man, vehicle)} damage. Leap clear?`;
}

export function leaping(view: State): Button<Command> {
  const { drive, man } = leapInHand(view);
  const detail = `It needs ${man.hp} or less on the die, ${formatChance(chanceToLeap(view, man))}. Success costs one attack this turn.`;
  return {
    ...button('Leap clear', detail, { type: 'leap', model: man.id }),
    areas: [trackOf(view, drive)],
    caught: [man.id],
  };
}
