// A model's stat card, with the origin of every figure.

import { formatHandful } from '../../../core/dice';
import type { Figure } from '../../../engine/figure';
import type { Card, CardSection } from '../../../engine/game';
import type { Token } from '../../../table/scene';
import type { GearEntry, UnitEntry } from '../catalogue/catalogue';
import { musterOf } from '../state/muster';
import type { Setup } from '../state/setup';
import { signed } from './words';

type Line = CardSection['figures'][number];

const line = <T>(label: string, figure: Figure<T> | undefined, show: (value: T) => string): Line[] =>
  figure ? [{ label, value: show(figure.value), origin: figure.origin }] : [];

/** Leaves out a figure that changes nothing. */
const unless = (plain: number, figure: Figure): Figure | undefined =>
  figure.value === plain ? undefined : figure;

const inches = (value: number) => `${value}"`;

const orMore = (value: number) => `${value}+`;

function unitSection({ name, figures }: UnitEntry, { catalogue: { general }, rulings }: Setup): CardSection {
  return {
    title: name,
    figures: [
      ...line('Move', figures.move, inches),
      ...line('HP', figures.hp, String),
      ...line('Armour', unless(0, figures.armor), String),
      ...line('Strength', unless(0, figures.strength), signed),
      ...line('Leadership', unless(0, figures.leadership), signed),
      ...line('Attacks', unless(1, figures.attacks), String),
      ...line('To hit', figures.toHit, orMore),
      ...line('Damage', figures.damage, String),
      ...line('Wakes at', figures.wakeRange, inches),
      ...line('Blast', figures.blastRadius, inches),
      ...line('Blast damage', figures.blastDamage, String),
      ...line('Cost', figures.cost, String),
    ],
    notes: [
      ...(figures.damage && rulings['strength-adds-damage']
        ? ['Strength is added to the damage of each blow.']
        : []),
      ...(figures.leadership.value > 0
        ? ['Leadership helps its side’s initiative and its squad’s nerve.']
        : []),
      ...(figures.blastDamage
        ? [
            'Once awake it dashes at the enemy and may detonate at will; at 0 HP it must.',
            `A Human needs ${general.hesitation.value}+ to bring himself to shoot it.`,
          ]
        : []),
    ],
  };
}

function gearSection({ name, use, figures }: GearEntry, { rulings }: Setup): CardSection {
  const strength = use === 'hand-weapon' && rulings['strength-adds-damage'] ? ' + Strength' : '';
  return {
    title: name,
    figures: [
      ...line('Range', figures.range, inches),
      ...line('To hit', figures.toHit, orMore),
      ...line('Beams', figures.beams, formatHandful),
      ...line(figures.beams ? 'Each beam' : 'Damage', figures.damage, (value) => `${value}${strength}`),
      ...line('Burst', figures.burst, inches),
      ...line('Armour', figures.armor, String),
      ...line('Aim', figures.targeting, signed),
      ...line('Cost', figures.cost, String),
    ],
    notes: [
      ...(use === 'pistol' && rulings.engagement ? ['Can be fired while engaged in close combat.'] : []),
      ...(figures.burst ? ['Damage left over rolls on to the target’s nearest friends.'] : []),
      ...(figures.targeting
        ? ['Helps against hesitation, and to hit with anything but a pulse weapon.']
        : []),
    ],
  };
}

export function cardFor(setup: Setup, token: Token): Card {
  const profile = musterOf(setup).recruits[token.id]?.profile;
  return profile
    ? [unitSection(profile.entry, setup), ...profile.gear.map((gear) => gearSection(gear, setup))]
    : [];
}
