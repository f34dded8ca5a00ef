import { counted } from '../../core/words';
import type { Matchup } from '../../lab/matchup';
import { optimize as search } from '../../lab/optimize';
import { percent, percentRange } from '../../lab/wording';
import { yamlOf } from '../../library/drafts/write';
import { findName, unknownName } from '../../library/names';
import {
  againstWords,
  armiesOr,
  ask,
  basisLines,
  pointsBenchFor,
  reportTrouble,
  type LabOptions,
} from '../ask';
import { isFile, refuseToReplaceInput, writeWhole } from '../files';
import { BadCall, warn } from '../output';
import { show } from '../show';

export interface OptimizeOptions extends LabOptions {
  readonly faction?: string;
  readonly points: number;
  readonly must?: readonly string[];
  readonly battles: number;
  readonly out?: string;
}

const scoreOf = (matchup: Matchup | null | undefined, searchScore: number): string =>
  !matchup || matchup.score === null
    ? `${percent(searchScore)} in the search`
    : `${percent(matchup.score)} (${percentRange(matchup.interval)})`;

export async function optimize(options: OptimizeOptions): Promise<void> {
  const bench = await pointsBenchFor(options);
  const { kit } = bench;
  const { points, battles } = options;
  const wanted = (options.must ?? []).map((name) => bench.ware(name));
  const suits = (faction: string) => wanted.every(({ factions }) => factions.includes(faction));
  const faction =
    options.faction === undefined
      ? (kit.factions.find(suits) ?? kit.factions[0])
      : findName(options.faction, kit.factions);
  if (!faction) throw new BadCall(`--faction: ${unknownName('faction', options.faction!, kit.factions)}`);
  const foreign = wanted.find(({ factions }) => !factions.includes(faction));
  if (foreign) throw new BadCall(`--must: ${foreign.name} is not open to the ${faction} faction.`);
  const question = {
    brief: { faction, points, must: wanted.map(({ id }) => id) },
    against: armiesOr(bench, options.against, points),
    starts: bench.field(points),
    battles,
  };
  refuseToReplaceInput(options.out);
  const answer = await ask(bench, options, (study, follow) => search(study, question, follow));
  if (!answer) return;
  const lists = answer.lists.map((list) => ({
    ...list,
    army: kit.fileOf(list.army),
    name: kit.nameOf(list.army),
  }));
  show(options, {
    data: { ...answer, lists },
    rows: lists.map(({ name, points, matchup, searchScore, roster }) => ({
      army: name,
      points,
      score: matchup?.score ?? null,
      low: matchup?.interval[0] ?? null,
      high: matchup?.interval[1] ?? null,
      searchScore,
      roster: roster.join(' | '),
    })),
    lines: () => [
      answer.verdict,
      ...lists.flatMap(({ name, points, matchup, searchScore, roster }) => [
        '',
        `${name}, ${points} points: ${scoreOf(matchup, searchScore)}`,
        ...roster.map((line) => `  ${line}`),
      ]),
      '',
      `${counted(answer.battles, 'battle')}${againstWords(answer.opponents)}.`,
      ...basisLines(answer.basis),
    ],
  });
  reportTrouble(
    [],
    lists.flatMap(({ matchup }) => matchup?.failures ?? []),
    answer.errors,
  );
  if (options.out === undefined) return;
  if (answer.cancelled && isFile(options.out))
    warn(`${options.out} is left as it was, since the search did not finish.`);
  else if (lists[0] && answer.battles > 0) await writeWhole(options.out, yamlOf(lists[0].army));
}
