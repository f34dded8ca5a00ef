import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import { oddsOf } from '../../src/encounter/prompts/odds';
import { actionsOf } from '../../src/rulesets/hibrid/abilities/repertoire';
import { gaitsOf } from '../../src/rulesets/hibrid/mechanics/gaits';
import { rules } from '../../src/rulesets/hibrid/rules';
import { between, forAll } from '../support/property';
import { act, bug, d20, HIT, opposed, pond, Pond, setupOf, TOUGH } from './pond';

const duel = (powers: object, more = {}, keys = {}) =>
  pond([bug('Ann', 1, powers, more)], [bug('Bob', 1.1, {}, TOUGH)], keys);

describe('an attack', () => {
  test('of 5 damage on ARMV 2 takes 3 STUN, and the log says how', async () => {
    const { told, gauges } = (await duel({ bite: 1 })).act('bite', 1, opposed(12, 9), 2, 3);
    expect(gauges(1)).toEqual([57, 15]);
    expect(told).toEqual([
      'Ann’s Bite hits Bob: 17 (12, Kill +5) against 14 (9, Kill +5). That is 5 damage from 2d10.',
      'Armor stops 2. Bob loses 3 STUN, leaving 57.',
    ]);
  });

  test('wins a tie, and misses by one', async () => {
    const at = await duel({ bite: 1 });
    expect(at.act('bite', 1, opposed(9, 10)).gauges(1)[0]).toBe(60);
    expect(at.act('bite', 1, opposed(10, 10), 5, 5).gauges(1)[0]).toBe(52);
  });

  test('adds its grade in place of a lower Kill, for no more damage', async () => {
    const at = (await duel({ bite: 6 })).act('bite', 1, opposed(9, 10), 5, 5);
    expect([at.told[0], at.gauges(1)[0]]).toEqual([expect.stringContaining('15 (9, Bite +6)'), 52]);
  });

  test.each([
    ['grapple', {}, [7], 4, 3],
    ['sting', { sting: 1 }, [7], 7, 5],
    ['bite', { bite: 1 }, [7, 8], 15, 10],
    ['sting+coagulant', { sting: 1, coagulant: 1 }, [7, 8], 15, 10],
    ['sting+anaphylaxis', { sting: 1, anaphylaxis: 2, burn: 1 }, [7, 8, 9], 24, 15],
    ['sting+burn', { sting: 1, anaphylaxis: 2, burn: 1 }, [7, 8], 15, 10],
    ['burn', { burn: 3 }, [1, 2, 3], 6, 15],
    ['acid', { acid: 1 }, [9], 9, 5],
  ])('by %s is one wound, rolled or at the average', async (id, powers, faces, rolled, average) => {
    const left = (at: Pond, ...dice: number[]) => at.act(id, 1, HIT, dice).gauges(1)[0];
    expect(left(await duel(powers), ...faces)).toBe(62 - rolled);
    expect(left(await duel(powers, { damage: 'average' }))).toBe(62 - average);
    expect(left(await duel(powers, {}, { rulings: { 'average-damage': true } }))).toBe(62 - average);
  });

  test('by spray reaches 1 m, but a poison that must be injected is no spray', async () => {
    const at = await pond(
      [bug('Ann', 1, { acid: 1, sting: 1, coagulant: 1 })],
      [bug('Bob', 2.1), bug('Cy', 2.21)],
    );
    expect([act('acid', 1), act('acid', 2), act('coagulant', 1)].map(at.refusal)).toEqual([
      undefined,
      'Cy is 1.11 m away; Acid reaches 1 m.',
      'Ann cannot do that now.',
    ]);
  });

  test('is previewed as arithmetic has it', async () => {
    const at = await pond([bug('Ann', 1, { bite: 1 })], [bug('Bob', 1.1)]);
    // 210 of 400 hit. Of 100 throws, 99 beat the armor, 45 reach 12, and the STUN lost sums to 780.
    const odds = oddsOf(rules, at.state, at.bugs[0], actionsOf(at.bugs[0])[0]!, at.bugs[1]);
    expect(odds.harmed).toBeCloseTo(0.525 * 0.99, 12);
    expect(odds.badges.get('down')).toBeCloseTo(0.525 * 0.45, 12);
    expect(odds.changes[0]).toBeCloseTo(-0.525 * 7.8, 12);
    expect(at.aim('Bite', 1)).toMatchObject({
      headline: 'Wounds 52%; unconscious 24%; −4.1 STUN expected',
      prospects: [{ target: 1, chance: 0.525 }],
    });
  });

  test('takes what armor lets through off STUN, or off PHYS once unconscious, and never heals', async () => {
    const base = await setupOf([bug('Ann', 1)], [bug('Bob', 1.1)]);
    const builds = fc.record({ acid: between(1, 6), armor: between(0, 15), rsil: between(0, 4) });
    let deaths = 0;
    forAll(fc.tuple(builds, fc.nat()), 150, ([{ acid, armor, rsil }, seed]) => {
      const party = (side: 0 | 1, keys: object) => ({
        ...base.parties[side],
        members: [{ ...base.parties[side].members[0]!, ...keys }],
      });
      const { state, bugs, gauges } = new Pond({
        ...base,
        parties: [party(0, { powers: { acid } }), party(1, { powers: { armor }, attributes: { rsil } })],
      });
      const dice = new SeededDice(seed);
      let [stun, phys] = [10 + 10 * rsil, 10 + rsil];
      for (let blow = 0; blow < 12 && phys > 0; blow++) {
        let damage = 0;
        const roll = (sides: number) => {
          const face = dice.roll(sides);
          if (sides === 10) damage += face;
          return face;
        };
        actionsOf(bugs[0])[0]!.perform(state, { dice: { roll }, log: undefined }, bugs[0], bugs[1]);
        const wound = Math.max(0, damage - 2 - armor);
        if (stun > 0) stun = Math.max(0, stun - wound);
        else phys = Math.max(0, phys - wound);
        expect(gauges(1)).toEqual([stun, phys]);
        expect([bugs[1].badges.includes('down'), bugs[1].status === 'dead']).toEqual([
          stun === 0,
          phys === 0,
        ]);
      }
      if (phys === 0) deaths++;
    });
    expect(deaths).toBeGreaterThan(20);
  });
});

describe('an unconscious bug', () => {
  const felled = async (friend = {}) =>
    (await pond([bug('Ann', 1, { bite: 1 })], [bug('Bob', 1.1), bug('Cy', 2, friend)])).act(
      'bite',
      1,
      HIT,
      10,
      10,
    );

  test('dries out from the end of the next round, and is dead at PHYS 0', async () => {
    const at = await felled();
    const phys = Array.from({ length: 11 }, () => at.endRound().gauges(1)[1]);
    expect(phys).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    expect([at.bugs[1].status, at.bugs[0].destroyed]).toEqual(['dead', 1]);
  });

  test('gets no turn, and is hit on 11 without opposing', async () => {
    const at = (await felled()).turns(0, 1, 0).act('bite', 1, d20(5));
    expect([at.state.actor, at.gauges(1)]).toEqual([0, [0, 10]]);
    expect(at.act('bite', 1, d20(6), 3, 3).gauges(1)).toEqual([0, 6]);
  });

  test('is healed with no roll, which a bot does', async () => {
    const at = (await felled({ pheromone: 1 })).turns(2, 1);
    expect(at.choice()).toEqual(act('order-heal', 1));
    expect([at.act('order-heal', 1).state.actor, at.bugs[1].badges]).toEqual([1, []]);
    expect(at.endRound().endRound().gauges(1)).toEqual([1, 10]);
  });

  test('wakes if the sandbox gives it STUN', async () => {
    const at = (await felled()).send({ type: 'edit', edit: 'life', creature: 1, value: 4 }, []);
    expect(at.bugs[1].badges).toEqual([]);
  });

  test.each([
    [{ bite: 1 }, 'some'],
    [{ bite: 1, pheromone: 1 }, 'none'],
  ])('on the winning side, with a friend who has %j, makes its losses %s', async (friend, losses) => {
    const at = await pond([bug('Ann', 1, { bite: 1 })], [bug('Bob', 1.1), bug('Cy', 0.9, friend)]);
    at.turns(0, 2).act('bite', 1, HIT, 10, 10).act('bite', 0, HIT, 10, 10);
    expect(at.state.outcome).toMatchObject({ winner: 1, losses: ['all', losses] });
  });
});

describe('a round', () => {
  test('goes by d20 plus RFLX, and those who tie roll again', async () => {
    const at = await pond([bug('Ann', 1), bug('Bob', 2, {}, { attributes: { rflx: 3 } })], [bug('Cy', 3)]);
    at.turns(0).send({ type: 'pass' }, d20(10, 7, 11, 9, 7));
    expect(at.told).toEqual(['Round 2', 'Initiative: Cy (11), Bob (10), Ann (10).']);
    expect([at.state.actor, ...at.state.queue]).toEqual([2, 1, 0]);
  });

  test('with no wound, 16 times over on a 6 m table, ends in a draw', async () => {
    const at = await duel({});
    while (!at.state.outcome) at.endRound();
    expect(at.state.outcome).toMatchObject({ winner: null, turns: 16, losses: ['none', 'none'] });
  });

  test.each([
    [{}, 1, 'crawl 1000'],
    [{ scurry: 2 }, 1, 'scurry 3000'],
    [{ fly: 1 }, 1, 'fly 2778, crawl 1000'],
    [{ leap: 2 }, 1, 'crawl 1000, leap 2000'],
    [{ swim: 2 }, 1, 'crawl 1000'],
    [{ swim: 2 }, 2.5, 'crawl 1000, swim 1000'],
    [{ swim: 2 }, 2.95, 'crawl 1000, swim 2000'],
  ])('lets a bug with %j, at %d m by water at 3 m, go %s mm', async (powers, x, expected) => {
    const terrain = [{ kind: 'water', x: 3, y: 0, width: 1, depth: 3 }];
    const { state, bugs } = await pond([bug('Ann', x, powers)], [bug('Bob', 5)], { terrain });
    const gaits = gaitsOf(state, bugs[0]).map(({ id, allowance }) => `${id} ${allowance}`);
    expect(gaits.join(', ')).toBe(expected);
  });
});
