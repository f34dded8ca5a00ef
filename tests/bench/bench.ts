// Every speed goal, each figure checked as well as timed. `npm run bench -- battles scale` runs only the parts named.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { bareLoop, boardgameIo } from './baselines';
import { timeBattles, type Timing } from './battles';
import { memory, start, workers } from './commands';
import { judge, runParts } from './judge';
import lineBattle from './line-battle.yaml?raw';
import { scaled, TRIALS } from './trials';

const checks: (() => void)[] = [];

async function timed(scenario: Parameters<typeof timeBattles>[0], checkedSeeds: number): Promise<Timing> {
  const timing = await timeBattles(scenario);
  checks.push(() => timing.check(checkedSeeds));
  return timing;
}

const GOALS = [
  [{ name: 'line-battle.yaml', text: lineBattle }, 4],
  ['first-contact', 12],
  ['total-war', 20],
] as const;

async function battles(): Promise<void> {
  const bare = bareLoop().battlesPerSecond;
  console.log(`  The bare loop: ${bare} battles a second`);
  for (const [scenario, goal] of GOALS) {
    const { title, rate } = await timed(scenario, 100);
    judge(`${title}: ${rate}, 1/${(bare / rate).toFixed(1)} of the bare loop`, rate * goal >= bare);
  }
}

async function scale(): Promise<void> {
  const [small, large] = [await timed(scaled(1), 10), await timed(scaled(10), 2)];
  const growth = large.msEachTurn / small.msEachTurn;
  judge(`A turn of ${large.title} takes ${growth.toFixed(1)} times one of ${small.title}`, growth <= 15);
}

async function trials(): Promise<void> {
  for (const trial of TRIALS) {
    const { title, rate, msEachTurn } = await timed(trial, 2);
    console.log(`  ${title}: ${rate} battles a second, ${msEachTurn.toFixed(2)} ms a turn`);
  }
}

const app = () => void execSync('npx playwright test -c tests/bench/app.config.ts', { stdio: 'inherit' });

function framework(): void {
  const { checksum } = bareLoop();
  for (const baseline of boardgameIo()) {
    assert.equal(baseline.checksum, checksum, `${baseline.name} played other battles than the bare loop`);
    console.log(`  ${baseline.name}: ${baseline.battlesPerSecond} battles a second`);
  }
}

await runParts({ battles, scale, trials, workers, start, memory, app, framework }, process.argv.slice(2));
for (const check of checks) check();
if (checks.length > 0) console.log('Logged and unlogged battles agree.');
