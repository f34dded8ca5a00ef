import { listPresets, type PresetSummary } from '../../library/list-presets';
import { columns, report, type Printing } from '../output';

const rowsOf = (presets: readonly PresetSummary[]): string[][] => [
  ['Scenario', 'Title', 'Points', 'Armies'],
  ...presets
    .filter((preset) => preset.kind === 'scenario')
    .map(({ name, title, points, armies }) => [name, title, points.join(' v '), armies.join(' v ')]),
  [],
  ['Army', 'Title', 'Points', 'Faction'],
  ...presets
    .filter((preset) => preset.kind === 'army')
    .map(({ name, title, points, faction }) => [name, title, `${points}`, faction]),
];

export async function list(options: Printing): Promise<void> {
  const presets = await listPresets();
  report(options, presets, () => columns(rowsOf(presets)));
}
