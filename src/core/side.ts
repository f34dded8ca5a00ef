export type Side = 0 | 1;

/** One value for each side. */
export type Pair<T> = [T, T];

export const SIDES: readonly Side[] = [0, 1];

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const bothSides = <T>(make: (side: Side) => T): Pair<T> => [make(0), make(1)];
