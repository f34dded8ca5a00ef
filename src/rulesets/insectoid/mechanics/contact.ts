import { gapToRect, within, type Body } from '../../../core/geometry';
import type { Piece } from '../../../table/terrain';
import type { GeneralRules } from '../state/muster';
import { enemiesOf, type Model, type State } from '../state/state';

export const inContact = (rules: GeneralRules, a: Body, b: Body): boolean =>
  within(a, b, rules.contact) && Math.abs(a.z - b.z) <= rules.contactHeight;

export const touchesPiece = (rules: GeneralRules, model: Body, piece: Piece): boolean =>
  gapToRect(model, piece) <= rules.contact && model.z - piece.height <= rules.contactHeight;

export const canStrike = ({ profile }: Model): boolean =>
  profile.handWeapons.length > 0 && profile.attacks > 0;

/** Whether this enemy holds a model that stands at `place` in close combat. */
export const engages = (rules: GeneralRules, enemy: Model, place: Body): boolean =>
  rules.engagement && inContact(rules, enemy, place) && canStrike(enemy);

export function isEngaged(state: State, model: Model): boolean {
  if (!state.muster.hasHandWeapons) return false;
  const { rules } = state.muster;
  for (const enemy of enemiesOf(state, model.side)) if (engages(rules, enemy, model)) return true;
  return false;
}

/** Whether moving to `place` takes a model out of contact with all who engage it now. */
export function breaksAway(state: State, model: Model, place: Body): boolean {
  if (!isEngaged(state, model)) return false;
  const { rules } = state.muster;
  return !enemiesOf(state, model.side).some(
    (enemy) => engages(rules, enemy, model) && engages(rules, enemy, place),
  );
}
