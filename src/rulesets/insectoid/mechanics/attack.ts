// What shots and blows share: a target, a roll to hit, and what follows a hit.

import { rollHandful } from '../../../core/dice';
import { clamp, type Point } from '../../../core/geometry';
import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import { isPieceId, type Piece } from '../../../table/terrain';
import type { Weapon } from '../state/profile';
import type { Model, State } from '../state/state';
import { armorAgainst, batter, damageOf, isBreakable, removeIfDead, rollOver, wound } from './damage';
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
  readonly targeter: number;
}

export const UNMODIFIED: Aspect = { pointBlank: false, cover: 0, targeter: 0 };

export const bonusOf = ({ cover, targeter }: Aspect): number => cover + targeter;

export const modifiersOf = ({ cover, targeter }: Aspect): Modifier[] => listModifiers({ cover, targeter });

export function face(model: Model, from: Point, to: Point): void {
  if (from.x === to.x && from.y === to.y) return;
  model.faceX = to.x - from.x;
  model.faceY = to.y - from.y;
}

const aimPoint = (attacker: Model, target: Target): Point =>
  isModel(target)
    ? target
    : {
        x: clamp(attacker.x, target.x, target.x + target.width),
        y: clamp(attacker.y, target.y, target.y + target.depth),
      };

export function attack(
  state: State,
  env: Env,
  attacker: Model,
  weapon: Weapon,
  target: Target,
  aspect: Aspect,
): void {
  const { rules } = state.muster;
  const at = aimPoint(attacker, target);
  face(attacker, attacker, at);
  const rolled = aspect.pointBlank ? 0 : env.dice.roll(rules.die);
  const hit = aspect.pointBlank || passes(rolled, bonusOf(aspect), weapon.toHit);
  const beams = hit && weapon.beams ? rollHandful(env.dice, weapon.beams) : 1;
  env.log?.push({
    type: 'attack',
    token: attacker.id,
    target: target.id,
    at: { x: at.x, y: at.y },
    weapon: weapon.name,
    look: weapon.look,
    roll: aspect.pointBlank ? null : rollOf(rules, rolled, weapon.toHit, modifiersOf(aspect)),
    hit,
    beams: hit && weapon.beams ? beams : null,
  });
  if (!hit) return;
  const damage = damageOf(rules, attacker.profile, weapon, beams);
  if (!isModel(target)) return batter(state, env, target, damage, 'hit');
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
  const spare = wound(env, target, damage, armorAgainst(rules, target.profile, beams), 'hit');
  removeIfDead(state, env, target);
  if (burst !== null && spare > 0) rollOver(state, env, target, burst, spare);
}
