export const ORIGINS = ['printed', 'inferred', 'house', 'custom'] as const;

/** Where a figure comes from: the book, a reading of the book, us, or the player's own files. */
export type Origin = (typeof ORIGINS)[number];

export interface Figure<T = number> {
  readonly value: T;
  readonly origin: Origin;
}

export const printed = <T>(value: T): Figure<T> => ({ value, origin: 'printed' });

export const inferred = <T>(value: T): Figure<T> => ({ value, origin: 'inferred' });

export const house = <T>(value: T): Figure<T> => ({ value, origin: 'house' });

export const custom = <T>(value: T): Figure<T> => ({ value, origin: 'custom' });

export const ORIGIN_MEANINGS: Readonly<Record<Origin, string>> = {
  printed: 'Printed in the rules',
  inferred: 'Inferred from what the rules say',
  house: 'House: our own, where the rules give nothing',
  custom: 'Custom: set by a scenario or rules file',
};

/** What is written beside a figure. */
export const originLetter = (origin: Origin): string => origin.charAt(0).toUpperCase();
