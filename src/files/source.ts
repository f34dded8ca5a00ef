import * as z from 'zod';

/** A part of a player's file, as the library hands it over. Spelling and line numbers are its business. */
export interface Source {
  /** It is a set of `key: value` pairs. */
  readonly hasKeys: boolean;
  has(key: string): boolean;
  at(...path: readonly PropertyKey[]): Source;
  /** Each key as an id, with what stands under it. */
  entries(known: readonly string[]): [string, Source][];
  /** Keys that the schema lacks are errors. Whatever it leaves as `unknown` is for a later `read`. */
  read<T>(schema: z.ZodType<T>): T;
  /** Goes on past an item that has a fault, and throws them all together. */
  checkEach<Item>(items: readonly Item[], check: (item: Item) => void): void;
  /** The army that is written here, or that this names. */
  army(): Source;
  /** The one that was written or named here, if another has been put in its place. */
  replacedArmy(): Source | undefined;
  /** The same, in a game whose lengths end in this symbol and not in an inch mark. */
  measuredIn(symbol: string): Source;
  error(reason: string): Error;
  /** Its key is none of `names`. */
  unknown(what: string, names: readonly string[], advice?: string): Error;
}

/** A part that is read by itself, since what it may say depends on the rest. */
export const readLater = z.unknown().optional();

/** The keys that give each kind of file away. */
const TELLTALES = {
  'an army': ['squads', 'vehicles', 'members'],
  'a scenario': ['sides'],
  'a saved battle': ['steps'],
};

export function refuseOtherKinds(source: Source, wanted: keyof typeof TELLTALES | 'a rules file'): void {
  const kind = Object.entries(TELLTALES).filter(([, keys]) => keys.some((key) => source.has(key)));
  if (kind[0] && !kind.some(([name]) => name === wanted)) {
    throw source.error(`This is ${kind[0][0]}, and ${wanted} is wanted.`);
  }
}
