import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BadQuestion, BotError, compare, FileError, loadScenario, play, simulate } from '../../src/api';
import { bots, charge, enemiesOf, leaderOf, nearestOf, type Bot } from '../../src/rulesets/insectoid/api';
import { folder, json, run, save } from './hivefront';

const scenario = await loadScenario('first-contact');

const RULES = { name: 'rules.yaml', text: 'catalogue: { units: { trooper: { hp: 1 } } }' };

const copyOf = (bot: Bot): Bot => ({ about: 'A copy', choose: (...given) => bot.choose(...given) });

const cheat: Bot = { about: 'Moves what is not there', choose: () => ({ type: 'hold', unit: 999 }) };

function printed(call: string) {
  const { seconds, ...result } = json(call);
  return result;
}

test('a battle is the one that the command plays, and its file verifies without the bot', async () => {
  const { log, file, ...result } = await play(scenario, { seed: 7, bots: [copyOf(bots.rush), 'Quick'] });
  const call = 'battle first-contact --seed 7 --bots rush,quick';
  expect(json(call)).toMatchObject(result);
  expect(run(call).stdout).toContain(log().at(-1));
  expect(json(`replay ${save('own.json', file())} --verify`).digest).toBe(result.digest);
});

test('a batch is the one that the command plays, under a rules file given either way', async () => {
  const path = join(folder, save(RULES.name, RULES.text));
  const expected = printed('simulate first-contact --battles 45 --seed -3 --rules rules.yaml');
  for (const rules of [RULES, path]) {
    const changed = await loadScenario('first-contact', { rules });
    expect(await simulate(changed, { battles: 45, seed: -3 })).toEqual(expected);
  }
  expect(await simulate(scenario, { battles: 45, seed: -3 })).not.toEqual(expected);
});

test('a comparison is the one that the command makes, with bots following their armies', async () => {
  const armies = ['brood-vanguard', 'reaping-host'];
  const own = [copyOf(bots.rush), copyOf(bots.quick)] as const;
  const { basis, ...result } = await compare(armies, {
    against: ['long-watch'],
    battles: 21,
    seed: 5,
    bots: own,
  });
  expect(
    printed(`compare ${armies.join(' ')} --against long-watch --battles 21 --seed 5 --bots rush,quick`),
  ).toEqual({ ...result, basis: { ...basis, bots: ['rush', 'quick'] } });
  expect(await compare(armies, { scenario: 'first-contact', margin: 20, seed: 5 })).toEqual(
    printed(`compare ${armies.join(' ')} --scenario first-contact --margin 20 --seed 5`),
  );
});

test('the helpers make moves that the rules allow', async () => {
  let charges = 0;
  const charger: Bot = {
    about: 'Charges',
    choose(view, decision, dice) {
      if (decision.kind !== 'move') return bots.quick.choose(view, decision, dice);
      const unit = view.units[decision.unit]!;
      charges++;
      return charge(view, unit, nearestOf(enemiesOf(view, decision.side), leaderOf(unit))!, 'run');
    },
  };
  expect((await simulate(scenario, { battles: 10, seed: 1, bots: ['quick', charger] })).failures).toEqual([]);
  expect(charges).toBeGreaterThan(10);
});

test('a refused command fails its battle, and says why', async () => {
  await expect(play(scenario, { bots: [cheat, 'quick'] })).rejects.toThrow(/command was refused/);
  const { errors, failures } = await simulate(scenario, { battles: 2, seed: 4, bots: [cheat, 'quick'] });
  expect([errors, failures.map(({ seed }) => seed)]).toEqual([2, [4, 5]]);
});

test.each<[() => unknown, RegExp]>([
  [() => undefined, /returned nothing/],
  [async () => ({ type: 'pass' }), /cannot be async/],
  [() => Promise.reject(new Error('Late')), /cannot be async/],
  [() => ({ type: 'deploy', unit: 0 }), /no command of Insectoid\. command\.spots/],
])('bad bot %# is told what is wrong', async (choose, message) => {
  const players = [{ about: 'Bad', choose }, 'quick'] as const;
  await expect(play(scenario, { bots: players })).rejects.toThrow(BotError);
  expect((await simulate(scenario, { battles: 1, bots: players })).failures[0]!.message).toMatch(message);
});

test('a bot of another game is told so', async () => {
  const garden = await loadScenario('garden-path');
  for (const bot of [bots.quick, copyOf(bots.rush), cheat])
    await expect(play(garden, { bots: [bot, 'quick'] })).rejects.toThrow(/of Buggz/);
});

test('a comparison that cannot be made is a BadQuestion', async () => {
  const pair = { name: 'pair', text: '{ faction: human, squads: [{ models: [{ unit: trooper }] }] }' };
  for (const armies of [[], [pair, 'long-watch']]) await expect(compare(armies)).rejects.toThrow(BadQuestion);
});

test('a long run lets timers fire, and gives its answer so far when aborted', async () => {
  const long = () => ({ battles: 1e9, signal: AbortSignal.timeout(1) });
  expect((await simulate(scenario, long())).battles).toBeLessThan(1000);
  expect((await compare(['reaping-host', 'long-watch'], long())).cancelled).toBe(true);
});

test.each<[() => Promise<unknown>, RegExp]>([
  [() => play('first-contact' as never), /loadScenario/],
  [() => play(scenario, { seed: 1.5 }), /options\.seed/],
  [() => play(scenario, { bots: ['quik', 'rush'] }), /Did you mean "quick"/],
  [() => play(scenario, { bots: 'quick,rush' as never }), /two bots/],
  [() => play(scenario, { bots: [{} as never, 'rush'] }), /`choose`/],
  [() => simulate(scenario, { battles: 0 }), /options\.battles/],
  [() => simulate(scenario, { battle: 5 } as never), /"battle"/],
  [() => compare(['long-watch']), /two armies/],
  [() => compare(['long-watch', 'great-hive'], { battles: 2, margin: 1 }), /not both/],
])('bad call %# is refused', async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});

test('a wrong file is a FileError', async () => {
  await expect(loadScenario({ name: 'mine', text: 'sides: 3' })).rejects.toThrow(FileError);
});
