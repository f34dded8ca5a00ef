// What a rabbit costs.

import { sumBy } from '../../../core/sums';
import { ATTRIBUTES } from '../catalogue/creatures';
import { POWER_NAMES, POWERS } from '../catalogue/skills';
import type { Catalogue } from '../catalogue/standard';
import { DEGREE_NAMES, PHOBIA_NAMES, PHOBIAS, type Degree } from '../catalogue/traits';
import { baseOf, hasTrait, powerOf, PRIME, scoreOf, skillsOf, speciesOf, traitsOf } from './character';
import type { Member } from './party';
import { ADULT, attributeCost, OLD, skillCost, smellCost } from './tables';

export interface Purchase {
  readonly group: 'attributes' | 'traits' | 'fears' | 'powers' | 'skills';
  readonly label: string;
  readonly cost: number;
  /** The points that count toward the limit on disadvantages. */
  readonly counted: number;
}

/** A severe phobia is worth double. Of an inborn one, only that extra counts toward the limit. */
export function phobiaCost(
  worth: number,
  degree: Degree,
  { general }: Catalogue,
): [cost: number, counted: number] {
  if (degree === 'immune') return [worth + general.immunity.value, 0];
  const points = degree.endsWith('severe') ? 2 * worth : worth;
  return [-points, degree.startsWith('inborn') ? points - worth : points];
}

export function purchasesOf(member: Member, catalogue: Catalogue): Purchase[] {
  const { general } = catalogue;
  const { months = PRIME, smell = 0 } = member;
  const bought: Purchase[] = [];
  const buy = (group: Purchase['group'], label: string, cost: number, counted = Math.max(0, -cost)) =>
    bought.push({ group, label, cost, counted });
  for (const attribute of ATTRIBUTES) {
    const score = scoreOf(member, attribute, catalogue);
    buy('attributes', `${attribute.toUpperCase()} ${score}`, attributeCost(score), 0);
  }
  if (!hasTrait(member, 'one-eye', catalogue) && !hasTrait(member, 'blind', catalogue))
    buy('traits', 'Peripheral Vision', general.peripheral.value);
  if (smell > 0) buy('traits', `Acute Smell +${smell}`, smellCost(smell));
  if (months < ADULT) buy('traits', 'Youth', (months - ADULT) * general.youth.value);
  if (months > OLD) buy('traits', 'Age', (OLD - months) * general.age.value);
  for (const { name, figures } of traitsOf(member, catalogue)) buy('traits', name, figures.cost.value);
  for (const phobia of PHOBIAS) {
    const degree = member.fears?.[phobia];
    if (degree)
      buy(
        'fears',
        `${PHOBIA_NAMES[phobia]} (${DEGREE_NAMES[degree]})`,
        ...phobiaCost(general[phobia].value, degree, catalogue),
      );
  }
  for (const power of POWERS) {
    const level = powerOf(member, power);
    if (level > 0) buy('powers', `${POWER_NAMES[power]} power ${level}`, level * general[power].value);
  }
  for (const [id, level] of skillsOf(member)) {
    const skill = catalogue.skills[id]!;
    buy('skills', `${skill.name} ${level}`, skillCost(skill, baseOf(member, skill, catalogue), level));
  }
  return bought;
}

export const pointsOf = (purchases: readonly Purchase[], of: 'cost' | 'counted' = 'cost'): number =>
  sumBy(purchases, (purchase) => purchase[of]);

export const budgetOf = ({ points }: Member, { general }: Catalogue): number =>
  points ?? general.points.value;

export const hitPointsOf = (member: Member, catalogue: Catalogue): number =>
  speciesOf(member, catalogue)?.figures.hp?.value ?? scoreOf(member, 'ht', catalogue);

/** A beast is not bought, and is given a weight for the lab's reports. */
export const costOf = (member: Member, catalogue: Catalogue): number =>
  speciesOf(member, catalogue)
    ? 3 * (scoreOf(member, 'st', catalogue) + hitPointsOf(member, catalogue))
    : pointsOf(purchasesOf(member, catalogue));
