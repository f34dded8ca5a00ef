// An encounter's scenario file.

import * as z from 'zod';
import { SeededDice } from '../../core/dice';
import { fromInches } from '../../core/inches';
import { numberedName } from '../../core/naming';
import { bothSides, SIDES } from '../../core/side';
import { capitalised } from '../../core/words';
import { briefing, MOST_PIECES, name, turns } from '../../files/bounds';
import { refuseOtherKinds, type Source } from '../../files/source';
import { checkOnTable, lengthEntry, rectEntryIn, resolveZone, tableEntryIn } from '../../files/table';
import { pieceId } from '../../table/terrain';
import { PATCH_KINDS, SOLIDS, USUAL_ROUNDS, USUAL_TABLE, type Layout, type PatchKind } from '../layout';
import { lineUp, placeOf, sheetsOf } from '../play/muster';
import type { Rules } from '../play/rules';
import { MOST_CREATURES, type State } from '../play/state';
import { idsOf } from '../records';
import { overrideRules, rulesKeys, standardRules, withRulesFile } from './figures';
import { costOf, problemsOf, readSide } from './party';
import type { Rulebook } from './rulebook';

const isPatch = (kind: string): kind is PatchKind => PATCH_KINDS.some((patch) => patch === kind);

export function scenarioEntry<S extends State>({ id, measure }: Rules<S>) {
  const rect = rectEntryIn(measure);
  const kind = z.enum([...idsOf(SOLIDS), ...PATCH_KINDS]);
  return z.strictObject({
    ...rulesKeys(id),
    briefing: briefing.default(''),
    table: tableEntryIn(measure, USUAL_TABLE),
    turns: turns.default(USUAL_ROUNDS),
    terrain: z
      .array(rect.extend({ kind, name: name.optional(), height: lengthEntry(0.1, measure).optional() }))
      .max(MOST_PIECES)
      .default([]),
    sides: z.array(z.strictObject({ army: z.unknown(), zone: rect.optional() })).length(2),
    limits: z.boolean().default(true),
  });
}

type Written = z.infer<ReturnType<typeof scenarioEntry>>;

function groundOf<S extends State>(
  { measure }: Rules<S>,
  file: Written,
  source: Source,
): Pick<Layout, 'terrain' | 'patches' | 'zones'> {
  const terrain: Layout['terrain'][number][] = [];
  const patches: Layout['patches'][number][] = [];
  file.terrain.forEach(({ kind, name = capitalised(kind), height, ...rect }, index) => {
    const from = source.at('terrain', index);
    checkOnTable(kind, rect, file.table, from, measure);
    if (!isPatch(kind)) {
      const solid = SOLIDS[kind];
      terrain.push({
        ...rect,
        id: pieceId(terrain.length),
        kind: solid.kind,
        name,
        owner: null,
        height: height ?? fromInches(solid.height),
      });
    } else if (height === undefined) patches.push({ ...rect, kind, name });
    else throw from.at('height').error(`${capitalised(kind)} lies flat, so it takes no \`height\`.`);
  });
  const zones = bothSides((side) =>
    resolveZone(file.sides[side]!.zone, side, file.table, source.at('sides', side, 'zone'), measure),
  );
  return { terrain, patches, zones };
}

/** Why a set-up cannot be laid out, if so. */
export function misfitOf<S extends State>(rules: Rules<S>, setup: S['setup']): string | null {
  const sheets = sheetsOf(rules, setup);
  const crowded = SIDES.find(
    (side) => sheets.filter((sheet) => sheet.member && sheet.side === side).length > MOST_CREATURES,
  );
  if (crowded !== undefined)
    return `${setup.parties[crowded].name} is over its limit of ${MOST_CREATURES} creatures.`;
  for (const { id, name, status, sheet, x, y } of lineUp(rules, setup, {
    dice: new SeededDice(0),
    log: undefined,
  }).creatures) {
    if (status === 'gone') return `There is no room on the table for ${name}.`;
    // The rest of a line gather round its first.
    const at =
      status !== 'waiting' && sheets[id - 1]?.member !== sheet.member && placeOf(sheet, rules.measure);
    if (at && (at.x !== x || at.y !== y))
      return `${name} cannot stand where \`at\` puts it: it must be on the table, on dry land, and clear of all else.`;
  }
  return null;
}

/** These games say "rounds" and "party", but a scenario's keys are the same in every game. */
function refuseSynonym(source: Source, written: string, key: string): void {
  if (source.has(written))
    throw source.at(written).error(`Write \`${key}\` for \`${written}\`: it is the key in every game.`);
}

export function readScenario<S extends State>(
  rules: Rules<S>,
  book: Rulebook<S['setup']>,
  source: Source,
  rulesFile: Source | undefined,
  lenient = false,
) {
  refuseOtherKinds(source, 'a scenario');
  refuseSynonym(source, 'rounds', 'turns');
  for (const side of SIDES) refuseSynonym(source.at('sides', side), 'party', 'army');
  const file = source.read(scenarioEntry(rules));
  const judged = withRulesFile(book, rules.id, overrideRules(book, standardRules(book), source), rulesFile);
  const parties = bothSides((side) => readSide(book, judged, source.at('sides', side, 'army')));
  if (parties[0].name === parties[1].name)
    parties[1] = { ...parties[1], name: numberedName(parties[1].name, 2) };
  const armies = bothSides((side) => parties[side].name);
  const title = file.name ?? armies.join(' v ');
  const layout = {
    name: title,
    briefing: file.briefing,
    ...file.table,
    rounds: file.turns,
    ...groundOf(rules, file, source),
  };
  const setup = { layout, parties, ...judged } as S['setup'];
  const problems = SIDES.flatMap((side) =>
    problemsOf(book, judged, parties[side]).map((text) => ({ side, army: armies[side], text })),
  );
  if (file.limits && !lenient && problems.length > 0) return { problems, playable: true };
  const misfit = misfitOf(rules, setup);
  if (misfit) throw source.at('sides').error(misfit);
  return {
    setup,
    title,
    briefing: file.briefing,
    armies,
    points: bothSides((side) => costOf(book, judged, parties[side])),
  };
}
