// A scenario file, read into a set-up or into the problems of its armies.

import * as z from 'zod';
import { bothSides, SIDES } from '../../../core/side';
import { briefing, MOST_PIECES, turns } from '../../../files/bounds';
import { numberedName } from '../../../core/naming';
import { readLater, refuseOtherKinds, type Source } from '../../../files/source';
import { resolveZone } from '../../../files/table';
import { armyCost } from '../army/cost';
import { armyProblems } from '../army/limits';
import { describeProblem } from '../army/problem';
import { unplayableParts } from '../army/unplayable';
import { STANDARD_RULES } from '../catalogue/standard';
import { setupProblems } from '../phases/setup-problems';
import type { Setup } from '../state/setup';
import { resolveArmy } from './army';
import { USUAL_TURNS } from './bounds';
import { resolveObjective } from './objective';
import { overrideRules, RULES_KEYS, withRulesFile } from './rules';
import { pieceEntry, rectEntry, resolveTerrain, tableEntry } from './table';

export const scenarioFile = z.strictObject({
  ...RULES_KEYS,
  briefing: briefing.default(''),
  table: tableEntry,
  turns: turns.default(USUAL_TURNS),
  terrain: z.array(pieceEntry).max(MOST_PIECES).default([]),
  sides: z.array(z.strictObject({ army: z.unknown(), zone: rectEntry.optional() })).length(2),
  objective: readLater,
  campaign: z.boolean().default(false),
  limits: z.boolean().default(true),
});

export function readScenario(source: Source, rulesFile: Source | undefined, lenient = false) {
  refuseOtherKinds(source, 'a scenario');
  const file = source.read(scenarioFile);
  const { catalogue, rulings } = withRulesFile(overrideRules(STANDARD_RULES, source), rulesFile);
  const written = bothSides((side) => resolveArmy(source.at('sides', side, 'army').army(), catalogue));
  const armies = bothSides((side) => written[side].army);
  if (armies[0].name === armies[1].name) armies[1] = { ...armies[1], name: numberedName(armies[1].name, 2) };
  const terrain = resolveTerrain(file.terrain, file.table, catalogue.general, source.at('terrain'));
  const setup: Setup = {
    name: file.name ?? `${armies[0].name} v ${armies[1].name}`,
    briefing: file.briefing,
    ...file.table,
    turns: file.turns,
    terrain,
    sides: bothSides((side) => ({
      army: armies[side],
      zone: resolveZone(file.sides[side]!.zone, side, file.table, source.at('sides', side, 'zone')),
    })),
    objective: source.has('objective') ? resolveObjective(source.at('objective'), file.table, terrain) : null,
    catalogue,
    rulings,
  };

  const unplayable = written.flatMap(({ army, source: list }) =>
    unplayableParts(army, catalogue).map((problem) =>
      list.at(...(problem.where ?? [])).error(describeProblem(problem, army, catalogue)),
    ),
  );
  const problems = SIDES.flatMap((side) => {
    const army = armies[side];
    const bases = file.campaign
      ? []
      : terrain.filter(({ kind, owner }) => kind === 'building' && owner === side);
    return armyProblems(army, catalogue, rulings, bases).map((text) => ({ side, army: army.name, text }));
  });
  if (file.limits && !lenient && problems.length > 0) return { problems, playable: unplayable.length === 0 };
  if (unplayable[0]) throw unplayable[0];

  const [misfit] = setupProblems(setup);
  if (misfit) {
    const { side, listed, reason } = misfit;
    throw (listed ? written[side].entryOf(listed) : source.at('sides', side)).error(reason);
  }
  return {
    setup,
    title: setup.name,
    briefing: file.briefing,
    armies: bothSides((side) => armies[side].name),
    points: bothSides((side) => armyCost(armies[side], catalogue)),
  };
}
