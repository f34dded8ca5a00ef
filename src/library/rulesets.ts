// The rule sets that ship. Nothing else outside their own folders knows one from another.

import type * as z from 'zod';
import type { Pair } from '../core/side';
import type { Game } from '../engine/game';
import type { Manual } from '../engine/manual';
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
  readonly problems: readonly string[];
  /** It could be fought with the limits off. */
  readonly playable: boolean;
}

/** How a rule set reads its files. `rules` is a file of overrides, which has the last word. */
export interface RulesetFiles {
  readArmy(source: Source, rules: Source | undefined): ArmyReport;
  /** The scenario, or all that is illegal about its armies. */
  readScenario(source: Source, rules: Source | undefined): Scenario | Illegal;
  /** What a battle file may hold. */
  readonly storedSetup: z.ZodType;
  readonly storedCommand: z.ZodType;
}

interface Shelf {
  game(): Promise<Game>;
  files(): Promise<RulesetFiles>;
  manual(): Promise<Manual>;
}

const RULESETS = {
  insectoid: {
    game: async () => (await import('../rulesets/insectoid/game')).insectoid,
    files: () => import('../rulesets/insectoid/files'),
    manual: async () => (await import('../rulesets/insectoid/manual')).manual,
  },
} satisfies Record<string, Shelf>;

export type RulesetId = keyof typeof RULESETS;

export const RULESET_IDS = Object.keys(RULESETS) as RulesetId[];

export const DEFAULT_RULESET: RulesetId = 'insectoid';

export const loadFiles = (id: RulesetId): Promise<RulesetFiles> => RULESETS[id].files();

export const loadManual = (id = DEFAULT_RULESET): Promise<Manual> => RULESETS[id].manual();

export async function loadGame(rulesetId: string): Promise<Game> {
  const id = RULESET_IDS.find((known) => known === rulesetId);
  if (!id) throw new Error(unknownName('rule set', rulesetId, RULESET_IDS));
  return RULESETS[id].game();
}
