// Run by the build (vite.preset-tiles.ts), so that Home needs neither the readers nor the rules to show its gallery.

import { loadScenario, presetScenarios } from '../../library';
import { previewOf } from './preview';
import type { PresetTile } from './tile';

async function tileOf(name: string): Promise<PresetTile> {
  const scenario = await loadScenario(name);
  const { title, armies, points } = scenario;
  return { name, title, armies, points, scene: previewOf(scenario).scene };
}

const sizeOf = ({ points }: PresetTile): number => points[0] + points[1];

/** The smallest first, as the easiest to learn from. */
export const tiles = (await Promise.all(presetScenarios().map(tileOf))).sort((a, b) => sizeOf(a) - sizeOf(b));
