import { describe, expect, test } from 'vitest';
import { hibrid } from '../../src/rulesets/hibrid/game';
import { isSeenBy } from '../../src/table/events';
import { die } from '../support/dice';
import { act, bug, d20, HIT, move, opposed, pond, TOUGH, way } from './pond';

describe('Odor', () => {
  test('rolls its grade against RSIL, and costs one turn', async () => {
    const at = await pond([bug('Ann', 1, { odor: 2 })], [bug('Bob', 2, {}, TOUGH)]);
    expect(at.act('odor', 1, opposed(12, 10)).bugs[1].badges).toEqual([]);
    expect(at.act('odor', 1, opposed(13, 10)).bugs[1].badges).toEqual(['nauseated']);
    at.turns(0, 1, 0).send({ type: 'pass' }, []);
    expect([at.told, at.state.actor, at.bugs[1].badges]).toEqual([['Bob is too nauseated to act.'], 0, []]);
  });

  test('can ride on a sting', async () => {
    const at = await pond([bug('Ann', 1, { odor: 1, sting: 1 })], [bug('Bob', 1.1)]);
    at.act('sting+odor', 1, HIT, 6, opposed(9, 10));
    expect([at.gauges(1)[0], at.bugs[1].badges]).toEqual([6, ['nauseated']]);
  });

  test('is used by a bot whose friend can use the time, and not by one alone', async () => {
    const [ann, bob] = [
      bug('Ann', 1, { odor: 4 }),
      bug('Bob', 1.1, { bite: 1 }, { attributes: { rsil: 2 } }),
    ];
    expect((await pond([ann], [bob])).choice()).toEqual(act('grapple', 1));
    expect((await pond([ann, bug('Cy', 2)], [bob])).choice()).toEqual(act('odor', 2));
  });
});

describe('a pheromone order', () => {
  const table = (powers = {}) =>
    pond([bug('Ann', 1, { pheromone: 1, ...powers })], [bug('Bob', 2, { bite: 1 }), bug('Cy', 2.8)]);

  test('rolls its grade against Resist Pheromone', async () => {
    const at = await table();
    expect(at.act('order-stop', 1, opposed(12, 10)).bugs[1].badges).toEqual([]);
    expect(at.act('order-stop', 1, opposed(13, 10)).bugs[1].badges).toEqual(['ordered']);
  });

  test('carries 1 m, and 1 m more for each grade of the extension', async () => {
    expect((await table()).refusal(act('order-stop', 2))).toContain('reaches 1 m');
    expect((await table({ 'pheromone-range': 1 })).refusal(act('order-stop', 2))).toBeUndefined();
  });

  test.each([
    ['stop', 2000, 2000],
    ['flee', 2900, 3000],
    ['come', 1100, 1110],
  ])('to %s takes the victim’s turn', async (word, least, most) => {
    const at = await pond([bug('Ann', 1, { pheromone: 1 })], [bug('Bob', 2, { bite: 1 })]);
    const { state, bugs } = at.turns(0, 1, 0).act(`order-${word}`, 1, HIT);
    expect([state.actor, bugs[1].badges]).toEqual([0, []]);
    expect(bugs[1].x).toBeGreaterThanOrEqual(least);
    expect(bugs[1].x).toBeLessThanOrEqual(most);
  });

  test('to attack turns the victim on its friend, which a bot prefers', async () => {
    const at = await table();
    expect(at.choice()).toEqual(act('order-attack', 1));
    at.turns(0, 1, 0).act('order-attack', 1, HIT, HIT, 4, 4);
    expect([at.gauges(2)[0], at.bugs[1].dealt]).toEqual([4, 0]);
  });
});

describe('a swarm', () => {
  const table = () => pond([bug('Ann', 1, { 'call-swarm': 2 })], [bug('Bob', 1.8, { bite: 1 }, TOUGH)]);
  const called = async () => (await table()).act('call-swarm', 0, die(100, 30), die(100, 21));

  test('is 1d100 a grade, and comes once', async () => {
    expect((await table()).choice()).toEqual(act('call-swarm', 0));
    const at = await called();
    expect([at.gauges(2), at.refusal(act('call-swarm', 0))]).toEqual([
      [51],
      'Ann has no swarm left to call.',
    ]);
  });

  test('rolls at its grade, for 1d10 for each 25 or part, and loses a bug to each point', async () => {
    const at = (await called()).turns(2, 1, 2, 2);
    at.send(
      { ...act('engulf', 1), way: at.aim('Engulf', 1).commands.find((each) => each.type === 'act')!.way! },
      [...opposed(13, 10), ...[4, 5, 6]],
    );
    expect(at.gauges(1)[0]).toBe(47);
    expect(at.act('bite', 2, opposed(7, 10), 1, 1).gauges(2)).toEqual([49]);
    expect(at.act('engulf', 1, HIT, 4, 5).gauges(1)[0]).toBe(40);
  });

  test('leaves after ten more rounds', async () => {
    const at = await called();
    while (at.bugs[2].status === 'standing') at.endRound();
    expect([at.state.round, at.told[0]]).toEqual([12, 'Ann’s swarm loses interest and scatters.']);
  });

  test('does not keep its side in the fight, or count as a survivor', async () => {
    const at = (await called()).send({ type: 'edit', edit: 'remove', creature: 0 });
    expect(at.state.outcome).toMatchObject({ winner: 1, survivors: [0, 1] });
  });
});

describe('hiding', () => {
  const PASS = { type: 'pass' } as const;

  test('Camouflage is found only by a 20, and a failure is a secret', async () => {
    const at = await pond(
      [bug('Ann', 1, { camouflage: 1 })],
      [bug('Bob', 2, {}, { attributes: { perc: 10 } })],
    );
    at.turns(0, 1).send(PASS, d20(19));
    expect([at.bugs[0].status, at.events.filter((event) => isSeenBy(event, 1))]).toEqual(['lurking', []]);
    expect(at.turns(0, 1).send(PASS, d20(20)).bugs[0].status).toBe('standing');
  });

  test.each([
    ['compound-eye', 'in the open', true],
    ['compound-eye', 'behind a rock', false],
    ['sonic', 'behind a rock', true],
    ['sonic', 'far off', false],
    ['smell', 'far off', true],
  ])('with %s, a lurker %s can be noticed: %s', async (sense, where, noticed) => {
    const terrain = where === 'behind a rock' ? [{ kind: 'rock', x: 1.4, y: 0, width: 0.2, depth: 2 }] : [];
    const searcher = bug('Bob', where === 'far off' ? 5 : 2, {}, { sense, attributes: { perc: 2 } });
    const at = await pond([bug('Ann', 1, {}, { lurks: true })], [searcher], { terrain });
    at.turns(0, 1).send(PASS, noticed ? opposed(8, 10) : []);
    expect(at.bugs[0].status).toBe(noticed ? 'standing' : 'lurking');
  });

  const ambush = (sense: string, x = 1.1) =>
    pond([bug('Ann', 1, { camouflage: 1, bite: 1 })], [bug('Bob', x, {}, { ...TOUGH, sense })]);

  test('a surprised bug does not oppose, and only the first attack can surprise', async () => {
    const at = await ambush('smell');
    expect(at.aim('Bite', 1).prospects[0]!.chance).toBeCloseTo(0.525 * 0.75 + 0.475 * 0.525, 12);
    expect(at.act('bite', 1, opposed(10, 10), d20(6), 5, 5).gauges(1)[0]).toBe(52);
    expect(at.act('bite', 1, opposed(6, 7)).gauges(1)[0]).toBe(52);
  });

  test('a compound eye is never surprised, and a sonic bug not by one that moves', async () => {
    const whats = ({ events }: { events: { type: string }[] }) => events.map(({ type }) => type);
    expect(whats((await ambush('compound-eye')).act('bite', 1, opposed(1, 20)))).not.toContain('test');
    expect(whats((await ambush('sonic')).act('bite', 1, opposed(1, 20), opposed(1, 20)))).toContain('test');
    const charge = { ...act('bite', 1), way: way('crawl', [1.4, 1]) };
    expect(whats((await ambush('sonic', 1.5)).send(charge, opposed(1, 20)))).not.toContain('test');
  });

  test('Camouflage hides again, for a whole turn with no enemy near', async () => {
    const at = await ambush('sonic', 3);
    expect(at.send(move('crawl', [1.5, 1])).refusal(act('keep-still', 0))).toBe('Ann has moved this round.');
    at.send(PASS).send({ type: 'edit', edit: 'life', creature: 0, value: 5 });
    expect(at.choice()).toEqual(act('keep-still', 0));
    const seen = hibrid.rules.scene(hibrid.rules.view(at.act('keep-still', 0).state, 1));
    expect([seen.tokens.map(({ name }) => name), at.bugs[0].ambush]).toEqual([['Bob'], true]);
    expect(at.choice()).toEqual(PASS);
    expect(
      at
        .send(move('crawl', [2, 1]))
        .turns(0, 0)
        .send(PASS)
        .refusal(act('keep-still', 0)),
    ).toBe('Bob is too near.');
  });
});
