import fc from 'fast-check';

/** Set these to search further than the quick, repeatable run does. */
const SEED = Number(process.env.PROPERTY_SEED ?? 1998);
const EFFORT = Number(process.env.PROPERTY_EFFORT ?? 1);

/** Shrinking a whole battle is slow, so it waits for PROPERTY_SHRINK=1. */
const effort = (runs: number) => ({
  seed: SEED,
  numRuns: runs * EFFORT,
  endOnFailure: !process.env.PROPERTY_SHRINK,
});

/** Checks a property on seeded cases. */
export function forAll<T>(cases: fc.Arbitrary<T>, runs: number, holds: (value: T) => void): void {
  fc.assert(
    fc.property(cases, (value) => void holds(value)),
    effort(runs),
  );
}

export const forAllAsync = <T>(cases: fc.Arbitrary<T>, runs: number, holds: (value: T) => Promise<void>) =>
  fc.assert(fc.asyncProperty(cases, holds), effort(runs));

/** Evenly spread, where fast-check by itself would favour the ends. */
export const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
