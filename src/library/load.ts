// Armies and scenarios, from a preset, a path or a file's text.

import { SIDES } from '../core/side';
import { headed } from '../core/words';
import type { Game } from '../engine/game';
import { FileError, IllegalArmyError } from './file-error';
import { findFile, type Search } from './find-file';
import { fetchPresets } from './preset-texts';
import { presetCalled, type PresetKind } from './presets';
import {
  DEFAULT_RULESET,
  loadArmyReader,
  loadFiles,
  loadGame,
  hasParties,
  type ArmyReport,
  type RulesetId,
  type Scenario,
} from './rulesets';
import { Source, type StandIns } from './source';
import type { TextFile } from './text-file';

export interface LoadOptions extends Search {
  /** A file of `catalogue` and `rulings` overrides. */
  readonly rules?: TextFile;
  /** In place of `rules`: a file that bears on its own game alone, where it also lets illegal armies fight. */
  readonly inForce?: TextFile | null;
  /** Presets or files to field in place of a scenario's own armies. */
  readonly armies?: StandIns<string | TextFile>;
  /** Lets illegal armies fight, as `limits: false` does. */
  readonly lenient?: boolean;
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

/** The game of an army, a party, a scenario or a rules file. */
export const gameOf = (file: TextFile): RulesetId => Source.parse(file).ruleset ?? DEFAULT_RULESET;

/** The file, if it is for this game. */
export const rulesFor = (id: RulesetId, file: TextFile | null | undefined): TextFile | undefined =>
  file && gameOf(file) === id ? file : undefined;

/** For a preset of a game that is in use already; `reach` takes any. */
export function open(kind: PresetKind, given: string | TextFile, search: Search = {}) {
  const found = typeof given === 'string' ? findFile(kind, given, search) : { ...search, file: given };
  if (typeof found === 'string') throw new FileError(given as string, null, found);
  const source = Source.parse(found.file, found.readPath);
  return { source, id: source.ruleset ?? DEFAULT_RULESET };
}

/** Opens it, with its game's presets fetched. */
export async function reach(kind: PresetKind, given: string | TextFile, search?: Search) {
  const preset = typeof given === 'string' && presetCalled(given);
  if (preset) await fetchPresets(preset.ruleset);
  const opened = open(kind, given, search);
  await fetchPresets(opened.id);
  return opened;
}

/** A party that stands by itself must say what game it is for, and so must a scenario of parties. */
export function checkSigned(source: Source): void {
  const armies = [source, ...SIDES.map((side) => source.at('sides', side, 'army'))];
  if (!source.ruleset && armies.some((army) => army.has('members'))) throw source.unsigned();
}

function rulesIn(id: RulesetId, { rules, inForce, lenient }: LoadOptions) {
  const standing = rulesFor(id, inForce);
  const file = rules ?? standing;
  // New costs would put most presets over their budgets, so the army limits give way to rules in force.
  return { rules: file && Source.parse(file).within(id), lenient: lenient ?? standing !== undefined };
}

export async function loadScenario(
  given: string | TextFile,
  options: LoadOptions = {},
): Promise<LoadedScenario> {
  const { source, id } = await reach('scenario', given, options);
  checkSigned(source);
  const { rules, lenient } = rulesIn(id, options);
  const standIns = await Promise.all(
    (options.armies ?? []).map(async (army) =>
      army === undefined ? army : (await reach('army', army, { ...options, ruleset: id })).source,
    ),
  );
  const scenario = (await loadFiles(id)).readScenario(source.withArmies(standIns), rules, lenient);
  if ('problems' in scenario) {
    const problems = scenario.problems.map(({ army, text }) => headed(army, text));
    const { file } = standIns[scenario.problems[0]!.side] ?? source;
    throw new IllegalArmyError(file, problems, scenario.playable, hasParties(id));
  }
  return { ...scenario, ruleset: id, game: await loadGame(id), given };
}

export async function loadArmy(given: string | TextFile, options: LoadOptions = {}): Promise<LoadedArmy> {
  const { source, id } = await reach('army', given, options);
  checkSigned(source);
  return { ...(await loadArmyReader(id)).readArmy(source, rulesIn(id, options).rules), ruleset: id };
}

/** What a YAML file is meant as. One that gives no sign is left for the scenario reader to refuse. */
export function kindOf(file: TextFile): PresetKind | 'rules' {
  const source = Source.parse(file);
  if (source.has('sides')) return 'scenario';
  if (source.has('faction') || source.has('members')) return 'army';
  return source.has('catalogue') || source.has('rulings') ? 'rules' : 'scenario';
}

/** Throws the faults of a rules file, read by itself. */
export async function checkRules(file: TextFile): Promise<void> {
  const source = Source.parse(file);
  (await loadFiles(source.ruleset ?? DEFAULT_RULESET)).checkRules(source);
}
