// Every length in the engine is a whole number of hundredths, so that all machines agree on it.

export const INCH = 100;

export const fromInches = (inches: number): number => Math.round(inches * INCH);

export const toInches = (length: number): number => length / INCH;

/** Rounds up, so that a length just past a limit never reads as the limit itself. */
export const formatLength = (length: number, symbol = '"'): string =>
  `${toInches(Math.ceil(length))}${symbol}`;
