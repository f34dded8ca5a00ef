// Taking damage: armour, then HP or SP; then death or collapse.

import { distanceSquared, gap, holdsBase, within, type Circle } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import type { Side } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import { pieceIndex, type Piece } from '../../../table/terrain';
import type { GeneralRules } from '../state/muster';
import type { Profile, Weapon } from '../state/profile';
import { scenePieceOf } from '../state/scene';
import type { Model, State } from '../state/state';
import { logPlace, nearestClearSpot, removeModel, reveal, setDown, shiftOverlapped } from './roster';

export type Cause = 'hit' | 'burst' | 'blast' | 'fall';

/** What one hit brings before armour. A weapon that rolls no beams counts as one. */
export function damageOf(rules: GeneralRules, attacker: Profile, weapon: Weapon, beams: number): number {
  const strength = rules.strengthAddsDamage && attacker.handWeapons.includes(weapon) ? attacker.strength : 0;
  return Math.max(0, weapon.damage * beams + strength);
}

export const armorAgainst = (rules: GeneralRules, target: Profile, beams: number): number =>
  target.armor * (rules.armorPerBeam ? beams : 1);

export const afterArmor = (damage: number, armor: number): number => Math.max(0, damage - armor);

/** Returns the damage left over. The model stays on the table until `removeIfDead`, so that a blast hits all at once. */
export function wound(env: Env, model: Model, damage: number, armor: number, cause: Cause): number {
  const through = afterArmor(damage, armor);
  const lost = Math.min(through, model.hp);
  model.hp -= lost;
  env.log?.push({
    type: 'gauge',
    target: model.id,
    gauge: 'HP',
    change: 0 - lost,
    value: model.hp,
    absorbed: damage - through,
    cause,
  });
  return through - lost;
}

/** Destruction takes effect at once, and a ManDroid at 0 HP must go off. */
export function removeIfDead(state: State, env: Env, model: Model): void {
  if (model.hp > 0 || model.status !== 'standing') return;
  removeModel(state, env, model);
  if (model.profile.charge) state.fuses.push(model.id);
}

/** The models of a side, hidden or not, that a burst on `first` can roll over to, nearest first. */
export function inBurst(state: State, side: Side, first: Circle, radius: number): Model[] {
  const hidden = state.hideouts.map((place) => ({ model: state.models[place.model]!, place }));
  return [...state.forces[side].map((model) => ({ model, place: model })), ...hidden]
    .filter(({ model, place }) => model.side === side && place !== first && within(first, place, radius))
    .sort(
      (a, b) =>
        gap(first, a.place) - gap(first, b.place) ||
        distanceSquared(first, a.place) - distanceSquared(first, b.place) ||
        a.model.id - b.model.id,
    )
    .map(({ model }) => model);
}

/** Harm cannot reach a hidden ManDroid without showing where it is. */
export function expose(state: State, env: Env, model: Model): void {
  const hideout = state.hideouts.find((hidden) => hidden.model === model.id);
  if (hideout) reveal(state, env, hideout);
}

/** What the first target of a burst did not soak up goes on to its nearest friends. */
export function rollOver(state: State, env: Env, first: Model, radius: number, pool: number): void {
  let left = pool;
  for (const model of inBurst(state, first.side, first, radius)) {
    if (left === 0) return;
    expose(state, env, model);
    left = wound(env, model, left, model.profile.armor, 'burst');
    removeIfDead(state, env, model);
  }
}

/** Only standing buildings and walls have structure to lose. */
export const isBreakable = (state: State, piece: Piece): boolean => state.sp[pieceIndex(piece.id)]! > 0;

export function batter(state: State, env: Env, piece: Piece, damage: number, cause: Cause): void {
  const index = pieceIndex(piece.id);
  const lost = Math.min(damage, state.sp[index]!);
  const value = (state.sp[index]! -= lost);
  env.log?.push({
    type: 'gauge',
    target: piece.id,
    gauge: 'SP',
    change: 0 - lost,
    value,
    absorbed: 0,
    cause,
  });
  if (value === 0) collapse(state, env, piece);
}

function collapse(state: State, env: Env, piece: Piece): void {
  const onRoof = ({ x, y, z }: { x: number; y: number; z: number }) =>
    z === piece.height && holdsBase(piece, x, y, 0);
  for (const hideout of state.hideouts.filter(onRoof)) expose(state, env, state.models[hideout.model]!);
  state.ground = state.ground.collapsed(piece.id);
  state.epoch++;
  env.log?.push({ type: 'collapse', piece: scenePieceOf(state, state.ground.piece(piece.id)!) });
  for (const model of state.forces.flat().filter(onRoof)) {
    setDown(state, model, nearestClearSpot(state, model, model));
    logPlace(state, env, 'fall', model);
    const inches = Math.floor(Math.max(0, piece.height - model.z) / INCH);
    wound(env, model, inches * state.muster.rules.fall, 0, 'fall');
    removeIfDead(state, env, model);
  }
  shiftOverlapped(state, env);
}
