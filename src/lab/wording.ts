import type { Interval } from './statistics';

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const percentRange = ([low, high]: Interval): string => `${percent(low)} to ${percent(high)}`;

/** A difference between two scores, in percentage points. */
export const swing = (share: number): string => `${share < 0 ? '−' : '+'}${Math.abs(100 * share).toFixed(1)}`;
