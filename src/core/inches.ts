// Every length in the engine is a whole number of hundredths, so that all machines agree on it.

export const INCH = 100;

export const fromInches = (inches: number): number => Math.round(inches * INCH);

export const toInches = (length: number): number => length / INCH;

/** How a game writes a length. A table unit is an inch, or whatever stands in for one. */
export interface Measure {
  /** What follows a length, such as ` m`. */
  readonly symbol: string;
  /** How many of those a table unit is. */
  readonly scale: number;
}

export const INCHES: Measure = { symbol: '"', scale: 1 };

/** Rounds up, so that a length just past a limit never reads as the limit itself. */
export const formatLength = (length: number, { symbol, scale } = INCHES): string =>
  `${toInches(Math.ceil(length * scale - 1e-9) + 0)}${symbol}`;
