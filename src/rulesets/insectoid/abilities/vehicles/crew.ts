import { weaponFault, type WeaponFault } from '../../mechanics/attack';
import { isHelpless } from '../../state/effect';
import type { Model } from '../../state/state';
import type { Weapon } from '../../state/weapon';

export type CrewFault = 'helpless' | 'no-attack' | WeaponFault;

/** Each of a crew gives one attack a turn: a shot, a bomb, a graze or a grab. `planned` are spoken for already. */
export function crewFault(vehicle: Model, weapon: Weapon, planned = 0): CrewFault | null {
  if (isHelpless(vehicle)) return 'helpless';
  return vehicle.spent + planned >= vehicle.profile.shots ? 'no-attack' : weaponFault(vehicle, weapon);
}
