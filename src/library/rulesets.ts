// The rule sets that ship. Nothing else outside their own folders knows one from another.

import type * as z from 'zod';
import type { Pair, Side } from '../core/side';
import type { ArmyKit } from '../engine/army-kit';
import type { Builder } from '../engine/builder';
import type { Game } from '../engine/game';
import type { Manual } from '../engine/manual';
import type { Workshop } from '../engine/workshop';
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
}

interface Shelf {
  game(): Promise<Game>;
  files(): Promise<RulesetFiles>;
  /** The part of `files` that needs none of the rules of play, and so loads quickly. */
  armyReader(): Promise<Pick<RulesetFiles, 'readArmy'>>;
  manual(): Promise<Manual>;
  armies(): Promise<RulesetArmies>;
  builder(): Promise<Builder<Source>>;
  workshop(): Promise<Workshop<Source>>;
}

const RULESETS = {
  insectoid: {
    game: async () => (await import('../rulesets/insectoid/game')).insectoid,
    armies: () => import('../rulesets/insectoid/kit'),
    builder: async () => (await import('../rulesets/insectoid/builder')).builder,
    files: () => import('../rulesets/insectoid/files'),
    armyReader: () => import('../rulesets/insectoid/files/army-report'),
    manual: async () => (await import('../rulesets/insectoid/manual')).manual,
    workshop: async () => (await import('../rulesets/insectoid/workshop')).workshop,
  },
} satisfies Record<string, Shelf>;

export type RulesetId = keyof typeof RULESETS;

export const RULESET_IDS = Object.keys(RULESETS) as RulesetId[];

export const DEFAULT_RULESET: RulesetId = 'insectoid';

export const loadArmyKit = (id: RulesetId): Promise<RulesetArmies> => RULESETS[id].armies();

export const loadBuilder = (id: RulesetId): Promise<Builder<Source>> => RULESETS[id].builder();

export const loadFiles = (id: RulesetId): Promise<RulesetFiles> => RULESETS[id].files();

export const loadArmyReader = (id: RulesetId) => RULESETS[id].armyReader();

export const loadManual = (id = DEFAULT_RULESET): Promise<Manual> => RULESETS[id].manual();

export const loadWorkshop = (id: RulesetId): Promise<Workshop<Source>> => RULESETS[id].workshop();

export async function loadGame(rulesetId: string): Promise<Game> {
  const id = RULESET_IDS.find((known) => known === rulesetId);
  if (!id) throw new Error(unknownName('rule set', rulesetId, RULESET_IDS));
  return RULESETS[id].game();
}
