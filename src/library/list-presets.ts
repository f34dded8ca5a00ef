import type { Pair } from '../core/side';
import { loadArmy, loadScenario } from './load';
import { allPresetNames } from './presets';

export type PresetSummary = { readonly name: string; readonly ruleset: string; readonly title: string } & (
  | { readonly kind: 'scenario'; readonly armies: Pair<string>; readonly points: Pair<number> }
  | { readonly kind: 'army'; readonly faction: string; readonly points: number; readonly models: number }
);

async function scenarioSummary(name: string): Promise<PresetSummary> {
  const { ruleset, title, armies, points } = await loadScenario(name);
  return { name, kind: 'scenario', ruleset, title, armies, points };
}

async function armySummary(name: string): Promise<PresetSummary> {
  const { ruleset, name: title, faction, points, models } = await loadArmy(name);
  return { name, kind: 'army', ruleset, title, faction, points, models };
}

export const listPresets = (): Promise<PresetSummary[]> =>
  Promise.all([
    ...allPresetNames('scenario').map(scenarioSummary),
    ...allPresetNames('army').map(armySummary),
  ]);
