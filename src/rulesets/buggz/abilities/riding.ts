// Getting on and off a friend with Mount.

import { gap } from '../../../core/geometry';
import { logNote, setBadge } from '../../../encounter/play/changes';
import { has, NONE } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Character } from '../army/character';
import type { Book } from '../catalogue/standard';
import { dismount, emerge, isOnWater, paceOf, ridersOf } from '../mechanics/footing';
import { isSheltering, knows, type Bug, type State } from '../state/state';
import type { Ability } from './hostile';
import { crossesWater, gapToEnemy, isCutOff, isEngaged, isShaken } from './judgement';

export const seatsOn = ({ catalogue }: Book, { species }: Character): number =>
  (species.figures.riders ?? catalogue.general.riders).value;

function seatFault(state: State, mount: Bug, rider: Bug): string | null {
  if (!knows(mount, 'mount')) return 'Only a bug with Mount can carry another.';
  if (mount.id === rider.id) return 'A bug cannot carry itself.';
  if (mount.mount !== NONE || rider.mount !== NONE) return 'One of them is riding already.';
  if (has(rider, 'carrying')) return `${rider.name} has a rider of its own.`;
  return ridersOf(state, mount).length < seatsOn(state.setup, mount.sheet)
    ? null
    : `${mount.name} can carry no more.`;
}

/** Worth it only if the two are close, and the rider would be far longer in getting to the fight alone. */
function liftWorth(state: State, mount: Bug, rider: Bug): number {
  const [fast, slow] = [paceOf(state, mount), paceOf(state, rider)];
  if (gap(mount, rider) > fast / 2 || isShaken(rider) || isSheltering(rider) || has(rider, 'afraid'))
    return 0;
  const saves = fast >= 2 * slow && gapToEnemy(state, rider) > 2 * slow;
  return (saves || (fast >= slow && crossesWater(state, mount) && isCutOff(state, rider))) &&
    !isEngaged(state, mount)
    ? 8
    : 0;
}

function seat(env: Env, mount: Bug, rider: Bug): void {
  emerge(env, mount);
  emerge(env, rider);
  rider.mount = mount.id;
  logNote(env, rider, 'rides', mount.name);
  setBadge(env, rider, 'riding', true);
  setBadge(env, mount, 'carrying', true);
}

export const carry: Ability = {
  id: 'carry',
  label: 'Carry',
  detail: 'Takes a friend on its back. It can then finish its move, and still act.',
  aims: 'friend',
  free: true,
  fault: seatFault,
  worth: liftWorth,
  perform(_state, env, mount, rider) {
    seat(env, mount, rider);
    mount.moved = false;
  },
};

export const ride: Ability = {
  id: 'ride',
  label: 'Ride',
  detail: 'Climbs on a friend with Mount, to go wherever that goes.',
  aims: 'friend',
  fault: (state, rider, mount) => seatFault(state, mount, rider),
  worth: (state, rider, mount) =>
    gap(rider, mount) <= paceOf(state, rider) ? liftWorth(state, mount, rider) : 0,
  perform: (_state, env, rider, mount) => seat(env, mount, rider),
};

export const getDown: Ability = {
  id: 'dismount',
  label: 'Dismount',
  detail: 'Gets down. It can still move and act.',
  aims: 'self',
  free: true,
  fault: (state, rider) => (isOnWater(rider) && !crossesWater(state, rider) ? 'It is over water.' : null),
  worth: (state, rider) =>
    !isEngaged(state, rider) && gapToEnemy(state, rider) < paceOf(state, rider) && !isCutOff(state, rider)
      ? 8
      : 0,
  perform(state, env, rider) {
    logNote(env, rider, 'dismounts');
    dismount(state, env, rider);
  },
};
