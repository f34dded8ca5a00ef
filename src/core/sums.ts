export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const sumBy = <T>(things: readonly T[], valueOf: (thing: T, index: number) => number): number =>
  things.reduce((sum, thing, index) => sum + valueOf(thing, index), 0);

export const averageOf = (values: readonly number[]): number => sumOf(values) / values.length;
