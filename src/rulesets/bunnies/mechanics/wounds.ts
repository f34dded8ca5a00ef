// From damage to injury, and what injury does.

import { spreadOf } from '../../../core/odds';
import { sumBy } from '../../../core/sums';
import { changeGauge, kill, setBadge } from '../../../encounter/play/changes';
import { has, isDown, lifeOf } from '../../../encounter/play/state';
import type { Throw } from '../../../encounter/throws';
import type { Env } from '../../../engine/ruleset';
import type { Blow } from '../army/blows';
import type { Sheet } from '../army/sheet';
import type { Wound } from '../catalogue/creatures';
import type { Animal, State } from '../state/state';
import { isAwake, knockDown, takeStock } from './condition';
import { health, test } from './rolls';

/** `vitals` is an impaling wound there. */
export type Harm = Wound | 'vitals';

export const MULTIPLIERS: Readonly<Record<Harm, number>> = {
  crushing: 1,
  cutting: 1.5,
  impaling: 2,
  vitals: 3,
};

export const harmOf = ({ kind, wounds }: Blow, { size }: Sheet): Harm =>
  kind === 'vitals' ? 'vitals' : wounds[size === 'larger' ? 1 : 0];

/** Only a crushing blow can do nothing before DR. */
export const basicDamage = (rolled: number, harm: Harm, halved = false): number =>
  Math.max(harm === 'crushing' ? 0 : 1, halved ? Math.floor(rolled / 2) : rolled);

export const injuryOf = (basic: number, dr: number, harm: Harm): number =>
  Math.floor(Math.max(0, basic - dr) * MULTIPLIERS[harm]);

export const overThrow = (thrown: Throw, worth: (rolled: number) => number): number =>
  sumBy(spreadOf(thrown), (chance, total) => chance * worth(total + thrown.plus));

/** A large animal feels less of each wound. */
const shockOf = (injury: number, hp: number): number => Math.floor(injury / (hp > 50 ? 3 : hp > 30 ? 2 : 1));

/** How many rolls against death one with these hit points left has had to make. */
const deathRolls = (life: number, hp: number): number => (life > -hp ? 0 : 1 + Math.floor((-hp - life) / 5));

function survives(env: Env, victim: Animal, before: number): boolean {
  const [life, { hp }] = [lifeOf(victim), victim.sheet];
  if (life <= -5 * hp) return false;
  for (let roll = deathRolls(before, hp); roll < deathRolls(life, hp); roll++)
    if (!test(env, victim, 'death', health(victim))) return false;
  return true;
}

function mayRage({ sheet: { traits } }: Animal, by: Animal): boolean {
  return traits.includes('berserk') || (traits.includes('berserk-at-rabbits') && !by.sheet.species);
}

export function injure(
  state: State,
  env: Env,
  victim: Animal,
  injury: number,
  by: Animal,
  cause = 'hit',
  absorbed = 0,
): void {
  const before = lifeOf(victim);
  changeGauge(env, victim, 0, -injury, cause, absorbed, by);
  if (injury === 0) return;
  if (!survives(env, victim, before)) return kill(env, victim, by);
  takeStock(state, env, victim);
  if (!isAwake(victim) || has(victim, 'berserk')) return;
  const { hp, iq } = victim.sheet;
  if (
    by.side !== victim.side &&
    mayRage(victim, by) &&
    !test(env, victim, 'temper', [{ label: 'IQ', value: iq }])
  ) {
    victim.shock = victim.frozenFor = 0;
    for (const badge of ['stunned', 'frozen']) setBadge(env, victim, badge, false);
    return setBadge(env, victim, 'berserk', true);
  }
  victim.shock += shockOf(injury, hp);
  if (injury <= hp / 2) return;
  if (!isDown(victim) && !test(env, victim, 'knockdown', health(victim))) knockDown(env, victim);
  setBadge(env, victim, 'flying', false);
  setBadge(env, victim, 'stunned', true);
}
