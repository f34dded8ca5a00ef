// Tables by id, as catalogues and the log's words are kept.

export const idsOf = <Id extends string>(things: Readonly<Record<Id, unknown>>) =>
  Object.keys(things) as Id[];

/** "Farm Cat" gives `farm-cat`. */
export const idOf = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, '-');

export const recordOf = <Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

export const mapped = <T, U>(
  things: Readonly<Record<string, T>>,
  change: (thing: T, key: string) => U,
): Record<string, U> => recordOf(Object.keys(things), (key) => change(things[key]!, key));

/** For a key from a player's file, which may be `constructor`. */
export const lookUp = <T>(things: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(things, key) ? things[key] : undefined;

/** Works a thing out once for each key, and forgets it with the key. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

/** The first of equals. */
export const bestOf = <T>(things: readonly T[], worth: (thing: T) => number): T =>
  things.reduce((best, thing) => (worth(thing) > worth(best) ? thing : best));
