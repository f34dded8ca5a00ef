// Ramming and grabbing, and leaping out of a vehicle's way.

import { bearing, keepInside } from '../../../core/compass';
import { distance, type Point } from '../../../core/geometry';
import { formatChance } from '../../../core/odds';
import type { Aiming, Button, Pointing } from '../../../engine/prompt';
import type { Area } from '../../../table/marks';
import { collisionDamage, planRam, underDive } from '../abilities/vehicles/collision';
import { leapInHand } from '../abilities/vehicles/drive';
import { canLeap, chanceToLeap } from '../abilities/vehicles/leap';
import { freePincers, preyOf } from '../abilities/vehicles/pincers';
import { isModel, targetingAgainst, type Target } from '../mechanics/attack';
import { afterArmor } from '../mechanics/damage';
import { chanceToPass, listModifiers } from '../mechanics/to-hit';
import type { Command } from '../state/commands';
import { isAfoot, isAirborne, type Model, type State } from '../state/state';
import type { Drive } from '../state/task';
import type { Weapon } from '../state/weapon';
import { around } from './areas';
import { lifeOf } from './odds';
import { aimOf, button, type Forecast } from './options';
import { needed } from './words';

export const chanceOn = (view: State, weapon: Weapon, target: Target): number =>
  chanceToPass(view.muster.rules, targetingAgainst(weapon, target), weapon.toHit);

export const toHit = (view: State, weapon: Weapon, target: Target): string =>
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

const mayLeap = (view: State, drive: Drive, target: Target): target is Model =>
  isModel(target) && isAfoot(target) && canLeap(view, drive, target);

/** Who would be destroyed, the vehicle first. It is only `may` where a leap could change that. */
function wrecksOf(view: State, drive: Drive, struck: readonly Target[]): string[] {
  const vehicle = view.models[drive.model]!;
  const [life, flying] = [lifeOf(view, vehicle), isAirborne(vehicle)];
  const fate = (name: string, sure: boolean) => `${name} ${sure ? 'will' : 'may'} be destroyed`;
  const fates: string[] = [];
  let [least, most] = [0, 0];
  for (const target of struck) {
    // A dive lands on all at once, but a wreck drives no farther.
    if (!flying && least >= life) break;
    const [leaps, left] = [mayLeap(view, drive, target), lifeOf(view, target)];
    if (left > 0 && damageTo(view, drive, target, vehicle) >= left)
      fates.push(fate(target.name, !leaps && (flying || most < life)));
    const taken = flying ? life : damageTo(view, drive, vehicle, target);
    most += taken;
    if (!leaps) least += taken;
  }
  return most >= life ? [fate(`your ${vehicle.name}`, least >= life), ...fates] : fates;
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
    const leaps = mayLeap(view, drive, target)
      ? ` unless it leaps clear (${formatChance(chanceToLeap(view, target))})`
      : '';
    return `${target.name} ${takes}${leaps}; ${vehicle.name} ${flying ? 'crashes' : `takes ${damageTo(view, drive, vehicle, target)}`}`;
  });
  const wrecks = wrecksOf(view, drive, struck).join('; ');
  return {
    headline:
      struck.length === 0 ? 'Nothing is in the way' : `Rams after ${drive.inches}"${wrecks && `: ${wrecks}`}`,
    lines,
    areas: [flying ? around('blast', { ...to, radius: vehicle.radius }, 0) : trackOf(view, drive)],
    caught: struck.map(({ id }) => id),
  };
}

export function ramming(view: State, vehicle: Model): Pointing<Command> {
  const { move } = vehicle.profile;
  return {
    wants: 'point',
    label: 'Ram',
    ask: `Pick the spot that ${vehicle.name} rams toward.`,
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

export function grabbing(view: State, vehicle: Model): Aiming<Command> {
  const set = freePincers(view, vehicle)!;
  return {
    wants: 'target',
    label: 'Grab',
    ask: `Pick the enemy that ${vehicle.name} grabs.`,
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
