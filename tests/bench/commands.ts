// The built command, timed from outside as a user meets it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { judge } from './judge';

const HIVEFRONT = 'dist/cli/hivefront.js';
const LINE_BATTLE = 'tests/bench/line-battle.yaml';

const TELL_PEAK = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));`;

// Extra certificates slow every start of Node alike, which would flatter ours.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function node(...args: string[]) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env });
  assert.equal(status, 0, stderr);
  return { stdout, stderr, ms: performance.now() - start };
}

function simulate(battles: number, workers: number) {
  const options = `--battles ${battles} --workers ${workers} --seed 1 --json`.split(' ');
  const { stdout, stderr } = node('--import', TELL_PEAK, HIVEFRONT, 'simulate', LINE_BATTLE, ...options);
  const { seconds, ...results } = JSON.parse(stdout) as { seconds: number; wins: number[]; draws: number };
  assert.equal(results.wins[0]! + results.wins[1]! + results.draws, battles);
  return { results, rate: battles / seconds, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

export function workers(): void {
  const [one, two] = [simulate(50_000, 1), simulate(50_000, 2)];
  assert.deepEqual(two.results, one.results);
  const gain = two.rate / one.rate;
  judge(
    `One worker plays ${one.rate.toFixed(0)} battles a second and two ${two.rate.toFixed(0)}: ${gain.toFixed(2)} times`,
    gain >= 1.8,
  );
}

export function memory(): void {
  const [few, many] = [simulate(10_000, 2).megabytes, simulate(1_000_000, 2).megabytes];
  judge(
    `Two workers take ${few.toFixed(0)} MB for 10,000 battles and ${many.toFixed(0)} MB for 1,000,000`,
    many < 300 && many < 1.2 * few,
  );
}

export function start(): void {
  const runs = Array.from({ length: 21 }, () => [
    node('-e', '0').ms,
    node(HIVEFRONT, 'army', 'brood-vanguard').ms,
  ]);
  const [bare, army] = [0, 1].map((which) => runs.map((run) => run[which]!).sort((a, b) => a - b)[10]!) as [
    number,
    number,
  ];
  judge(
    `hivefront army takes ${army.toFixed(0)} ms, ${(army / bare).toFixed(1)} times node -e 0`,
    army <= 4 * bare,
  );
}
