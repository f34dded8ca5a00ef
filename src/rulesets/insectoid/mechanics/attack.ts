// What shots and blows share: a target, a roll to hit, and what follows a hit.

import { rollHandful } from '../../../core/dice';
import { clamp, type Point } from '../../../core/geometry';
import type { Env } from '../../../engine/ruleset';
import type { AttackEvent, Modifier } from '../../../table/events';
import { isPieceId, type Piece } from '../../../table/terrain';
import type { Weapon } from '../state/weapon';
import type { Model, State } from '../state/state';
import {
  armorAgainst,
  batter,
  damageOf,
  isBreakable,
  removeIfDead,
  rollOver,
  strengthOf,
  wound,
} from './damage';
import { listModifiers, passes, rollOf } from './to-hit';

export type Target = Model | Piece;

export const isModel = (target: Target): target is Model => !isPieceId(target.id);

/** What this id names, if it is there to be attacked: a standing model, building or wall. */
export function targetOf(state: State, id: number): Target | null {
  if (isPieceId(id)) {
    const piece = state.ground.piece(id);
    return piece && isBreakable(state, piece) ? piece : null;
  }
  const model = state.models[id];
  return model?.status === 'standing' ? model : null;
}

/** What the roll to hit will be, before it is made. */
export interface Aspect {
  readonly pointBlank: boolean;
  readonly cover: number;
  readonly targeting: number;
}

export const UNMODIFIED: Aspect = { pointBlank: false, cover: 0, targeting: 0 };

/** An E-CiMP takes away what targeting devices and smart bombs would add against its vehicle. */
export const targetingAgainst = (weapon: Weapon, target: Target): number =>
  isModel(target) && target.profile.jams ? 0 : weapon.targeting;

export const bonusOf = ({ cover, targeting }: Aspect): number => cover + targeting;

export const modifiersOf = ({ cover, targeting }: Aspect): Modifier[] => listModifiers({ cover, targeting });

const shotsLeft = ({ fired }: Model, { shots, slot }: Weapon): number =>
  shots === null ? Infinity : shots - (fired[slot] ?? 0);

export type WeaponFault = 'used' | 'empty';

/** Each weapon is used at most once a turn. */
export const weaponFault = (model: Model, weapon: Weapon): WeaponFault | null =>
  model.used & (1 << weapon.slot) ? 'used' : shotsLeft(model, weapon) <= 0 ? 'empty' : null;

/** Spends one of the turn's attacks on a weapon. */
export function useWeapon(model: Model, { slot, shots }: Weapon): void {
  model.spent++;
  model.used |= 1 << slot;
  if (shots === null) return;
  const { fired } = model;
  model.fired = Array.from(
    { length: Math.max(fired.length, slot + 1) },
    (_, each) => (fired[each] ?? 0) + Number(each === slot),
  );
}

export function face(model: Model, from: Point, to: Point): void {
  if (from.x === to.x && from.y === to.y) return;
  model.faceX = to.x - from.x;
  model.faceY = to.y - from.y;
}

export const aimPoint = (attacker: Point, target: Target): Point =>
  isModel(target)
    ? target
    : {
        x: clamp(attacker.x, target.x, target.x + target.width),
        y: clamp(attacker.y, target.y, target.y + target.depth),
      };

export function logAttack(
  env: Env,
  attacker: Model,
  target: Target,
  at: Point,
  { name, look }: Pick<Weapon, 'name' | 'look'>,
  result: Pick<AttackEvent, 'roll' | 'hit' | 'beams'>,
): void {
  env.log?.push({
    type: 'attack',
    token: attacker.id,
    target: target.id,
    at: { x: at.x, y: at.y },
    weapon: name,
    look,
    ...result,
  });
}

/** Rolls to hit, and deals the damage `times` over if it does. Returns whether it hit. */
export function attack(
  state: State,
  env: Env,
  attacker: Model,
  weapon: Weapon,
  target: Target,
  aspect: Aspect,
  times = 1,
): boolean {
  const { rules } = state.muster;
  state.actor = attacker.id;
  const at = aimPoint(attacker, target);
  face(attacker, attacker, at);
  const rolled = aspect.pointBlank ? 0 : env.dice.roll(rules.die);
  const hit = aspect.pointBlank || passes(rolled, bonusOf(aspect), weapon.toHit);
  const beams = hit && weapon.beams ? rollHandful(env.dice, weapon.beams) : 1;
  if (env.log) {
    const roll = aspect.pointBlank ? null : rollOf(rules, rolled, weapon.toHit, modifiersOf(aspect));
    logAttack(env, attacker, target, at, weapon, { roll, hit, beams: hit && weapon.beams ? beams : null });
  }
  if (!hit) return false;
  const damage = times * damageOf(rules, strengthOf(state, attacker), weapon, beams);
  if (!isModel(target)) {
    batter(state, env, target, damage, 'hit');
    return true;
  }
  const { burst } = weapon;
  if (burst !== null) {
    env.log?.push({
      type: 'blast',
      token: attacker.id,
      look: 'burst',
      x: at.x,
      y: at.y,
      radius: target.radius + burst,
    });
  }
  const spare = wound(state, env, target, damage, armorAgainst(rules, target.profile, beams), 'hit');
  removeIfDead(state, env, target);
  if (burst !== null && spare > 0) rollOver(state, env, target, burst, spare);
  return true;
}
