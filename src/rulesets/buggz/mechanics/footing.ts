// How a bug gets about: on foot, on the wing, on water and on a friend's back.

import { bearing, TURNS } from '../../../core/compass';
import { distanceSquared, holdsBase, nearestOf, overlaps, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { patchAt } from '../../../encounter/layout';
import { kill, logNote, setBadge } from '../../../encounter/play/changes';
import { freeSpot, isBeside, setDown } from '../../../encounter/play/footwork';
import { besideSpan } from '../../../encounter/play/paths';
import type { Gait } from '../../../encounter/play/rules';
import { enemiesOf, has, isPresent, NONE } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { NO_FOOTING } from '../../../table/ground';
import { knows, type Bug, type State } from '../state/state';

export const flightOf = ({ setup }: State, bug: Bug): number =>
  Math.max(
    bug.sheet.species.figures.fly?.value ?? 0,
    has(bug, 'winged') ? setup.catalogue.general.flight.value : 0,
  );

export const jumpOf = ({ sheet }: Bug): number => sheet.species.figures.jump?.value ?? 0;

const walksOnWater = (bug: Bug): boolean => knows(bug, 'water-walk') || has(bug, 'buoyant');

export const floats = (bug: Bug): boolean => walksOnWater(bug) || knows(bug, 'swim');

export const paceOf = (state: State, bug: Bug): number =>
  Math.max(bug.sheet.stats.reflex, flightOf(state, bug), jumpOf(bug)) * INCH;

export const isOnWater = (bug: Bug): boolean => has(bug, 'afloat') || has(bug, 'flying');

const STILL: readonly Gait[] = [];

export function gaitsOf(state: State, bug: Bug): readonly Gait[] {
  if (bug.moved || bug.mount !== NONE) return STILL;
  const gaits: Gait[] = [];
  const add = (id: string, label: string, rating: number, over: Gait['over']) => {
    const allowance = rating * INCH - bug.gone;
    if (allowance > 0) gaits.push({ id, label, allowance, over, hovers: id === 'fly', acts: true });
  };
  const { reflex } = bug.sheet.stats;
  if (floats(bug)) add('run', has(bug, 'afloat') && !walksOnWater(bug) ? 'Swim' : 'Run', reflex, 'water');
  else if (!isOnWater(bug)) add('run', 'Run', reflex, 'land');
  add('fly', 'Fly', flightOf(state, bug), 'air');
  add('jump', 'Jump', jumpOf(bug), 'air');
  return gaits;
}

export const ridersOf = ({ creatures }: State, { id }: Bug): Bug[] =>
  creatures.filter(({ mount }) => mount === id);

/** Out of whatever cover it had taken. */
export function emerge(env: Env, bug: Bug, keepsGrip = false): void {
  setBadge(env, bug, 'camouflaged', false);
  setBadge(env, bug, 'melded', false);
  if (!keepsGrip) setBadge(env, bug, 'clinging', false);
}

export function dismount(state: State, env: Env, rider: Bug): void {
  const mount = state.creatures[rider.mount];
  rider.mount = NONE;
  if (isPresent(rider)) setBadge(env, rider, 'riding', false);
  if (mount && isPresent(mount)) setBadge(env, mount, 'carrying', ridersOf(state, mount).length > 0);
}

const isWet = ({ setup, field }: State, bug: Bug): boolean =>
  patchAt(setup.layout, 'water', bug) !== undefined &&
  field.dry.surfaceAt(bug.x, bug.y, bug.radius) === NO_FOOTING;

/** Shows how it stays on the water, or gets it out. */
function findFooting(state: State, env: Env, bug: Bug): void {
  const wet = isWet(state, bug);
  const afloat = wet && (floats(bug) || bug.mount !== NONE);
  const flying = wet && !afloat && flightOf(state, bug) > 0;
  setBadge(env, bug, 'afloat', afloat);
  setBadge(env, bug, 'flying', flying);
  if (!wet || afloat || flying) return;
  const bank = bug.sheet.species.skills.includes('swim') ? null : freeSpot(state, bug, bug);
  if (bank) return setDown(state, env, bug, bank, 'ashore');
  logNote(env, bug, 'drowns');
  kill(env, bug);
}

/** A spot beside its mount, as near as may be to the enemy. */
function seatOf(state: State, mount: Bug, rider: Bug): Point | undefined {
  const { ground } = state.field;
  const { radius } = rider;
  const foe = nearestOf(enemiesOf(state, rider), mount) ?? rider;
  return TURNS.map((turn) => bearing(mount, foe, besideSpan(mount, rider), turn))
    .filter(
      ({ x, y }) =>
        holdsBase(ground.bounds, x, y, radius) &&
        ground.surfaceAt(x, y, radius) === mount.z &&
        !state.creatures.some(
          (other) => other !== rider && other.status === 'standing' && overlaps(x, y, radius, other),
        ),
    )
    .sort((a, b) => distanceSquared(a, foe) - distanceSquared(b, foe))[0];
}

export function moved(state: State, env: Env, bug: Bug, _gait: Gait, cost: number): void {
  bug.moved = true;
  bug.gone += cost;
  emerge(env, bug);
  findFooting(state, env, bug);
  if (!has(bug, 'carrying')) return;
  for (const rider of ridersOf(state, bug)) {
    const seat = seatOf(state, bug, rider) ?? freeSpot(state, rider, bug);
    if (seat) setDown(state, env, rider, seat, 'carried');
    findFooting(state, env, rider);
  }
}

/** A death, the end of a spell or the sandbox may have left it without a mount, or on the water. */
export function steady(state: State, env: Env, bug: Bug): void {
  if (bug.mount !== NONE) {
    const mount = state.creatures[bug.mount];
    if (!isPresent(bug) || !mount || !isPresent(mount) || !isBeside(bug, mount)) dismount(state, env, bug);
  }
  if (isPresent(bug) && isOnWater(bug)) findFooting(state, env, bug);
}
