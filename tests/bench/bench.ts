// Times whole battles on one thread beside the yardstick's baselines, and checks what it timed.
// `npm run bench -- --no-boardgame` leaves out the two baselines that need an install.

import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { Battle } from '../../src/engine/battle';
import { playOut } from '../../src/engine/play-out';
import type { Pair } from '../../src/core/side';
import type { Bot } from '../../src/engine/ruleset';
import { loadScenario } from '../../src/library/load';
import type { TextFile } from '../../src/library/text-file';
import { bareLoop, boardgameIo, type Rate } from './baselines';
import lineBattle from './line-battle.yaml?raw';
import { battlesPerSecond } from './yardstick/measure.mjs';

const CHECKED_SEEDS = 100;

/** A battle that ends in an error throws, and so fails the run. */
async function hivefront(scenario: string | TextFile): Promise<Rate> {
  const { game, setup, title } = await loadScenario(scenario);
  const { rules } = game;
  const bots: Pair<Bot> = [game.bots.quick!, game.bots.quick!];
  const play = (seed: number) => playOut(rules, setup, seed, bots);
  // Timed first, as `simulate` runs it: in a process that has not kept a log of this scenario.
  const rate = battlesPerSecond(play);
  for (let seed = 1; seed <= CHECKED_SEEDS; seed++) {
    const logged = new Battle(rules, setup, seed, ['quick', 'quick']);
    logged.finishWith(bots);
    const unlogged = rules.scene(rules.view(play(seed), 0));
    assert.deepEqual(
      rules.scene(logged.view(0)),
      unlogged,
      `${title}: a log changes the battle on seed ${seed}`,
    );
  }
  return { name: `Hivefront, ${title}`, battlesPerSecond: rate };
}

const { values } = parseArgs({ options: { 'no-boardgame': { type: 'boolean' } } });

const bare = bareLoop();
const frameworks = values['no-boardgame'] ? [] : boardgameIo();
for (const { name, checksum } of frameworks) {
  assert.equal(checksum, bare.checksum, `${name} played other battles than the bare loop`);
}
const ours = [
  await hivefront({ name: 'line-battle.yaml', text: lineBattle }),
  await hivefront('first-contact'),
  await hivefront('total-war'),
];

const tuned = frameworks.at(-1);
const rows = [bare, ...frameworks, ...ours].map(({ name, battlesPerSecond: rate }) => [
  name,
  {
    'battles a second': rate,
    'of the bare loop': `1/${(bare.battlesPerSecond / rate).toFixed(1)}`,
    ...(tuned && { 'times tuned boardgame.io': Number((rate / tuned.battlesPerSecond).toFixed(2)) }),
  },
]);
console.table(Object.fromEntries(rows));
console.log(`The baselines' checksum is ${bare.checksum}. Logged and unlogged battles agree.`);
