import * as z from 'zod';
import { bothSides } from '../../../core/side';
import { armyCost } from '../army/cost';
import { armyProblems } from '../army/limits';
import { setupProblems } from '../phases/setup-problems';
import type { Setup } from '../state/setup';
import { resolveArmy } from './army';
import { MOST_PIECES, turns } from './bounds';
import { overrideRules, RULES_KEYS, STANDARD_RULES, withRulesFile } from './rules';
import { refuseOtherKinds, type Source } from './source';
import { pieceEntry, rectEntry, resolveTerrain, resolveZone, tableEntry } from './table';

const scenarioFile = z.strictObject({
  ...RULES_KEYS,
  briefing: z.string().max(5000).default(''),
  table: tableEntry,
  turns: turns.default(12),
  terrain: z.array(pieceEntry).max(MOST_PIECES).default([]),
  sides: z.array(z.strictObject({ army: z.unknown(), zone: rectEntry.optional() })).length(2),
  limits: z.boolean().default(true),
});

export function readScenario(source: Source, rulesFile: Source | undefined) {
  refuseOtherKinds(source, 'a scenario');
  const file = source.read(scenarioFile);
  const { catalogue, rulings } = withRulesFile(overrideRules(STANDARD_RULES, source), rulesFile);
  const written = bothSides((side) => resolveArmy(source.at('sides', side, 'army').army(), catalogue));
  const armies = bothSides((side) => written[side].army);
  const setup: Setup = {
    name: file.name ?? `${armies[0].name} v ${armies[1].name}`,
    ...file.table,
    turns: file.turns,
    terrain: resolveTerrain(file.terrain, file.table, catalogue.general, source.at('terrain')),
    sides: bothSides((side) => ({
      army: armies[side],
      zone: resolveZone(file.sides[side]!.zone, side, file.table, source.at('sides', side, 'zone')),
    })),
    catalogue,
    rulings,
  };

  const problems = armies.flatMap((army) =>
    armyProblems(army, catalogue).map((text) => `${army.name}: ${text}`),
  );
  if (file.limits && problems.length > 0) return { problems };

  const [misfit] = setupProblems(setup);
  if (misfit) {
    const { side, squad, model = 0, reason } = misfit;
    throw (squad === undefined ? source.at('sides', side) : written[side].entries[squad]![model]!).error(
      reason,
    );
  }
  return {
    setup,
    title: setup.name,
    briefing: file.briefing,
    points: bothSides((side) => armyCost(armies[side], catalogue)),
  };
}
