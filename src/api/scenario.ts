import * as z from 'zod';
import { loadOptions } from '../cli/files';
import type { Game } from '../engine/game';
import { loadScenario as load, type LoadOptions } from '../library/load';
import { loadGame, type Scenario as ReadScenario } from '../library/rulesets';
import type { TextFile } from '../library/text-file';
import { check, given, scenarioOptions } from './options';

/** A preset's name, a file's path, or a file's text with a name for messages to call it by. */
export type Given = string | TextFile;

export interface ScenarioOptions {
  /** A file of `catalogue` and `rulings` overrides, as with `--rules`. */
  readonly rules?: Given;
}

export interface SidesOptions extends ScenarioOptions {
  /** An army or a party to put in the first side, in place of the scenario's own. */
  readonly army?: Given;
  /** Likewise, for the second. */
  readonly against?: Given;
}

const sidesOptions = scenarioOptions.extend({ army: given.optional(), against: given.optional() });

export interface Scenario extends ReadScenario {
  readonly ruleset: string;
}

export const loadOptionsOf = ({ rules }: ScenarioOptions): LoadOptions =>
  typeof rules === 'object' ? { ...loadOptions({}), rules } : loadOptions({ rules });

/** Rejects with a `FileError` if a file is missing or wrong, or an army is illegal. */
export async function loadScenario(file: Given, options: SidesOptions = {}): Promise<Scenario> {
  check('scenario', given, file);
  check('options', sidesOptions, options);
  const {
    game,
    given: _,
    ...scenario
  } = await load(file, {
    ...loadOptionsOf(options),
    armies: [options.army, options.against],
  });
  return scenario;
}

const loaded = z.custom((value) => 'setup' in Object(value), 'Give what `await loadScenario()` gives');

export function gameOf(scenario: Scenario): Promise<Game> {
  check('scenario', loaded, scenario);
  return loadGame(scenario.ruleset);
}
