// What each power does, in words for a card, the maker and the manual.

import { formatLength } from '../../../core/inches';
import { formatThrow, timesThrow } from '../../../encounter/throws';
import type { Bought } from '../army/build';
import type { Catalogue } from '../catalogue/standard';
import { fromMetres, METRES } from '../state/state';

export const metres = (length: number): string => formatLength(fromMetres(length), METRES);

export const tidy = (amount: number): number => Number(amount.toFixed(2));

/** What a power does at its grade. */
export function effectOf({ kind, grade, figures }: Bought, { general }: Catalogue): string {
  const gain = tidy(grade * (figures.gain?.value ?? 0));
  const once = figures.damage ? formatThrow(figures.damage.value) : '';
  const dose = figures.damage ? formatThrow(timesThrow(figures.damage.value, grade)) : '';
  const range = metres(general.range.value);
  switch (kind) {
    case 'armor':
      return `Adds ${gain} to ARMV.`;
    case 'scurry':
      return `Adds ${gain} m to its move.`;
    case 'fly':
      return `Flies at ${gain} km/h. After an hour it must rest and eat ${general.mass.value} g, its own weight.`;
    case 'sting':
      return `Does ${once}, and carries one poison.`;
    case 'bite':
      return `Does ${once}.`;
    case 'strength':
      return `Multiplies its load by ${gain}.`;
    case 'leap':
      return `Leaps ${gain} times its length.`;
    case 'swim':
      return `Swims ${gain} m a round.`;
    case 'burn':
    case 'acid':
      return `A poison that does ${dose}, by sting or sprayed ${range}, or eats through ${gain} g of anything.`;
    case 'odor':
      return `A poison, by sting or within ${range}, that costs its victim an action if it beats RSIL.`;
    case 'coagulant':
    case 'anaphylaxis':
      return `A poison that adds ${dose} to a sting.`;
    case 'pheromone':
      return `Gives a bug within ${range} an order of one word, or heals an unconscious friend.`;
    case 'pheromone-range':
      return `Its orders carry ${gain} m further.`;
    case 'call-swarm':
      return `Calls ${formatThrow(timesThrow(figures.helpers!.value, grade))} small bugs to fight for it.`;
    case 'camouflage':
      return 'While it keeps still, only a critical finds it.';
  }
}
