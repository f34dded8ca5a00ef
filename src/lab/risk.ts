// The chance that a party loses a character, and that it is lost altogether.

import type { Losses } from '../table/scene';
import type { Interval } from './statistics';
import { percent, percentRange } from './wording';

/** Losing at least one character, and losing them all. */
export const PERILS = ['character', 'party'] as const;

export type Peril = (typeof PERILS)[number];

export type ByPeril<T> = Readonly<Record<Peril, T>>;

/** With its 95% interval. */
export interface Risk {
  readonly chance: number;
  readonly interval: Interval;
}

export type Risks = ByPeril<Risk>;

export const byPeril = <T>(make: (peril: Peril) => T): ByPeril<T> => ({
  character: make('character'),
  party: make('party'),
});

export const befell = (peril: Peril, losses: Losses): boolean =>
  peril === 'party' ? losses === 'all' : losses !== 'none';

export const PERIL_WORDS: ByPeril<string> = { character: 'Loses a character', party: 'Loses the party' };

export const riskWords = ({ chance, interval }: Risk): string =>
  `${percent(chance)} (${percentRange(interval)})`;

export const risksSentence = (name: string, { character, party }: Risks): string =>
  `For ${name}, the chance of losing a character is ${riskWords(character)}, and of losing the party ${riskWords(party)}.`;
