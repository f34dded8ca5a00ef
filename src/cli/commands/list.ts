import { listPresets, type PresetSummary } from '../../library/list-presets';
import { hasParties, RULESET_IDS, shelfOf, type RulesetId } from '../../library/rulesets';
import { columns, report, type Printing } from '../output';

function linesOf(id: RulesetId, all: readonly PresetSummary[]): string[] {
  const presets = all.filter(({ ruleset }) => ruleset === id);
  const scenarios = presets.filter((preset) => preset.kind === 'scenario');
  const armies = presets.filter((preset) => preset.kind === 'army');
  const rows = hasParties(id)
    ? [
        ['Scenario', 'Title', 'Sides'],
        ...scenarios.map(({ name, title, armies }) => [name, title, armies.join(' v ')]),
        ...(armies.length > 0 ? [[], ['Party', 'Title', 'Members']] : []),
        ...armies.map(({ name, title, models }) => [name, title, `${models}`]),
      ]
    : [
        ['Scenario', 'Title', 'Points', 'Armies'],
        ...scenarios.map(({ name, title, points, armies }) => [
          name,
          title,
          points.join(' v '),
          armies.join(' v '),
        ]),
        [],
        ['Army', 'Title', 'Points', 'Faction'],
        ...armies.map(({ name, title, points, faction }) => [name, title, `${points}`, faction]),
      ];
  return ['', `== ${shelfOf(id).title} (ruleset: ${id}) ==`, '', ...columns(rows)];
}

export async function list(options: Printing): Promise<void> {
  const presets = await listPresets();
  report(options, presets, () => RULESET_IDS.flatMap((id) => linesOf(id, presets)).slice(1));
}
