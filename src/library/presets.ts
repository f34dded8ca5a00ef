// The presets by name. Their text is in `preset-texts`, so that a list of them weighs nothing.

import { findName } from './names';
import { DEFAULT_RULESET, RULESET_IDS, type RulesetId } from './rulesets';

export type PresetKind = 'scenario' | 'army';

export interface Preset {
  readonly name: string;
  readonly kind: PresetKind;
  readonly ruleset: RulesetId;
  readonly path: string;
}

/** The main game's are at the top of `scenarios`, and each other game's in a folder of its name. */
const PRESETS = Object.keys(import.meta.glob('../../scenarios/**/*.yaml', { query: '?raw' })).map(
  (path): Preset => {
    const [, ruleset = DEFAULT_RULESET, army, name] =
      /scenarios\/(?:(?!armies\/)([^/]+)\/)?(armies\/|parties\/)?([^/]+)\.yaml$/.exec(path)!;
    return { name: name!, kind: army ? 'army' : 'scenario', ruleset, path };
  },
);

export const presetNames = (kind: PresetKind, ruleset = DEFAULT_RULESET): string[] =>
  PRESETS.filter((preset) => preset.kind === kind && preset.ruleset === ruleset).map(({ name }) => name);

export const allPresetNames = (kind: PresetKind): string[] =>
  RULESET_IDS.flatMap((id) => presetNames(kind, id));

/** Of either kind, so that one given in the other's place is told apart from a misspelling. */
export const presetCalled = (written: string): Preset | undefined =>
  PRESETS.find(({ name }) => findName(written, [name]));
