import { findName } from './names';
import type { TextFile } from './text-file';

export type PresetKind = 'scenario' | 'army';

const named = (files: Record<string, string>): TextFile[] =>
  Object.entries(files).map(([path, text]) => ({ name: path.replace(/^.*\/|\.yaml$/g, ''), text }));

const PRESETS: Record<PresetKind, readonly TextFile[]> = {
  scenario: named(
    import.meta.glob('../../scenarios/*.yaml', { query: '?raw', import: 'default', eager: true }),
  ),
  army: named(
    import.meta.glob('../../scenarios/armies/*.yaml', { query: '?raw', import: 'default', eager: true }),
  ),
};

export const presetNames = (kind: PresetKind): string[] => PRESETS[kind].map(({ name }) => name);

/** Of either kind, so that one given in the other's place is told apart from a misspelling. */
export const findPreset = (written: string): TextFile | undefined =>
  Object.values(PRESETS)
    .flat()
    .find(({ name }) => findName(written, [name]));
