// What a game of characters says about its files.

import type * as z from 'zod';
import type { Figure, Origin } from '../../engine/figure';
import type { Entry } from '../../files/entries';
import type { Setup } from '../play/state';
import type { Throw } from '../throws';
import type { FigureKind } from './figure-kinds';

export type Figures = Readonly<Partial<Record<string, Figure<number | Throw>>>>;

/** `general` holds figures, and each other key a section of entries by id. */
export interface Catalogue {
  readonly general: Figures;
}

export interface Section {
  /** What one entry is called, such as `species`. */
  readonly what: string;
  /** Every figure that an entry may have. */
  readonly figures: Readonly<Record<string, FigureKind>>;
  /** An entry's other keys, which a file may set too. A stored entry must have them all. */
  readonly choices?: Readonly<Record<string, z.ZodType>>;
}

export interface Ruling {
  readonly label: string;
  readonly standard: boolean;
  readonly origin: Origin;
}

/** The figures and rulings in force. */
export type Judged<S extends Setup> = Pick<S, 'catalogue' | 'rulings'>;

export type PartyOf<S extends Setup> = S['parties'][0];

export type MemberOf<S extends Setup> = PartyOf<S>['members'][number];

export interface Rulebook<S extends Setup> {
  readonly catalogue: S['catalogue'] & Catalogue;
  readonly general: Section['figures'];
  readonly sections: Readonly<Record<string, Section>>;
  readonly rulings: Readonly<Record<keyof S['rulings'], Ruling>>;
  /** The scenarios whose tables the lab uses unless one is named. */
  readonly tables: readonly string[];
  /**
   * A party, from `partyEntry`. It reads files, checks battle files and is what is exported, so it transforms nothing,
   * and is built of objects, lists, enums, numbers, booleans and text alone. Whatever it accepts can be played.
   */
  party(catalogue: S['catalogue']): z.ZodType<PartyOf<S>>;
  /** The ids of the catalogue's entries that a line rests on without naming them. */
  implied?(member: MemberOf<S>, rules: Judged<S>): readonly string[];
  /** All that the rules do not allow in one character, a sentence each. */
  problemsOf(member: MemberOf<S>, rules: Judged<S>): string[];
  /** One of it: its name if it has none, its points, and its make-up in a few phrases. */
  describe(
    member: MemberOf<S>,
    rules: Judged<S>,
  ): { readonly kind: string; readonly cost: number; readonly parts: readonly string[] };
}

export const entriesIn = (catalogue: object, section: string): [string, Entry & { figures: Figures }][] =>
  Object.entries((catalogue as Record<string, Record<string, Entry & { figures: Figures }>>)[section]!);
