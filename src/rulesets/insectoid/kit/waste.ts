// What the army limits allow, but nobody would pay for.

import { sumBy } from '../../../core/sums';
import type { Army, ArmyModel } from '../army/army';
import type { Catalogue, GearEntry } from '../catalogue/catalogue';
import { bearsArms } from '../catalogue/queries';

/** A targeter aids only shooting, and no pulse weapon. */
const isAimed = ({ use, figures }: GearEntry): boolean =>
  (use === 'gun' || use === 'pistol') && !figures.beams;

/** A weapon that it has already, a second hand weapon, or a targeter with nothing to aim. */
export function idleGear(ids: readonly string[], catalogue: Catalogue): GearEntry[] {
  const gear = ids.map((id) => catalogue.gear[id]!);
  return gear.filter((entry, at) => {
    const isLike = (other: GearEntry) =>
      other === entry || (other.use === 'hand-weapon' && entry.use === 'hand-weapon');
    return gear.slice(0, at).some(isLike) || (entry.figures.targeting && !gear.some(isAimed));
  });
}

/** It has no way to attack, and no other work. */
export function isUnarmed({ unit, gear }: ArmyModel, catalogue: Catalogue): boolean {
  const entry = catalogue.units[unit]!;
  return bearsArms(entry) && !entry.figures.toHit && gear.every((id) => catalogue.gear[id]!.use === 'item');
}

/** Counts idle gear, unarmed troops, and repair bays with no healer to help. */
export function wasteIn(army: Army, catalogue: Catalogue): number {
  const afoot = army.squads.flatMap(({ models }) => models);
  const heals = afoot
    .map(({ unit }) => catalogue.units[unit]!.figures)
    .some(({ mendOn, repairs }) => mendOn && !repairs);
  const bays = army.vehicles
    .flatMap(({ gear }) => gear)
    .filter(({ gear }) => catalogue.gear[gear]!.use === 'bay');
  return (
    sumBy(afoot, (model) => idleGear(model.gear, catalogue).length + Number(isUnarmed(model, catalogue))) +
    (heals ? 0 : bays.length)
  );
}
