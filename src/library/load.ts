// Armies and scenarios, from a preset, a path or a file's text.

import * as z from 'zod';
import type { Game } from '../engine/game';
import { FileError, IllegalArmyError } from './file-error';
import type { PresetKind } from './presets';
import {
  DEFAULT_RULESET,
  loadArmyReader,
  loadFiles,
  loadGame,
  loadWorkshop,
  RULESET_IDS,
  type ArmyReport,
  type RulesetId,
  type Scenario,
} from './rulesets';
import { Source } from './source';
import type { ReadPath, TextFile } from './text-file';

export interface LoadOptions {
  /** A file of `catalogue` and `rulings` overrides. */
  readonly rules?: TextFile;
  /** Lets illegal armies fight, as `limits: false` does. */
  readonly lenient?: boolean;
  /** Without it, a name can only be a preset's. */
  readonly readPath?: ReadPath;
}

export interface LoadedScenario extends Scenario {
  readonly ruleset: RulesetId;
  readonly game: Game;
  /** What it was read from. */
  readonly given: string | TextFile;
}

export interface LoadedArmy extends ArmyReport {
  readonly ruleset: RulesetId;
}

const ruleset = z.enum(RULESET_IDS).default(DEFAULT_RULESET);

export function open(kind: PresetKind, given: string | TextFile, { rules, readPath }: LoadOptions = {}) {
  const source =
    typeof given === 'string' ? Source.find(kind, given, readPath) : Source.parse(given, readPath);
  if (typeof source === 'string') throw new FileError(given as string, null, source);
  return { source, id: source.at('ruleset').read(ruleset), rules: rules && Source.parse(rules) };
}

export async function loadScenario(
  given: string | TextFile,
  options: LoadOptions = {},
): Promise<LoadedScenario> {
  const { source, id, rules } = open('scenario', given, options);
  const scenario = (await loadFiles(id)).readScenario(source, rules, options.lenient);
  if ('problems' in scenario) {
    const problems = scenario.problems.map(({ army, text }) => `${army}: ${text}`);
    throw new IllegalArmyError(source.file, problems, scenario.playable);
  }
  return { ...scenario, ruleset: id, game: await loadGame(id), given };
}

export async function loadArmy(given: string | TextFile, options: LoadOptions = {}): Promise<LoadedArmy> {
  const { source, id, rules } = open('army', given, options);
  return { ...(await loadArmyReader(id)).readArmy(source, rules), ruleset: id };
}

/** What a YAML file is meant as. One that gives no sign is left for the scenario reader to refuse. */
export function kindOf(file: TextFile): PresetKind | 'rules' {
  const source = Source.parse(file);
  if (source.has('sides')) return 'scenario';
  if (source.has('faction')) return 'army';
  return source.has('catalogue') || source.has('rulings') ? 'rules' : 'scenario';
}

/** Throws the first fault of a rules file, read by itself. */
export async function checkRules(file: TextFile): Promise<void> {
  const source = Source.parse(file);
  (await loadWorkshop(source.at('ruleset').read(ruleset))).rulebookOf(source);
}
