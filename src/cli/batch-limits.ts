// What a batch may ask for, on the command line and through the API alike.

import type { Length } from '../lab/length';
import { USUAL } from '../lab/usual';

export const MOST_BATTLES = 1_000_000_000;

/** Leaves room above it for the seeds of the largest batch. */
export const LARGEST_SEED = 9_000_000_000_000_000;

/** In percentage points. */
export const MARGINS = { least: 0.05, most: 50 };

export interface LengthOptions {
  readonly battles?: number;
  /** In percentage points. */
  readonly margin?: number;
}

export const lengthOf = ({ battles, margin = 100 * USUAL.margin }: LengthOptions): Length =>
  battles === undefined ? { margin: margin / 100 } : { battles };
