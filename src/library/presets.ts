import { findName } from './names';
import { DEFAULT_RULESET, RULESET_IDS } from './rulesets';
import type { TextFile } from './text-file';

export type PresetKind = 'scenario' | 'army';

interface Preset extends TextFile {
  readonly kind: PresetKind;
  readonly ruleset: string;
}

/** The main game's are at the top of `scenarios`, and each other game's in a folder of its name. */
const PRESETS = Object.entries(
  import.meta.glob<string>('../../scenarios/**/*.yaml', { query: '?raw', import: 'default', eager: true }),
).map(([path, text]): Preset => {
  const [, ruleset = DEFAULT_RULESET, army, name] =
    /scenarios\/(?:(?!armies\/)([^/]+)\/)?(armies\/|parties\/)?([^/]+)\.yaml$/.exec(path)!;
  return { name: name!, text, kind: army ? 'army' : 'scenario', ruleset };
});

export const presetNames = (kind: PresetKind, ruleset = DEFAULT_RULESET): string[] =>
  PRESETS.filter((preset) => preset.kind === kind && preset.ruleset === ruleset).map(({ name }) => name);

export const allPresetNames = (kind: PresetKind): string[] =>
  RULESET_IDS.flatMap((id) => presetNames(kind, id));

/** Of either kind, so that one given in the other's place is told apart from a misspelling. */
export const findPreset = (written: string): TextFile | undefined =>
  PRESETS.find(({ name }) => findName(written, [name]));
