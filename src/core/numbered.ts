/** Numbers each name that comes more than once, so that a log can tell them apart. */
export function numbered<T extends { name: string }>(things: readonly T[]): T[] {
  const totals = new Map<string, number>();
  const counted = things.map((thing) => {
    const number = (totals.get(thing.name) ?? 0) + 1;
    totals.set(thing.name, number);
    return { thing, number };
  });
  return counted.map(({ thing, number }) =>
    totals.get(thing.name) === 1 ? thing : { ...thing, name: `${thing.name} ${number}` },
  );
}
