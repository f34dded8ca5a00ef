// A model's or a vehicle's figures and gear added up, in the hundredths that the rules work in.

import type { Handful } from '../../../core/dice';
import { fromInches } from '../../../core/inches';
import { CLIMBS } from '../../../table/climb';
import type { ArmyModel, ArmyVehicle } from '../army/army';
import { copiesOf, modelCost, vehicleCost } from '../army/cost';
import type { Catalogue, Faction, GearEntry, HeroEntry, UnitEntry } from '../catalogue/catalogue';
import { traitsOf, type Nature } from '../catalogue/traits';
import { totalOf, weaponOf, type Weapon } from './weapon';

/** What makes a ManDroid one. */
export interface Charge {
  readonly wakeRange: number;
  readonly radius: number;
  readonly damage: number;
}

/** A healer has no `repairs`. */
export interface Mending {
  readonly need: number;
  readonly bonus: number;
  readonly hp: number;
  readonly repairs: Handful | null;
}

export interface Profile {
  /** Its place among the battle's profiles. */
  readonly index: number;
  readonly listing: ArmyModel | ArmyVehicle;
  readonly name: string;
  readonly kind: string;
  /** The kinds of its gear, weapons first. */
  readonly carries: readonly string[];
  readonly faction: Faction;
  readonly nature: Nature | 'vehicle';
  readonly goes: 'afoot' | 'driven' | 'flying' | 'nowhere';
  readonly organic: boolean;
  readonly staysWithSquad: boolean;
  readonly cost: number;
  readonly move: number;
  readonly clears: number;
  /** For a vehicle, its SP. */
  readonly hp: number;
  readonly armor: number;
  readonly strength: number;
  readonly leadership: number;
  /** Weapons fired in a turn; for a vehicle, its crew's attacks of every sort. */
  readonly shots: number;
  /** Blows in a turn. */
  readonly attacks: number;
  readonly radius: number;
  readonly height: number;
  readonly guns: readonly Weapon[];
  readonly handWeapons: readonly Weapon[];
  readonly bombs: readonly Weapon[];
  readonly wings: readonly Weapon[];
  readonly pincers: readonly Weapon[];
  /** The range of its longest gun. */
  readonly range: number;
  readonly charge: Charge | null;
  readonly mending: Mending | null;
  /** Null for one who is no psychic. */
  readonly powerRolls: number | null;
  readonly warded: boolean;
  /** Has an E-CiMP. */
  readonly jams: boolean;
  readonly bay: { readonly range: number; readonly bonus: number } | null;
}

/** Both sorts list these in one order, so that all profiles have one shape and the rules stay fast. */
type Own = Omit<Profile, keyof ReturnType<typeof equipped<object>>>;

function equipped<T>(own: T, gear: readonly GearEntry[], weapons: readonly Weapon[]) {
  const used = (...uses: GearEntry['use'][]) => weapons.filter(({ use }) => uses.includes(use));
  const guns = used('gun', 'pistol', 'cannon');
  const bay = gear.find(({ use }) => use === 'bay');
  return {
    guns,
    handWeapons: used('hand-weapon'),
    bombs: used('bomb'),
    wings: used('wings'),
    pincers: used('pincers'),
    range: Math.max(0, ...guns.map(({ range }) => range)),
    warded: gear.some(({ kind }) => kind === 'ward-amulet'),
    jams: gear.some(({ kind }) => kind === 'e-cimp'),
    bay: bay ? { range: fromInches(totalOf([bay], 'range')), bonus: totalOf([bay], 'healing') } : null,
    // Last, as V8 gives a literal that opens with a spread a new shape each time.
    ...own,
  };
}

const isWeapon = ({ figures }: GearEntry): boolean => figures.toHit !== undefined;

const kindsOf = (gear: readonly GearEntry[]): string[] =>
  gear.toSorted((a, b) => Number(isWeapon(b)) - Number(isWeapon(a))).map(({ kind }) => kind);

const radiusOf = (across: number): number => Math.max(1, fromInches(across / 2));

function ownAttacks(entry: UnitEntry, slot: number): Weapon[] {
  const { cost, toHit, damage } = entry.figures;
  if (!toHit || !damage) return [];
  const { corrodes, ...attack } = traitsOf(entry).attack;
  const weapon = weaponOf(
    { ...entry, ...attack, use: 'hand-weapon', figures: { cost, toHit, damage } },
    slot,
    [],
  );
  return [Object.assign(weapon, { corrodes })];
}

function chargeOf({ figures: { wakeRange, blastRadius, blastDamage } }: UnitEntry): Charge | null {
  if (!wakeRange || !blastRadius || !blastDamage) return null;
  return {
    wakeRange: fromInches(wakeRange.value),
    radius: fromInches(blastRadius.value),
    damage: blastDamage.value,
  };
}

function mendingOf(
  { figures: { mendOn, mends, repairs } }: UnitEntry,
  gear: readonly GearEntry[],
): Mending | null {
  if (!mendOn || !mends) return null;
  const bonus = repairs ? 0 : totalOf(gear, 'healing');
  return { need: mendOn.value, bonus, hp: mends.value, repairs: repairs?.value ?? null };
}

export function footProfile(listing: ArmyModel, catalogue: Catalogue, index: number): Profile {
  const entry = catalogue.units[listing.unit]!;
  const { figures } = entry;
  const { nature, organic, staysWithSquad } = traitsOf(entry);
  const hero = listing.hero === null ? null : catalogue.heroes[listing.hero]!;
  const gift = (figure: keyof HeroEntry['figures']) => hero?.figures[figure].value ?? 0;
  const gear = listing.gear.map((id) => catalogue.gear[id]!);
  const items = gear.filter((item) => !isWeapon(item));
  const own: Own = {
    index,
    listing,
    name: hero ? `${entry.name} ${hero.name}` : entry.name,
    kind: entry.kind,
    carries: [...kindsOf(gear), ...(hero ? [hero.kind] : [])],
    faction: entry.faction,
    nature,
    goes: 'afoot',
    organic,
    staysWithSquad,
    cost: modelCost(listing, catalogue),
    move: fromInches(figures.move.value),
    clears: CLIMBS,
    hp: figures.hp.value + gift('hp'),
    armor: figures.armor.value + totalOf(gear, 'armor'),
    strength: figures.strength.value + gift('strength'),
    leadership: figures.leadership.value + gift('leadership'),
    shots: 1 + gift('shots'),
    attacks: figures.attacks.value + gift('attacks'),
    radius: radiusOf(figures.across.value),
    height: fromInches(figures.height.value),
    charge: chargeOf(entry),
    mending: mendingOf(entry, gear),
    powerRolls: figures.powers ? figures.powers.value + totalOf(gear, 'powers') : null,
  };
  const weapons = gear.flatMap((item, slot) => (isWeapon(item) ? [weaponOf(item, slot, items)] : []));
  return equipped(own, gear, [...ownAttacks(entry, gear.length), ...weapons]);
}

export function vehicleProfile(
  listing: ArmyVehicle,
  faction: Faction,
  catalogue: Catalogue,
  index: number,
): Profile {
  const { name, kind, goes, figures } = catalogue.chassis[listing.chassis]!;
  const drive = listing.drive === null || goes !== 'driven' ? null : catalogue.drives[listing.drive]!;
  const gear = listing.gear.map((fitted) => catalogue.gear[fitted.gear]!);
  const own: Own = {
    index,
    listing,
    name: listing.name ?? name,
    kind,
    carries: [...kindsOf(gear), ...(drive ? [drive.kind] : [])],
    faction,
    nature: 'vehicle',
    goes,
    organic: false,
    staysWithSquad: false,
    cost: vehicleCost(listing, catalogue),
    move: listing.crew.length === 0 ? 0 : fromInches((drive?.figures.move ?? figures.move)?.value ?? 0),
    clears: fromInches(drive?.figures.clears.value ?? 0),
    hp: figures.sp.value,
    armor: figures.armor.value + totalOf(gear, 'armor'),
    strength: 0,
    leadership: 0,
    shots: listing.crew.length,
    attacks: 0,
    radius: radiusOf(figures.across.value),
    height: fromInches(figures.height.value),
    charge: null,
    mending: null,
    powerRolls: null,
  };
  const weapons = listing.gear.flatMap((fitted, slot) => {
    const upgrades = fitted.with.map((id) => catalogue.gear[id]!);
    return isWeapon(gear[slot]!) ? [weaponOf(gear[slot]!, slot, upgrades, copiesOf(fitted, catalogue))] : [];
  });
  return equipped(own, gear, weapons);
}
