import { gapToRect, within, type Body } from '../../../core/geometry';
import type { Piece } from '../../../table/terrain';
import type { GeneralRules } from '../state/muster';
import { isHelpless } from '../state/effect';
import { isAfoot, isAirborne, type Model, type State } from '../state/state';
import type { Weapon } from '../state/weapon';
import { enemiesNear } from './crowd';

export const inContact = (rules: GeneralRules, a: Body, b: Body): boolean =>
  within(a, b, rules.contact) && Math.abs(a.z - b.z) <= rules.contactHeight;

/** As contact, except that a flyer can swoop on the ground, and nothing can get at a flyer in the air. */
export const reaches = (rules: GeneralRules, attacker: Body, target: Body): boolean =>
  !isAirborne(target) &&
  (isAirborne(attacker) ? within(attacker, target, rules.contact) : inContact(rules, attacker, target));

export const touchesPiece = (rules: GeneralRules, model: Body, piece: Piece): boolean =>
  gapToRect(model, piece) <= rules.contact && model.z - piece.height <= rules.contactHeight;

export const canStrike = ({ profile }: Model): boolean =>
  profile.handWeapons.length > 0 && profile.attacks > 0;

/** A Juicer's fluids do nothing to machines or buildings; `null` stands for terrain. */
export const canHarm = (weapon: Weapon, target: Model | null): boolean =>
  !weapon.corrodes || (target?.profile.organic ?? false);

/** Whether this enemy holds a model in close combat, were the model at `place`. */
export const engages = (rules: GeneralRules, enemy: Model, model: Model, place: Body = model): boolean =>
  inContact(rules, enemy, place) &&
  rules.engagement &&
  isAfoot(model) &&
  canStrike(enemy) &&
  !isHelpless(enemy) &&
  enemy.profile.handWeapons.some((weapon) => canHarm(weapon, model));

export function isEngaged(state: State, model: Model): boolean {
  if (!state.muster.hasHandWeapons) return false;
  const { rules } = state.muster;
  for (const enemy of enemiesNear(state, model.side, model, rules.contact))
    if (engages(rules, enemy, model)) return true;
  return false;
}

/** Whether moving to `place` takes a model out of contact with all who engage it now. */
export function breaksAway(state: State, model: Model, place: Body): boolean {
  if (!isEngaged(state, model)) return false;
  const { rules } = state.muster;
  return !enemiesNear(state, model.side, model, rules.contact).some(
    (enemy) => engages(rules, enemy, model) && engages(rules, enemy, model, place),
  );
}
