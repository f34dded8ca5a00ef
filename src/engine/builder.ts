// What a rule set tells the army builder, so that one screen can edit the lists of any game.
// No army is ever changed: whatever can be done to one is handed over as the army that would result.

import type { Dice } from '../core/dice';
import type { Pair } from '../core/side';
import type { Card } from './game';
import type { Named } from './workshop';

/** A part of a list and one of its entries, by their places on the sheet. */
export type Place = readonly [part: number, entry: number];

/** `at` is where the thing that was added or moved now stands. */
export interface Change<Army = unknown> {
  readonly army: Army;
  readonly at?: Place;
}

/** A change, or the sentence that says why it cannot be made. */
export type Step<Army = unknown> = Change<Army> | { readonly refusal: string };

export interface Option<Army = unknown> {
  readonly name: string;
  readonly cost: number;
  /** Its figures in brief. */
  readonly detail: string;
  /** How many the entry has already. */
  readonly held: number;
  /** Takes it or, if it is held, gives one up. */
  readonly toggled: Step<Army>;
  /** Takes a further one, where that is allowed. */
  readonly again: Change<Army> | null;
}

export interface OptionGroup<Army = unknown> {
  readonly title: string;
  readonly options: readonly Option<Army>[];
}

/** Models that are alike, a vehicle's hull, or something fitted to it. Whatever it cannot do is left out. */
export interface Entry<Army = unknown> {
  readonly name: string;
  /** What it carries, and whatever else sets it apart. */
  readonly extras: readonly string[];
  /** Its picture, if it is a model. */
  readonly art: string | null;
  readonly count: number;
  /** Of them all. */
  readonly cost: number;
  card(): Card;
  options(): OptionGroup<Army>[];
  readonly more?: () => Step<Army>;
  readonly fewer?: () => Step<Army>;
  readonly removed?: () => Step<Army>;
  /** One more as an entry of its own, to be given other options. */
  readonly copied?: () => Step<Army>;
  /** The same, with one of those already there. */
  readonly split?: () => Step<Army>;
  /** To a part that `takesModels` or, with null, to a new one. */
  readonly moved?: (to: number | null, count: number) => Step<Army>;
}

/** A squad or a vehicle. */
export interface Part<Army = unknown> {
  /** What it is called until it is given a `name`. */
  readonly title: string;
  readonly name: string | null;
  readonly cost: number;
  readonly takesModels: boolean;
  readonly entries: readonly Entry<Army>[];
  /** The entries that each get a card on a roster. */
  readonly carded: readonly Entry<Army>[];
  readonly problems: readonly string[];
  renamed(name: string | null): Change<Army>;
  copied(): Change<Army>;
  removed(): Change<Army>;
}

export interface Heading {
  readonly name: string;
  readonly faction: string;
  readonly budget: number | null;
}

export interface Sheet<Army = unknown> extends Heading {
  readonly cost: number;
  readonly models: number;
  /** Those of `models` that ride in vehicles, and so never stand on the table. */
  readonly crew: number;
  readonly parts: readonly Part<Army>[];
  /** Those that are no one part's. */
  readonly problems: readonly string[];
  /** It could be fought with, limits aside. */
  readonly playable: boolean;
}

/** Something that can be added to a list in one step. */
export interface Recruit<Army = unknown> {
  readonly name: string;
  /** The heading that it is listed under. */
  readonly group: string;
  readonly art: string;
  /** What it comes with. */
  readonly extras: readonly string[];
  readonly cost: number;
  /** Joins that part if it can, and otherwise begins a new one. */
  added(to: number | null): Change<Army>;
}

/** `setup` gives the figures that a list is judged by. `Source` is a file, as the library hands it over. */
export interface Builder<Source = never, Setup = unknown, Army = unknown> {
  readonly factions: readonly Named[];
  blank(faction: string): Army;
  /** As the army file reader, but a list may be empty. */
  read(source: Source, setup: Setup): Army;
  headed(army: Army, heading: Heading): Army;
  sheetOf(army: Army, setup: Setup): Sheet<Army>;
  recruitsOf(army: Army, setup: Setup): Recruit<Army>[];
  /** With as much of `points` spent as can legally be. */
  filled(army: Army, setup: Setup, points: number, dice: Dice): Army;
  /** An even fight on a scenario's table. */
  battleOf(table: Setup, armies: Pair<Army>): Setup;
}
