// A piece of gear as it is used in battle, in the hundredths that the rules work in.

import type { Handful } from '../../../core/dice';
import { fromInches } from '../../../core/inches';
import { sumBy } from '../../../core/sums';
import type { GearEntry, GearFigures } from '../catalogue/catalogue';

/** On one model or vehicle. Each slot has a bit in `Model.used`. */
export const MOST_GEAR = 10;

export interface Weapon {
  readonly name: string;
  readonly look: string;
  readonly use: GearEntry['use'];
  /** Its place among all that its bearer has. */
  readonly slot: number;
  /** 0 for one that needs contact. */
  readonly range: number;
  readonly toHit: number;
  readonly damage: number;
  readonly beams: Handful | null;
  /** How far its damage rolls over; null for ordinary damage. */
  readonly burst: number | null;
  /** Added to the roll to hit, unless jammed. */
  readonly targeting: number;
  /** Added to the hesitation roll. */
  readonly steadies: number;
  /** Uses in a battle; null for no limit. */
  readonly shots: number | null;
  readonly blast: number;
  readonly scatter: Handful | null;
  readonly perInches: number;
  readonly corrodes: boolean;
}

type Sum = Exclude<keyof GearFigures, 'beams' | 'scatter'>;

export const totalOf = (gear: readonly GearEntry[], figure: Sum): number =>
  sumBy(gear, ({ figures }) => figures[figure]?.value ?? 0);

/** `aids` are the upgrades on it, or its bearer's targeter; `copies` is 2 for a linked pair. */
export function weaponOf(entry: GearEntry, slot: number, aids: readonly GearEntry[], copies = 1): Weapon {
  const { name, look, use, figures } = entry;
  const steadies = totalOf(aids, 'targeting');
  // A targeter is for shooting, and no pulse weapon can be enhanced in any way.
  const aided = use !== 'hand-weapon' && !figures.beams;
  return {
    name: copies > 1 ? `Linked ${name}s` : name,
    look,
    use,
    slot,
    range: fromInches(figures.range?.value ?? 0),
    toHit: figures.toHit?.value ?? 0,
    damage: totalOf([entry], 'damage') * copies + totalOf(aids, 'damage'),
    beams: figures.beams?.value ?? null,
    burst: figures.burst ? fromInches(figures.burst.value) : null,
    targeting: (aided ? steadies : 0) + totalOf([entry], 'guidance'),
    steadies,
    shots: figures.shots?.value ?? null,
    blast: fromInches(figures.blast?.value ?? 0),
    scatter: figures.scatter?.value ?? null,
    perInches: fromInches(figures.perInches?.value ?? 0),
    corrodes: false,
  };
}
