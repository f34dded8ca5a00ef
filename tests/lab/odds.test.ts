import { expect, test } from 'vitest';
import { BadClash } from '../../src/engine/army-kit';
import { smallLab } from './bench';

const { bench } = await smallLab();
const { kit } = bench;
const [table] = bench.tables;
const force = (count: number, ...wares: string[]) => kit.improvised(table, [{ count, wares }]);
const at = (inches: number, cover = false) => ({ range: inches * 100, cover });
const close = (chances: number[]) => chances.map((chance) => expect.closeTo(chance, 12));

test('three blasters on one trooper are binomial, and two hits kill', () => {
  const { damage, kills } = kit.oddsOf(table, force(3, 'trooper', 'blaster'), force(1, 'trooper'), at(12));
  const [none, one] = [0.4 ** 3, 3 * 0.6 * 0.4 ** 2];
  expect(damage).toEqual(close([none, 0, 0, one, 0, 1 - none - one]));
  expect(kills).toEqual(close([none + one, 1 - none - one]));
});

test('a pulse gun into cover and armour loses one off the sum of its beams', () => {
  const { damage } = kit.oddsOf(
    table,
    force(1, 'drone', 'pulse-gun'),
    force(1, 'trooper', 'body-armor'),
    at(6, true),
  );
  expect(damage).toEqual(close([0.6 + 0.4 / 6, ...new Array<number>(5).fill(0.4 / 6)]));
});

test('a burst rolls over to the next in the squad', () => {
  const { damage, kills } = kit.oddsOf(table, force(1, 'trooper', 'grenade'), force(3, 'drone'), at(6));
  expect(damage).toEqual(close([0.5, 0, 0, 0, 0, 0, 0.5]));
  expect(kills).toEqual(close([0.5, 0.5]));
});

test('a giant kills a man with each of its three blows that hits', () => {
  const { kills } = kit.oddsOf(table, force(1, 'biogiant'), force(5, 'trooper'), {
    range: null,
    cover: false,
  });
  expect(kills).toEqual(close([0.064, 0.288, 0.432, 0.216]));
});

test('a Human must first get it together, and one ManDroid takes the next with it', () => {
  const { kills } = kit.oddsOf(table, force(1, 'trooper', 'blaster'), force(2, 'mandroid'), at(10));
  expect(kills).toEqual(close([1 - 0.5 * 0.6, 0, 0.5 * 0.6]));
});

test('nothing happens out of range, and the answer says why', () => {
  const { damage, lines } = kit.oddsOf(table, force(2, 'trooper', 'blaster'), force(1, 'drone'), at(12.01));
  expect([damage, lines]).toEqual([[1], ['2 × Trooper, with no weapon that can reach']]);
});

test('a force that could not be played is refused', () => {
  expect(() => force(1, 'blaster')).toThrow(BadClash);
  expect(() => kit.oddsOf(table, force(1, 'trooper', 'rocket'), force(1, 'drone'), at(6))).toThrow(
    /is for vehicles/,
  );
  expect(() => kit.oddsOf(table, force(61, 'trooper'), force(1, 'drone'), at(6))).toThrow(/from 1 to 60/);
});

test('sixty alike attackers hit as a binomial, and an endless sum is refused', async () => {
  const giants = (await smallLab({ units: { drone: { hp: 1000 } } })).bench.tables[0];
  const { damage } = kit.oddsOf(giants, force(60, 'trooper', 'blaster'), force(60, 'drone'), at(12));
  expect(damage[0]! / 0.4 ** 60).toBeCloseTo(1, 6);
  expect(damage[3]! / (60 * 0.6 * 0.4 ** 59)).toBeCloseTo(1, 6);
  expect(damage.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
  const [wild] = (
    await smallLab({ units: { trooper: { hp: 100_000 } }, gear: { 'pulse-gun': { beams: '3d20' } } })
  ).bench.tables;
  expect(() => kit.oddsOf(wild, force(60, 'drone', 'pulse-gun'), force(60, 'trooper'), at(6))).toThrow(
    /too many ways/,
  );
});
