// Armies and scenarios, from a preset, a path or a file's text.

import * as z from 'zod';
import type { Game } from '../engine/game';
import { FileError, IllegalArmyError } from './file-error';
import type { PresetKind } from './presets';
import {
  DEFAULT_RULESET,
  loadFiles,
  loadGame,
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
  /** Without it, a name can only be a preset's. */
  readonly readPath?: ReadPath;
}

export interface LoadedScenario extends Scenario {
  readonly ruleset: RulesetId;
  readonly game: Game;
}

export interface LoadedArmy extends ArmyReport {
  readonly ruleset: RulesetId;
}

const ruleset = z.enum(RULESET_IDS).default(DEFAULT_RULESET);

function open(kind: PresetKind, given: string | TextFile, { rules, readPath }: LoadOptions) {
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
  const scenario = (await loadFiles(id)).readScenario(source, rules);
  if ('problems' in scenario) throw new IllegalArmyError(source.file, scenario.problems, scenario.playable);
  return { ...scenario, ruleset: id, game: await loadGame(id) };
}

export async function loadArmy(given: string | TextFile, options: LoadOptions = {}): Promise<LoadedArmy> {
  const { source, id, rules } = open('army', given, options);
  return { ...(await loadFiles(id)).readArmy(source, rules), ruleset: id };
}
