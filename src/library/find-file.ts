// What a player means by a name: the file at that path or, failing that, the preset.

import { quote, unknownName } from './names';
import { findPreset } from './preset-texts';
import { allPresetNames, presetNames, type PresetKind } from './presets';
import type { RulesetId } from './rulesets';
import { lastPartOf, type ReadPath, type TextFile } from './text-file';
import { BACKSLASH_ADVICE } from './yaml-syntax';

export interface Search {
  /** Without it, a name can only be a preset's. */
  readonly readPath?: ReadPath;
  /** The game in hand, whose presets alone are offered for a misspelt name. */
  readonly ruleset?: RulesetId;
  /** The file that names it. */
  readonly from?: string;
}

/** The file, with the way to follow any paths in it; otherwise why there is none. */
export function findFile(
  kind: PresetKind,
  reference: string,
  { readPath, ruleset, from }: Search,
): { file: TextFile; readPath?: ReadPath } | string {
  const file = readPath?.(reference, from);
  if (file && typeof file !== 'string') return { file, readPath };
  const preset = findPreset(reference);
  if (preset) return { file: preset };
  if (file) return file;
  // In double quotes, the `\b` of `armies\brood.yaml` has become a control character.
  if (/\p{Cc}/u.test(reference)) return BACKSLASH_ADVICE;
  if (/[./\\]/.test(reference))
    return readPath
      ? 'There is no such file.'
      : `Add ${quote(lastPartOf(reference))}: choose or drop it together with this file.`;
  const names = ruleset ? presetNames(kind, ruleset) : allPresetNames(kind);
  return `${unknownName(`preset ${kind}`, reference, names)}${readPath ? ' Nor is it a file.' : ''}`;
}
