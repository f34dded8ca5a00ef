// Set-ups in which somebody cannot do what the battle asks. Those that cannot be laid out are in scenario.test.ts.

import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/engine/play-out';
import { loadScenario } from '../../src/library';
import { file, forceOf, scenarioOf } from './samples';

const CLIFF = 'terrain: [{ kind: rock, x: 0, y: 20, width: 48, depth: 8, height: 100 }]';

describe.each(['quick', 'rush', 'random'])('between %s bots', (bot) => {
  test.each([
    [
      'with no path to the objective, the defender wins',
      `${CLIFF}\nobjective: { kind: breakthrough, side: 0, share: 10%, zone: { x: 0, y: 42, width: 48, depth: 6 } }`,
      1,
    ],
    [
      'ground that nobody can reach is held by nobody',
      `${CLIFF}\nobjective: { kind: hold, zone: { x: 20, y: 23, width: 2, depth: 2 } }`,
      null,
    ],
    ['armies that cannot move or reach draw', 'catalogue: { units: { trooper: { move: 0 } } }', null],
    [
      'armies that cannot kill reach the turn limit',
      'catalogue: { gear: { blaster: { range: 0 } }, units: { trooper: { hp: 100000 } } }',
      undefined,
    ],
  ])('%s', async (_, lines, winner) => {
    const { game, setup } = await loadScenario(file(scenarioOf(`turns: 200\n${lines}`)));
    const outcome = game.rules.outcome(playOut(game.rules, setup, 1, [game.bots[bot]!, game.bots[bot]!]));
    expect(outcome).toMatchObject({ turns: 200, survivors: [3, 3], ...(winner !== undefined && { winner }) });
  });
});

test('a scenario at the limits of models, terrain and table is played', async () => {
  const rocks = Array.from(
    { length: 500 },
    (_, k) => `{ kind: rock, x: ${(k % 50) * 4}, y: ${20 + 20 * Math.floor(k / 50)}, width: 1, depth: 1 }`,
  );
  const army = forceOf('human', Array(50).fill(['unit: trooper, count: 10']));
  const text = `{ turns: 1, table: { width: 240, depth: 240 }, terrain: [${rocks.join()}], sides: [{ army: ${army} }, { army: ${army} }] }`;
  const { game, setup } = await loadScenario(file(text));
  const state = playOut(game.rules, setup, 1, [game.bots.quick!, game.bots.quick!]);
  expect(game.rules.outcome(state)).toMatchObject({ turns: 1, survivors: [500, 500] });
});
