// Taking damage: armour, then HP or SP; then death or collapse.

import { distanceSquared, gap, holdsBase, within } from '../../../core/geometry';
import { INCH } from '../../../core/inches';

import type { Env } from '../../../engine/ruleset';
import { pieceId, pieceIndex, type Piece } from '../../../table/terrain';
import type { GeneralRules } from '../state/muster';
import type { Profile } from '../state/profile';
import type { Weapon } from '../state/weapon';
import { effectOn } from '../state/effect';
import { CARAPACE_GAUGE, gaugeOf, scenePieceOf } from '../state/scene';
import { allStanding, isAfoot, isAirborne, NONE, type Model, type State } from '../state/state';
import { displace, removeModel, reveal, shiftOverlapped } from './roster';

export type Cause = 'hit' | 'burst' | 'blast' | 'fall' | 'collision' | 'power';

export const strengthOf = (state: State, model: Model): number =>
  model.profile.strength + (effectOn(state.effects, model, 'muscle')?.amount ?? 0);

/** What one hit brings before armour. A weapon that rolls no beams counts as one. */
export function damageOf(rules: GeneralRules, strength: number, weapon: Weapon, beams: number): number {
  const added = rules.strengthAddsDamage && weapon.use === 'hand-weapon' ? strength : 0;
  return Math.max(0, weapon.damage * beams + added);
}

export const armorAgainst = (rules: GeneralRules, target: Profile, beams: number): number =>
  target.armor * (rules.armorPerBeam ? beams : 1);

export const afterArmor = (damage: number, armor: number): number => Math.max(0, damage - armor);

/** What a summons does counts for its summoner. */
function credit({ models, actor }: State, victim: Model, lost: number): void {
  if (actor === NONE || lost === 0) return;
  const doer = models[actor]!;
  const credited = doer.summoner === NONE ? doer : models[doer.summoner]!;
  if (credited.owner === victim.owner) return;
  credited.dealt += lost;
  if (victim.hp === 0) credited.destroyed += victim.profile.cost;
}

function logLoss(
  env: Env,
  target: number,
  gauge: string,
  lost: number,
  value: number,
  absorbed: number,
  cause: Cause,
) {
  env.log?.push({ type: 'gauge', target, gauge, change: 0 - lost, value, absorbed, cause });
}

/**
 * Armour first, then any extra HP, then its own; returns the damage left over.
 * The model stays on the table until `removeIfDead`, so that a blast hits all at once.
 */
export function wound(
  state: State,
  env: Env,
  model: Model,
  damage: number,
  armor: number,
  cause: Cause,
): number {
  let through = afterArmor(damage, armor);
  let absorbed = damage - through;
  const carapace = effectOn(state.effects, model, 'carapace');
  if (carapace && carapace.amount > 0 && through > 0) {
    const amount = Math.max(0, carapace.amount - through);
    state.effects = state.effects.map((effect) => (effect === carapace ? { ...effect, amount } : effect));
    logLoss(env, model.id, CARAPACE_GAUGE, carapace.amount - amount, amount, absorbed, cause);
    through -= carapace.amount - amount;
    absorbed = 0;
    if (through === 0) return 0;
  }
  const lost = Math.min(through, model.hp);
  model.hp -= lost;
  credit(state, model, lost);
  logLoss(env, model.id, gaugeOf(model), lost, model.hp, absorbed, cause);
  return through - lost;
}

/** A wreck is a square of rubble, unless it comes down on terrain. */
function leaveWreck(state: State, env: Env, { x, y, radius }: Model): void {
  if (state.ground.surfaceAt(x, y, radius) !== 0) return;
  const id = pieceId(state.sp.push(0) - 1);
  const box = { x: x - radius, y: y - radius, width: 2 * radius, depth: 2 * radius, height: 0 };
  state.ground = state.ground.with({ id, kind: 'rubble', name: 'Wreck', owner: null, ...box });
  env.log?.push({ type: 'collapse', piece: scenePieceOf(state, state.ground.piece(id)!) });
}

/** Destruction takes effect at once, and a ManDroid at 0 HP must go off. */
export function removeIfDead(state: State, env: Env, model: Model): void {
  if (model.hp > 0 || model.status !== 'standing') return;
  removeModel(state, env, model);
  if (model.profile.charge) state.fuses.push(model.id);
  if (!isAfoot(model)) leaveWreck(state, env, model);
}

/** The foot models of a side, hidden or not, that a burst on `first` can roll over to, nearest first. */
export function inBurst(state: State, first: Model, radius: number): Model[] {
  if (isAirborne(first)) return [];
  const { side } = first;
  const hidden = state.hideouts.map((place) => ({ model: state.models[place.model]!, place }));
  return [...state.forces[side].map((model) => ({ model, place: model })), ...hidden]
    .filter(
      ({ model, place }) =>
        model.side === side && isAfoot(model) && place !== first && within(first, place, radius),
    )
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
  for (const model of inBurst(state, first, radius)) {
    if (left === 0) return;
    expose(state, env, model);
    left = wound(state, env, model, left, model.profile.armor, 'burst');
    removeIfDead(state, env, model);
  }
}

/** Only standing buildings and walls have structure to lose. */
export const isBreakable = (state: State, piece: Piece): boolean => state.sp[pieceIndex(piece.id)]! > 0;

export function batter(state: State, env: Env, piece: Piece, damage: number, cause: Cause): void {
  const index = pieceIndex(piece.id);
  const lost = Math.min(damage, state.sp[index]!);
  const value = (state.sp[index]! -= lost);
  logLoss(env, piece.id, 'SP', lost, value, 0, cause);
  if (value === 0) collapse(state, env, piece);
}

function collapse(state: State, env: Env, piece: Piece): void {
  const onRoof = ({ x, y, z }: { x: number; y: number; z: number }) =>
    z === piece.height && holdsBase(piece, x, y, 0);
  for (const hideout of state.hideouts.filter(onRoof)) expose(state, env, state.models[hideout.model]!);
  state.ground = state.ground.collapsed(piece.id);
  state.epoch++;
  env.log?.push({ type: 'collapse', piece: scenePieceOf(state, state.ground.piece(piece.id)!) });
  for (const model of allStanding(state).filter(onRoof)) {
    displace(state, env, model, 'fall');
    const inches = Math.floor(Math.max(0, piece.height - model.z) / INCH);
    wound(state, env, model, inches * state.muster.rules.fall, 0, 'fall');
    removeIfDead(state, env, model);
  }
  shiftOverlapped(state, env);
}
