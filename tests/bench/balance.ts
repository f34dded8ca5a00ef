// Whether the shipped figures are fair, `quick` against `quick`; and a soak for errors that counts what `quick` uses.
// `npm run balance -- scenarios field` runs only the parts named.

import type { Pair } from '../../src/core/side';
import { percent } from '../../src/lab/wording';
import { presetNames } from '../../src/library/presets';
import type { Army } from '../../src/rulesets/insectoid/army/army';
import { STANDARD_CATALOGUE } from '../../src/rulesets/insectoid/catalogue/standard';
import { brackets, meanOf, meeting, playAll, pool, presetSetup, tables, withInterval } from './fixtures';
import { judge, runParts } from './judge';
import { oneUnitArmies } from './one-unit-armies';

const bots: Pair<string> = ['quick', 'quick'];
const SHARE = 250;

const shares = (battles: number) =>
  Array.from({ length: battles / SHARE }, (_, share) => ({ bots, first: 1 + share * SHARE, count: SHARE }));

const [TABLES, BRACKETS] = [await tables(), await brackets()];

/** The scores of `count` pairs on each table against each opponent. */
async function against(army: Army, opponents: readonly Army[], count: number, first = 1): Promise<number[]> {
  const setups = opponents.flatMap((opponent) => TABLES.map((table) => meeting(table, [army, opponent])));
  const { scores, errors } = await playAll(
    setups.map((setup, index) => ({ setup, bots, first: first + index * count, count, paired: true })),
  );
  for (const error of errors) judge(`${army.name}, ${error}`, false);
  return scores;
}

async function scenarios(): Promise<void> {
  for (const name of presetNames('scenario')) {
    const setup = await presetSetup(name);
    const { scores, draws, errors } = await playAll(shares(2000).map((share) => ({ ...share, setup })));
    const fair = Math.abs(meanOf(scores) - 0.5) <= 0.1 && draws < 0.05 * scores.length && errors.length === 0;
    judge(
      `${name}: ${withInterval(scores)}, ${percent(draws / scores.length)} draws, ${errors.length} errors`,
      fair,
    );
  }
}

async function field(): Promise<void> {
  for (const [points, armies] of BRACKETS) {
    for (const army of armies) {
      const others = armies.filter((other) => other !== army);
      const scores = await against(army, others, Math.ceil(96 / others.length));
      judge(
        `${army.name}, ${points} points: ${withInterval(scores)}`,
        Math.abs(meanOf(scores) - 0.5) <= 0.15,
      );
    }
  }
}

/** A short trial of every one, and then the strongest again on fresh seeds, so that luck does not flatter them. */
async function oneUnit(): Promise<void> {
  const opponents = BRACKETS.get(150)!;
  const tried = [];
  for (const army of oneUnitArmies(150))
    tried.push({ army, score: meanOf(await against(army, opponents, 1)) });
  console.log(`  The strongest of ${tried.length}:`);
  for (const { army } of tried.sort((a, b) => b.score - a.score).slice(0, 12)) {
    const scores = await against(army, opponents, 6, 100_000);
    judge(`${army.name}: ${withInterval(scores)}`, meanOf(scores) <= 0.7);
  }
}

const ABILITIES = [
  'Claws',
  'Corrosive Juice',
  'Bite',
  'Ram',
  'Negate as an answer',
  'point blank',
  'hesitation',
  'leap',
  'heal',
  'repair',
  'hold',
  'detonation',
  'hides',
  'warded',
  'run',
  'dash',
  'heel',
];

async function generated(): Promise<void> {
  const { scores, errors, uses } = await playAll(
    shares(10_000).map((share) => ({ ...share, setup: null, logged: true })),
  );
  judge(`${scores.length} battles ended, with ${errors.length} errors`, errors.length === 0);
  for (const error of errors.slice(0, 10)) judge(error, false);
  const { powers, gear } = STANDARD_CATALOGUE;
  const named = [...Object.values(powers), ...Object.values(gear).filter(({ figures }) => figures.toHit)].map(
    ({ name }) => name,
  );
  for (const use of new Set([...named, ...ABILITIES, ...Object.keys(uses)]))
    judge(`${use}: ${uses[use] ?? 0}`, use in uses);
}

await runParts({ scenarios, field, 'one-unit': oneUnit, generated }, process.argv.slice(2));
await pool.destroy();
