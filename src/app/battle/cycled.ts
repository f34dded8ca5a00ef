/** The item `step` places on from the current one, round and round; with none current, the first or the last. */
export function cycled<T>(items: readonly T[], current: T | null | undefined, step: number): T | undefined {
  const at = items.findIndex((item) => item === current);
  return items.at(at < 0 ? Math.min(0, step) : (at + step) % items.length);
}
