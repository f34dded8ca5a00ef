// A power as it is used in battle, in the hundredths that the rules work in.

import type { Handful } from '../../../core/dice';
import { fromInches } from '../../../core/inches';
import type { Catalogue, Faction } from '../catalogue/catalogue';
import type { MechanismId } from '../catalogue/powers';
import type { Profile } from './profile';

export interface Power {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly faction: Faction | 'both';
  readonly mechanism: MechanismId;
  /** Infinity if it has none. */
  readonly range: number;
  readonly damage: number;
  readonly mystoidDamage: number;
  readonly hp: number;
  readonly strength: number;
  readonly toHit: number;
  readonly die: number;
  readonly radius: number | null;
  readonly summons: { readonly profile: Profile; readonly creatures: Handful } | null;
}

export function powerOf(id: string, catalogue: Catalogue, profileOf: (unit: string) => Profile): Power {
  const { name, kind, faction, mechanism, summons, figures } = catalogue.powers[id]!;
  return {
    id,
    name,
    kind,
    faction,
    mechanism,
    range: figures.range ? fromInches(figures.range.value) : Infinity,
    damage: figures.damage?.value ?? 0,
    mystoidDamage: figures.mystoidDamage?.value ?? 0,
    hp: figures.hp?.value ?? 0,
    strength: figures.strength?.value ?? 0,
    toHit: figures.toHit?.value ?? 0,
    die: (figures.die ?? catalogue.general.die).value,
    radius: figures.radius ? fromInches(figures.radius.value) : null,
    summons:
      summons !== null && figures.creatures
        ? { profile: profileOf(summons), creatures: figures.creatures.value }
        : null,
  };
}
