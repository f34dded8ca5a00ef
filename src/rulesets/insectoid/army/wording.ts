// What factions, squads and vehicles are called.

import type { Catalogue, Faction } from '../catalogue/catalogue';
import type { ArmyVehicle, Squad } from './army';

export const PEOPLE: Record<Faction, string> = { insectoid: 'Insectoids', human: 'Humans' };

export const namesOf = (entries: readonly { name: string }[]): string[] => entries.map(({ name }) => name);

export const squadTitle = ({ name }: Squad, index: number): string =>
  `Squad ${index + 1}${name === null ? '' : ` (${name})`}`;

export const vehicleTitle = ({ name, chassis }: ArmyVehicle, index: number, catalogue: Catalogue): string =>
  `Vehicle ${index + 1} (${name ?? catalogue.chassis[chassis]!.name})`;
