// What the presets say. The main game's are always at hand, and the others' once one of those games is wanted.

import { presetCalled } from './presets';
import { DEFAULT_RULESET, type RulesetId } from './rulesets';
import type { TextFile } from './text-file';

const texts: Partial<Record<string, string>> = import.meta.glob<string>(
  ['../../scenarios/*.yaml', '../../scenarios/armies/*.yaml'],
  { query: '?raw', import: 'default', eager: true },
);

export async function fetchPresets(ruleset: RulesetId): Promise<void> {
  if (ruleset !== DEFAULT_RULESET) Object.assign(texts, (await import('./other-presets')).OTHER_PRESETS);
}

/** Among those that have been fetched. */
export function findPreset(written: string): TextFile | undefined {
  const preset = presetCalled(written);
  const text = preset && texts[preset.path];
  return text === undefined ? undefined : { name: preset!.name, text };
}
