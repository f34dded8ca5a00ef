// The rule sets that ship. Nothing else outside their own folders knows one from another.

import type * as z from 'zod';
import type { Pair, Side } from '../core/side';
import type { ArmyKit } from '../engine/army-kit';
import type { Builder } from '../engine/builder';
import type { Game } from '../engine/game';
import type { Maker } from '../engine/maker';
import type { Manual } from '../engine/manual';
import type { Workshop } from '../engine/workshop';
import { FileError } from './file-error';
import { unknownName } from './names';
import type { Source } from './source';

/** A squad or a vehicle, and what it is made of. */
export interface RosterLine {
  readonly title: string;
  readonly points: number;
  readonly parts: readonly string[];
}

export interface ArmyReport {
  readonly name: string;
  readonly faction: string;
  readonly points: number;
  /** What it may cost, if the file says. */
  readonly budget: number | null;
  readonly models: number;
  readonly roster: readonly RosterLine[];
  readonly problems: readonly string[];
}

export interface Scenario {
  /** The table, armies and figures, as the rule set keeps them. */
  readonly setup: unknown;
  readonly title: string;
  readonly briefing: string;
  /** Their names. */
  readonly armies: Pair<string>;
  readonly points: Pair<number>;
}

export interface Illegal {
  readonly problems: readonly { readonly side: Side; readonly army: string; readonly text: string }[];
  /** It could be fought with the limits off. */
  readonly playable: boolean;
}

/** How a rule set reads its files. `rules` is a file of overrides, which has the last word. */
export interface RulesetFiles {
  readArmy(source: Source, rules: Source | undefined): ArmyReport;
  /** The scenario, or all that is illegal about its armies. `lenient` skips the limits, whatever it says. */
  readScenario(source: Source, rules: Source | undefined, lenient?: boolean): Scenario | Illegal;
  /** Throws the faults of a rules file, read by itself. */
  checkRules(source: Source): void;
  /** What a battle file may hold. */
  readonly storedSetup: z.ZodType;
  readonly storedCommand: z.ZodType;
}

/** What the lab needs of a rule set. */
export interface RulesetArmies {
  readonly kit: ArmyKit;
  /** An army file, under the figures of a set-up. */
  readArmyFor(setup: unknown, source: Source): unknown;
  /** A set-up under the `catalogue` and `rulings` of a file. */
  revised(setup: unknown, source: Source): unknown;
  /** The entries of the catalogue that are no wares, each with what it is instead, such as "a drive". */
  nonWaresOf?(setup: unknown): { id: string; name: string; what: string }[];
}

/** Each part is loaded when it is wanted. A game of armies has a builder and a workshop; one of characters, a maker. */
export interface Shelf {
  readonly title: string;
  game(): Promise<Game>;
  files(): Promise<RulesetFiles>;
  /** The part of `files` that needs none of the rules of play, if that loads more quickly. */
  armyReader?(): Promise<Pick<RulesetFiles, 'readArmy'>>;
  manual(): Promise<Manual>;
  armies(): Promise<RulesetArmies>;
  builder?(): Promise<Builder<Source>>;
  workshop?(): Promise<Workshop<Source>>;
  maker?(): Promise<Maker>;
}

/** The name of its file in `shelves`. */
export type RulesetId = string;

export const DEFAULT_RULESET: RulesetId = 'insectoid';

const SHELVES = new Map(
  Object.entries(import.meta.glob<Shelf>('./shelves/*.ts', { import: 'shelf', eager: true })).map(
    ([path, shelf]) => [path.replace(/^.*\/|\.ts$/g, ''), shelf],
  ),
);

export const RULESET_IDS = [...new Set([DEFAULT_RULESET, ...SHELVES.keys()])];

export function shelfOf(id: RulesetId): Shelf {
  const shelf = SHELVES.get(id);
  if (!shelf) throw new Error(unknownName('rule set', id, RULESET_IDS));
  return shelf;
}

/** Its sides are parties of characters, and not armies bought with points. */
export const hasParties = (id: RulesetId): boolean => !shelfOf(id).builder;

const lacking = (id: RulesetId, part: string): Promise<never> =>
  Promise.reject(new FileError(shelfOf(id).title, null, `This game has no ${part}.`));

export const loadGame = async (id: RulesetId): Promise<Game> => shelfOf(id).game();

export const loadFiles = (id: RulesetId): Promise<RulesetFiles> => shelfOf(id).files();

export const loadArmyReader = (id: RulesetId) => shelfOf(id).armyReader?.() ?? loadFiles(id);

export const loadArmyKit = (id: RulesetId): Promise<RulesetArmies> => shelfOf(id).armies();

export const loadManual = (id = DEFAULT_RULESET): Promise<Manual> => shelfOf(id).manual();

export const loadBuilder = (id: RulesetId) => shelfOf(id).builder?.() ?? lacking(id, 'army builder');

export const loadWorkshop = (id: RulesetId) => shelfOf(id).workshop?.() ?? lacking(id, 'Workshop');

export const loadMaker = (id: RulesetId) => shelfOf(id).maker?.() ?? lacking(id, 'character maker');
