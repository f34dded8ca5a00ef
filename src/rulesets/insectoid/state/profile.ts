// A model's figures and gear added up, in the hundredths that the rules work in.

import type { Handful } from '../../../core/dice';
import { fromInches } from '../../../core/inches';
import type { ArmyModel } from '../army/army';
import { modelCost } from '../army/cost';
import type { Catalogue, GearEntry, UnitEntry } from '../catalogue/catalogue';

export interface Weapon {
  readonly name: string;
  readonly look: string;
  /** 0 for a hand weapon. */
  readonly range: number;
  readonly toHit: number;
  readonly damage: number;
  readonly beams: Handful | null;
  /** How far its damage rolls over; null for ordinary damage. */
  readonly burst: number | null;
  readonly pistol: boolean;
}

/** What makes a ManDroid one. */
export interface Charge {
  readonly wakeRange: number;
  readonly radius: number;
  readonly damage: number;
}

export interface Profile {
  /** Its place among the battle's profiles. */
  readonly index: number;
  readonly entry: UnitEntry;
  readonly gear: readonly GearEntry[];
  readonly human: boolean;
  readonly cost: number;
  readonly move: number;
  readonly hp: number;
  readonly armor: number;
  readonly strength: number;
  readonly leadership: number;
  readonly targeting: number;
  readonly attacks: number;
  readonly radius: number;
  readonly height: number;
  readonly guns: readonly Weapon[];
  readonly handWeapons: readonly Weapon[];
  /** The range of its longest gun. */
  readonly range: number;
  readonly charge: Charge | null;
}

function weaponOf({ name, look, use, figures }: GearEntry): Weapon {
  return {
    name,
    look,
    range: fromInches(figures.range?.value ?? 0),
    toHit: figures.toHit?.value ?? 0,
    damage: figures.damage?.value ?? 0,
    beams: figures.beams?.value ?? null,
    burst: figures.burst ? fromInches(figures.burst.value) : null,
    pistol: use === 'pistol',
  };
}

function ownAttacks({ kind, faction, figures: { cost, toHit, damage } }: UnitEntry): Weapon[] {
  if (!toHit || !damage) return [];
  const figures = { cost, toHit, damage };
  return [weaponOf({ name: 'Claws', kind, faction, use: 'hand-weapon', look: 'claw', figures })];
}

function chargeOf({ figures: { wakeRange, blastRadius, blastDamage } }: UnitEntry): Charge | null {
  if (!wakeRange || !blastRadius || !blastDamage) return null;
  return {
    wakeRange: fromInches(wakeRange.value),
    radius: fromInches(blastRadius.value),
    damage: blastDamage.value,
  };
}

export function profileOf(model: ArmyModel, catalogue: Catalogue, index: number): Profile {
  const entry = catalogue.units[model.unit]!;
  const { figures } = entry;
  const gear = model.gear.map((id) => catalogue.gear[id]!);
  const total = (figure: 'armor' | 'targeting') =>
    gear.reduce((sum, item) => sum + (item.figures[figure]?.value ?? 0), 0);
  const guns = gear.filter(({ use }) => use === 'gun' || use === 'pistol').map(weaponOf);
  return {
    index,
    entry,
    gear,
    human: entry.faction === 'human',
    cost: modelCost(model, catalogue),
    move: fromInches(figures.move.value),
    hp: figures.hp.value,
    armor: figures.armor.value + total('armor'),
    strength: figures.strength.value,
    leadership: figures.leadership.value,
    targeting: total('targeting'),
    attacks: figures.attacks.value,
    radius: Math.max(1, fromInches(figures.across.value / 2)),
    height: fromInches(figures.height.value),
    guns,
    handWeapons: [...ownAttacks(entry), ...gear.filter(({ use }) => use === 'hand-weapon').map(weaponOf)],
    range: Math.max(0, ...guns.map((gun) => gun.range)),
    charge: chargeOf(entry),
  };
}
