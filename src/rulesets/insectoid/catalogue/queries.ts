// What sort of thing an entry of the catalogue is, and who may take it.

import {
  FOOT_USES,
  MOUNTED_USES,
  type Catalogue,
  type Faction,
  type GearEntry,
  type UnitEntry,
} from './catalogue';
import { traitsOf } from './traits';

export const isCarried = ({ use }: GearEntry): boolean => FOOT_USES.some((each) => each === use);

export const takesMount = ({ use }: GearEntry): boolean => MOUNTED_USES.some((each) => each === use);

export const isMountedWeapon = (gear: GearEntry): boolean => takesMount(gear) && gear.use !== 'bay';

export const isSummoned = (unit: UnitEntry): boolean => traitsOf(unit).nature === 'astral';

/** Whether it is usually given a gun, as healers, repairers and psychics are not. */
export function bearsArms(unit: UnitEntry): boolean {
  const { takesGear, fightsAlone } = traitsOf(unit);
  return takesGear && !fightsAlone && !unit.figures.mendOn;
}

export const isOpenTo = (entry: { faction: Faction | 'both' }, faction: Faction): boolean =>
  entry.faction === 'both' || entry.faction === faction;

export const RANK_AND_FILE: Readonly<Record<Faction, string>> = { insectoid: 'drone', human: 'trooper' };

/** The ids of the entries that a faction may take and that pass a test. */
export const openTo = <Entry extends { faction: Faction | 'both' }>(
  entries: Readonly<Record<string, Entry>>,
  faction: Faction,
  passes: (entry: Entry) => boolean = () => true,
): string[] =>
  Object.entries(entries).flatMap(([id, entry]) => (isOpenTo(entry, faction) && passes(entry) ? [id] : []));

/** The units that a faction can buy. */
export const unitsFor = ({ units }: Catalogue, faction: Faction): string[] =>
  openTo(units, faction, (unit) => !isSummoned(unit));

export const gearFor = ({ gear }: Catalogue, faction: Faction, ...uses: GearEntry['use'][]): string[] =>
  openTo(gear, faction, ({ use }) => uses.includes(use));

export const drivesFor = ({ chassis, drives }: Catalogue, faction: Faction, id: string): string[] =>
  chassis[id]!.goes === 'driven'
    ? openTo(drives, faction, ({ fits }) => fits.includes(chassis[id]!.kind))
    : [];
