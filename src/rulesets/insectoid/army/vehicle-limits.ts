// The limits on a vehicle or an emplacement: its drive, its crew and what is fitted to it.

import { counted, listed } from '../../../core/words';
import type { Catalogue, Faction, GearEntry, UnitEntry } from '../catalogue/catalogue';
import { drivesFor, isCarried, isMountedWeapon, isOpenTo, takesMount } from '../catalogue/queries';
import type { Army, ArmyVehicle, Fitted } from './army';
import { countKinds, modelsOf } from './census';
import { copiesOf } from './cost';
import { foreignProblems, kindsFor, repeatProblems } from './squad-limits';
import { namesOf, PEOPLE } from './wording';

const CREW = ['drone', 'warrior', 'techoid', 'trooper', 'mechanik'];

const BEAM_WEAPONS = ['laser-cannon', 'beam-cannon'];

function* driveProblems(vehicle: ArmyVehicle, faction: Faction, catalogue: Catalogue): Generator<string> {
  const chassis = catalogue.chassis[vehicle.chassis]!;
  if (vehicle.drive === null || chassis.goes !== 'driven') return;
  const drive = catalogue.drives[vehicle.drive]!;
  const mend = `change its \`drive\` to ${listed(drivesFor(catalogue, faction, vehicle.chassis), 'or')}.`;
  if (!isOpenTo(drive, faction)) yield `${PEOPLE[faction]} cannot take ${drive.name}; ${mend}`;
  else if (!drive.fits.includes(chassis.kind)) yield `the ${chassis.name} cannot take ${drive.name}; ${mend}`;
}

export const canCrew = (unit: UnitEntry, faction: Faction): boolean =>
  unit.faction === faction && CREW.includes(unit.kind);

function* crewProblems(
  { chassis, crew }: ArmyVehicle,
  faction: Faction,
  catalogue: Catalogue,
): Generator<string> {
  const most = catalogue.chassis[chassis]!.figures.crew.value;
  if (crew.length > most)
    yield `it has a crew of ${crew.length} and room for ${most}; remove ${crew.length - most}.`;
  for (const model of crew) {
    const unit = catalogue.units[model.unit]!;
    if (!canCrew(unit, faction))
      yield `the ${unit.name} cannot be its crew; replace it with any ${kindsFor(CREW, faction, catalogue)}.`;
    const gear = model.gear.map((id) => catalogue.gear[id]!).filter(isCarried);
    if (gear.length > 0) yield `crew carry no gear; remove the ${unit.name}'s ${listed(namesOf(gear))}.`;
    if (model.hero !== null) yield `crew cannot be heroes; remove the ${unit.name}'s \`hero\`.`;
  }
}

/** An upgrade on anything else is among the unplayable parts. */
const isEnhanceable = (gear: GearEntry): boolean => isMountedWeapon(gear) && !gear.figures.beams;

function* upgradeProblems(weapon: GearEntry, upgrades: readonly GearEntry[]): Generator<string> {
  yield* repeatProblems(`the ${weapon.name}`, upgrades);
  for (const { kind, name } of upgrades) {
    if (kind === 'lazer-capacitor' && !BEAM_WEAPONS.includes(weapon.kind))
      yield `the ${name} works only on laser and beam cannon; remove it from the ${weapon.name}.`;
    if (kind === 'weapon-link' && weapon.use !== 'cannon' && weapon.use !== 'bomb')
      yield `only cannon, rockets, missiles and bombs can be linked; remove the ${name} from the ${weapon.name}.`;
  }
}

export const takesUpgrade = (weapon: GearEntry, upgrade: GearEntry): boolean =>
  isEnhanceable(weapon) && [...upgradeProblems(weapon, [upgrade])].length === 0;

function* gearProblems(vehicle: ArmyVehicle, faction: Faction, catalogue: Catalogue): Generator<string> {
  const { goes, figures } = catalogue.chassis[vehicle.chassis]!;
  const entryOf = ({ gear }: Fitted) => catalogue.gear[gear]!;
  let mounts = 0;
  for (const fitted of vehicle.gear) {
    const gear = entryOf(fitted);
    if (isCarried(gear)) continue;
    yield* foreignProblems(`the ${gear.name}`, gear, faction);
    if (gear.use === 'bomb' && goes !== 'flying')
      yield `only a flyer can drop the ${gear.name}; remove it, or change the \`chassis\`.`;
    if (isEnhanceable(gear)) {
      const upgrades = fitted.with.map((id) => catalogue.gear[id]!).filter(({ use }) => use === 'upgrade');
      yield* upgradeProblems(gear, upgrades);
    }
    if (takesMount(gear)) mounts += copiesOf(fitted, catalogue);
  }
  yield* repeatProblems(
    'it',
    vehicle.gear.map(entryOf).filter(({ use }) => use === 'fitting' || use === 'bay'),
  );
  const most = figures.mounts.value;
  if (mounts > most) {
    yield `its gear needs ${counted(mounts, 'mount')} and it has ${most}; free ${mounts - most} (a weapon or a repair bay takes one, and a linked pair two), or take a larger chassis.`;
  }
}

export function* vehicleProblems(vehicle: ArmyVehicle, army: Army, catalogue: Catalogue): Generator<string> {
  const { faction } = army;
  const chassis = catalogue.chassis[vehicle.chassis]!;
  yield* foreignProblems(`the ${chassis.name}`, chassis, faction);
  if (
    faction === 'insectoid' &&
    chassis.goes === 'nowhere' &&
    countKinds(modelsOf(army), catalogue, 'techoid') === 0
  )
    yield 'an Insectoid emplacement needs a Techoid in the army; add one, or remove the emplacement.';
  yield* driveProblems(vehicle, faction, catalogue);
  yield* crewProblems(vehicle, faction, catalogue);
  yield* gearProblems(vehicle, faction, catalogue);
}
