// A model's stat card, with the origin of every figure.

import { formatHandful } from '../../../core/dice';
import { signed } from '../../../core/words';
import type { Figure } from '../../../engine/figure';
import type { Card, CardSection } from '../../../engine/game';
import type { Token } from '../../../table/scene';
import { MECHANISMS } from '../abilities/powers/index';
import { modelOf, type ArmyModel, type ArmyVehicle } from '../army/army';
import type {
  ChassisEntry,
  DriveEntry,
  GearEntry,
  HeroEntry,
  Rules,
  UnitEntry,
} from '../catalogue/catalogue';
import { musterOf, type Muster } from '../state/muster';
import { powerOf } from '../state/power';
import { footProfile } from '../state/profile';
import type { Setup } from '../state/setup';
import { NOTES } from './notes';
import { inches, orMore } from './words';

type Line = CardSection['figures'][number];

const line = <T>(label: string, figure: Figure<T> | undefined, show: (value: T) => string): Line[] =>
  figure ? [{ label, value: show(figure.value), origin: figure.origin }] : [];

/** Leaves out a figure that changes nothing. */
const unless = (plain: number, figure: Figure): Figure | undefined =>
  figure.value === plain ? undefined : figure;

export function unitSection(
  { name, kind, figures }: UnitEntry,
  { catalogue: { general }, rulings }: Rules,
): CardSection {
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
      ...line('Powers', figures.powers, String),
      ...line(figures.repairs ? 'Repairs on' : 'Heals on', figures.mendOn, orMore),
      ...line('HP restored', figures.mends, String),
      ...line('SP restored', figures.repairs, formatHandful),
      ...line('Cost', figures.cost, String),
    ],
    notes: [
      ...(NOTES[kind] ? [NOTES[kind]] : []),
      ...(figures.damage && figures.strength.value !== 0 && rulings['strength-adds-damage']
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

export function gearSection({ name, kind, use, figures }: GearEntry, { rulings }: Rules): CardSection {
  const strength = use === 'hand-weapon' && rulings['strength-adds-damage'] ? ' + Strength' : '';
  return {
    title: name,
    figures: [
      ...line('Range', figures.range, inches),
      ...line('To hit', figures.toHit, orMore),
      ...line('Beams', figures.beams, formatHandful),
      ...line(figures.beams ? 'Each beam' : 'Damage', figures.damage, (value) =>
        use === 'upgrade' ? signed(value) : `${value}${strength}`,
      ),
      ...line('Burst', figures.burst, inches),
      ...line('Armour', figures.armor, String),
      ...line('Aim', figures.targeting ?? figures.guidance, signed),
      ...line('Blast', figures.blast, inches),
      ...line('Overshoots', figures.scatter, (dice) => `${formatHandful(dice)}"`),
      ...line('For each', figures.perInches, (value) => `${value}" moved`),
      ...line('Shots', figures.shots, String),
      ...line('Healing', figures.healing, signed),
      ...line('Powers', figures.powers, signed),
      ...line('Cost', figures.cost, String),
    ],
    notes: [
      ...(NOTES[kind] ? [NOTES[kind]] : []),
      ...(use === 'pistol' && rulings.engagement ? ['Can be fired while engaged in close combat.'] : []),
      ...(figures.burst ? ['Damage left over rolls on to the target’s nearest friends.'] : []),
      ...(figures.targeting
        ? ['Helps against hesitation, and to hit with anything but a pulse weapon.']
        : []),
    ],
  };
}

export const heroSection = ({ name, figures }: HeroEntry): CardSection => ({
  title: name,
  figures: [
    ...line('HP', figures.hp, signed),
    ...line('Leadership', unless(0, figures.leadership), signed),
    ...line('Strength', unless(0, figures.strength), signed),
    ...line('Attacks', unless(0, figures.attacks), signed),
    ...line('Weapons fired', unless(0, figures.shots), signed),
    ...line('Cost', figures.cost, signed),
  ],
  notes: [],
});

export const chassisSection = ({ name, goes, figures }: ChassisEntry): CardSection => ({
  title: name,
  figures: [
    ...line('Move', figures.move, inches),
    ...line('SP', figures.sp, String),
    ...line('Armour', unless(0, figures.armor), String),
    ...line('Across', figures.across, inches),
    ...line('Crew up to', figures.crew, String),
    ...line('Mounts', figures.mounts, String),
    ...line('Cost', figures.cost, String),
  ],
  notes: [NOTES[goes]!],
});

export const driveSection = ({ name, figures }: DriveEntry): CardSection => ({
  title: name,
  figures: [
    ...line('Move', figures.move, inches),
    ...line('Crosses walls', unless(0, figures.clears), inches),
    ...line('Cost', figures.cost, String),
  ],
  notes: [],
});

export function powerSection(id: string, { catalogue, rulings }: Rules): CardSection {
  const { name, figures } = catalogue.powers[id]!;
  const power = powerOf(id, catalogue, (unit) => footProfile(modelOf(unit), catalogue, 0));
  return {
    title: name,
    figures: [
      ...line('Range', figures.range, inches),
      ...line('Roll', figures.toHit, orMore),
      ...line('Die', figures.die, (sides) => `1d${sides}`),
      ...line('Damage', figures.damage, String),
      ...line('To Mystoids', figures.mystoidDamage, signed),
      ...line('HP', figures.hp, signed),
      ...line('Strength', figures.strength, signed),
      ...line('Radius', figures.radius, inches),
      ...line('Creatures', figures.creatures, formatHandful),
    ],
    notes: [MECHANISMS[power.mechanism].describe(power, rulings)],
  };
}

export function vehicleCard(rules: Rules, { chassis, drive, crew, gear }: ArmyVehicle): Card {
  const { catalogue } = rules;
  const hull = chassisSection(catalogue.chassis[chassis]!);
  const crewed = `Crew: ${crew.map(({ unit }) => catalogue.units[unit]!.name).join(', ')}; each gives one attack a turn.`;
  return [
    { ...hull, notes: [crewed, ...hull.notes] },
    ...(drive === null ? [] : [driveSection(catalogue.drives[drive]!)]),
    ...gear
      .flatMap((fitted) => [fitted.gear, ...fitted.with])
      .map((id) => gearSection(catalogue.gear[id]!, rules)),
  ];
}

export const modelCard = (rules: Rules, { unit, hero, gear }: ArmyModel, powers: readonly string[]): Card => [
  unitSection(rules.catalogue.units[unit]!, rules),
  ...(hero === null ? [] : [heroSection(rules.catalogue.heroes[hero]!)]),
  ...powers.map((id) => powerSection(id, rules)),
  ...gear.map((id) => gearSection(rules.catalogue.gear[id]!, rules)),
];

/** For a model that was summoned, or added in the sandbox: one like it in the battle, or else the catalogue's own. */
function listingLike(
  { profiles, setup }: Muster,
  { name, art, carries }: Token,
): ArmyModel | ArmyVehicle | undefined {
  const isCalled = (entry: { kind: string; name: string }) =>
    entry.kind === art && name.replace(/ \d+$/, '') === entry.name.replace(/ \d+$/, '');
  const twin = profiles.find((profile) => isCalled(profile) && profile.carries.join() === carries.join());
  const unit = Object.entries(setup.catalogue.units).find(([, entry]) => isCalled(entry))?.[0];
  const gear = carries.filter((id) => Object.hasOwn(setup.catalogue.gear, id));
  return twin?.listing ?? (unit === undefined ? undefined : modelOf(unit, gear));
}

export function cardFor(setup: Setup, token: Token): Card {
  const muster = musterOf(setup);
  const listing = muster.recruits[token.id]?.profile.listing ?? listingLike(muster, token);
  if (!listing) return [];
  if ('chassis' in listing) return vehicleCard(setup, listing);
  // A token comes from a battle file's events, which are not checked against its catalogue.
  return modelCard(
    setup,
    listing,
    token.knows.filter((id) => Object.hasOwn(setup.catalogue.powers, id)),
  );
}
