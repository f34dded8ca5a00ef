// Checks of the lab's statistics that take too many battles for the test suite.

import { compare } from '../../src/lab/compare';
import { price } from '../../src/lab/price';
import { percent, percentRange } from '../../src/lab/wording';
import { openWorkbench } from '../../src/library/workbench';
import type { Army } from '../../src/rulesets/insectoid/army/army';
import { smallLab, squad } from '../lab/bench';
import { meanOf, pool } from './fixtures';
import { judge } from './judge';

const SEEDS = 200;

const reversed = (army: Army): Army => ({
  ...army,
  squads: army.squads.toReversed(),
  vehicles: army.vehicles.toReversed(),
});

const { study, list } = await smallLab();

const own = list('Mixed', squad(3), squad(4), squad(3, 'trooper', ['laser-rifle'])) as Army;

// A list against its own copy plays one battle twice and scores exactly a half, so a real matchup is checked too.
// Its true score is taken to be the mean of all the runs, which is fourteen times as sure as any one of them.
for (const [label, opponent, truth] of [
  ['itself', own, 0.5],
  ['itself reordered', reversed(own), 0.5],
  ['another', list('Other', squad(5), squad(5)), null],
] as const) {
  const runs = [];
  for (let run = 0; run < SEEDS; run++) {
    const question = { armies: [own], against: [opponent], length: { margin: 0.04 } };
    runs.push((await compare({ ...study, seed: run * 1_000_000 }, question)).matchups[0]!);
  }
  const score = truth ?? meanOf(runs.map((run) => run.score!));
  const covered = runs.filter(({ interval: [low, high] }) => low <= score && score <= high).length;
  judge(
    `A list against ${label}: ${covered} of ${SEEDS} intervals cover ${percent(score)}`,
    covered >= 0.91 * SEEDS,
  );
}

const bench = await openWorkbench(undefined);
for (const name of ['brood-vanguard', 'frontier-garrison', 'reaping-host']) {
  const army = bench.army(name) as Army;
  const question = {
    armies: [army, reversed(army)],
    against: [bench.army('colonial-militia')],
    length: { battles: 4000 },
  };
  const { matchups, best } = await compare({ ...study, tables: bench.tables }, question);
  const scores = matchups.map(({ score, interval }) => `${percent(score!)} (${percentRange(interval)})`);
  judge(`${army.name} scores ${scores[0]}, and in reverse order ${scores[1]}`, best === null);
}

const twins = [];
for (const cost of [1, 15]) {
  const lab = await smallLab({ units: { twin: { like: 'trooper', cost } } });
  const troopers = lab.list('Troopers', squad(5), squad(5));
  const question = { ware: lab.bench.ware('twin'), hosts: [troopers], against: [troopers], battles: 18_000 };
  for (let run = 0; run < 10; run++)
    twins.push(await price({ ...lab.study, seed: 1 + run * 100_000 }, question));
}
const prices = twins.map((twin) => twin.price!).sort((a, b) => a - b);
const covering = twins.filter(({ interval }) => interval![0] <= 4 + 1e-9 && interval![1] >= 4 - 1e-9).length;
judge(
  `A copy of a 4-point trooper is priced at ${prices.map((each) => each.toFixed(1)).join(', ')}; ${covering} intervals cover 4`,
  covering >= 18 && prices.every((each) => Math.abs(each - 4) < 1),
);
await pool.destroy();
