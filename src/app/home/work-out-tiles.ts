// Run by the build (build/preset-tiles.ts), so that Home needs neither the readers nor the rules to show its galleries.

import { loadScenario } from '../../library';
import { presetNames } from '../../library/presets';
import type { RulesetId } from '../../library/rulesets';
import { previewOf } from './preview';
import type { PresetTile } from './tile';

async function tileOf(name: string): Promise<PresetTile> {
  const scenario = await loadScenario(name);
  const { ruleset, title, armies, points } = scenario;
  return { name, ruleset, title, armies, points, scene: previewOf(scenario).scene };
}

const sizeOf = ({ points }: PresetTile): number => points[0] + points[1];

/** The smallest first, as the easiest to learn from. */
export async function tilesOf(games: readonly RulesetId[]): Promise<PresetTile[]> {
  const names = games.flatMap((game) => presetNames('scenario', game));
  return (await Promise.all(names.map(tileOf))).sort((a, b) => sizeOf(a) - sizeOf(b));
}
