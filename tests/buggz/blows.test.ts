import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import { enumerate } from '../../src/core/odds';
import type { Member } from '../../src/rulesets/buggz/army/party';
import {
  passes,
  resultOf,
  rollTrial,
  targetOf,
  trialOf,
  type Trial,
} from '../../src/rulesets/buggz/catalogue/trials';
import { buggz } from '../../src/rulesets/buggz/game';
import { armorOf, armorTrial, holdChance } from '../../src/rulesets/buggz/mechanics/armor';
import type { TableEvent } from '../../src/table/events';
import { between, forAll } from '../support/property';
import { bookOf, bug, d10, d100, d20, d30, d4, d6, d8, duel, Fight } from './fight';

const [D30, D20] = [bookOf(), bookOf({ d20: true })];
const stat = (value: number) => [{ label: 'Reflex', value }];
const NEEDLE: Partial<Member> = { skills: ['melee'], weapon: 'needle' };

describe('a check', () => {
  it('of Reflex 16 at Never Been Done has a target of 11, which 19 fails', () => {
    const trial = trialOf(D30, stat(16), 'neverBeenDone');
    expect([targetOf(trial), resultOf(trial, 19)]).toEqual([11, 'fail']);
  });

  it('of Reflex 16 on a d20 takes no difficulty, and 19 fails', () => {
    const trial = trialOf(D20, stat(16), 'easy');
    expect([trial.sides, targetOf(trial), resultOf(trial, 19)]).toEqual([20, 16, 'fail']);
  });

  it('must be below its target, unless equal is ruled to pass', () => {
    const results = (trial: Trial) => [11, 12, 13].map((face) => resultOf(trial, face));
    expect(results(trialOf(D30, stat(12), 'hard'))).toEqual(['pass', 'fail', 'fail']);
    expect(results(trialOf(bookOf({ 'equal-passes': true }), stat(12), 'hard'))).toEqual([
      'pass',
      'pass',
      'fail',
    ]);
  });

  it('passes on a 1 against −3, and fails on a 30 against 35', () => {
    expect(resultOf(trialOf(D30, stat(7), 'defiesPhysics'), 1)).toBe('critical');
    expect(resultOf(trialOf(D30, stat(25), 'easy'), 30)).toBe('fumble');
  });

  it('passes exactly as often as it says', () => {
    forAll(fc.tuple(between(-10, 45), fc.boolean(), fc.boolean()), 100, ([value, d20, equal]) => {
      const trial = trialOf(bookOf({ d20, 'equal-passes': equal }), stat(value));
      let chance = 0;
      enumerate(
        (dice) => resultOf(trial, rollTrial(dice, trial)),
        (result, share) => (chance += passes(result) ? share : 0),
      );
      expect(trial.chance).toBeCloseTo(chance, 12);
    });
  });
});

describe('Braun 8 with a needle, against Armor 12', () => {
  it('does 14 through a target of 22 on the d30, which is then 17', () => {
    const fight = duel(NEEDLE).act(0, 'weapon', 1, d30(10), d6(5), d4(1), d30(24));
    expect(fight.told).toEqual([
      'Ant hits Bee with its Cactus Needle (10 on a d30, needing below 21: Reflex 16, Average +5).',
      'The damage is 14 (Braun 8, 5 on 1d6, 1 on 1d4).',
      'Bee’s Armor is pierced (24 on a d30, needing below 22: Armor 12, Easy +10).',
      'Bee loses 14 Life, and has 10 left.',
      'Bee’s Armor target is now 17.',
    ]);
    expect([fight.life(1), fight.armor(1)]).toEqual([10, 17]);
  });

  it('does 14 through a target of 12 on the d20, which is then 10, and then 5', () => {
    const fight = duel(NEEDLE, {}, { d20: true });
    expect(fight.armor(1)).toBe(12);
    fight.act(0, 'weapon', 1, d20(10), d6(5), d4(1), d20(14));
    expect([fight.life(1), fight.armor(1)]).toEqual([10, 10]);
    expect(fight.act(0, 'brawl', 1, d20(10), d6(1), d20(10)).armor(1)).toBe(5);
  });

  it.each([
    [false, d30(1), 22],
    [true, d20(1), 12],
  ])('does 18 on a critical, with no Armor check and no wear (d20: %s)', (isD20, roll, armor) => {
    const fight = duel(NEEDLE, {}, { d20: isD20 }).act(0, 'weapon', 1, roll);
    expect([fight.life(1), fight.armor(1)]).toEqual([6, armor]);
  });

  it('does nothing if Armor holds, or if it misses', () => {
    const fight = duel(NEEDLE)
      .act(0, 'weapon', 1, d30(20), d6(6), d4(4), d30(21))
      .act(0, 'weapon', 1, d30(21));
    expect([fight.life(1), fight.armor(1)]).toEqual([24, 22]);
  });

  it('is previewed as the arithmetic has it', () => {
    // 19 faces hit and one is a critical; 9 faces pierce. Only the critical and 6 + 4 reach 18.
    const pierces = (19 / 30) * (9 / 30);
    const odds = duel(NEEDLE).setLife(1, 18).preview('weapon', 1);
    expect(odds.chance).toBeCloseTo(20 / 30, 12);
    expect(odds.harmed).toBeCloseTo(1 / 30 + pierces, 12);
    expect(odds.killed).toBeCloseTo(1 / 30 + pierces / 24, 12);
    expect(odds.changes[0]).toBeCloseTo(-(18 / 30 + pierces * 14), 12);
  });
});

describe('wear', () => {
  const targets = (book: typeof D30, armor: number, steps: number) =>
    Array.from({ length: steps }, (_, piercings) => armorTrial(book, armor, piercings)).map(
      (trial) => trial && targetOf(trial),
    );

  it('adds up on the d20 until the Armor is useless', () => {
    expect(targets(D20, 20, 5)).toEqual([20, 18, 13, 3, null]);
    expect(targets(D20, 12, 4)).toEqual([12, 10, 5, null]);
  });

  it('goes down the difficulties on the d30, and stays at the last', () => {
    expect(targets(D30, 12, 6)).toEqual([22, 17, 12, 7, 2, 2]);
  });

  it('leaves useless Armor with no roll at all', () => {
    const fight = duel({}, { armor: 2 }, { d20: true }).act(0, 'brawl', 1, d20(5), d6(1), d20(2));
    expect(fight.act(0, 'brawl', 1, d20(5), d6(1)).life(1)).toBe(6);
  });
});

describe('a skilled attack', () => {
  it.each([
    ['ant', 'pincers', 'pincers', [d10(10)], 18],
    ['wasp', 'pincers', 'pincers', [d8(7)], 15],
    ['praying-mantis', 'hands', 'hands', [d6(3), d6(4)], 15],
    ['locust', 'kick', 'kick', [d8(8)], 16],
    ['beetle', 'ram', 'ram', [d10(9), d10(2)], 19],
    ['rhino-beetle', 'horn', 'horn', [d6(6), d6(5)], 19],
    ['scorpion', 'tail-use', 'tail-bash', [d6(2)], 10],
  ] as const)(
    'by a %s with %s has its own dice, no weapon die and no venom',
    (species, skill, action, dice, damage) => {
      const fight = duel({ species, skills: [skill, 'melee'], weapon: 'needle' }).act(
        0,
        action,
        1,
        d30(5),
        ...dice,
        d30(29),
      );
      expect([fight.life(1), fight.bug(1).badges]).toEqual([24 - damage, []]);
      expect(duel({ species }).refusal(action, 1)).toMatch(/cannot do that/);
    },
  );

  it('with a weapon needs Melee', () => {
    expect(duel({ weapon: 'needle' }).refusal('weapon', 1)).toMatch(/cannot do that/);
  });

  it('by a Rhino Beetle’s Ram may break the horn, even on Armor that holds', () => {
    const fight = duel({ species: 'rhino-beetle', skills: ['ram', 'horn'] });
    const ram = [d30(5), d6(1), d6(1), d6(1), d30(2)];
    expect(fight.act(0, 'ram', 1, ...ram, d100(21)).refusal('horn', 1)).toBeUndefined();
    expect(fight.act(0, 'ram', 1, ...ram, d100(20)).refusal('horn', 1)).toMatch(/cannot do that/);
    expect(fight.act(0, 'ram', 1, d30(5), d10(3), d10(4), d30(29)).life(1)).toBe(9);
  });

  it('by a Rhino Beetle’s Ram is 3d10 under the ruling', () => {
    const fight = duel({ species: 'rhino-beetle', skills: ['ram'] }, {}, { 'heavy-ram': true });
    expect(fight.act(0, 'ram', 1, d30(5), d10(1), d10(2), d10(9), d30(29), d100(99)).life(1)).toBe(4);
  });
});

describe('venom', () => {
  it.each([
    ['spider', 'fangs', 'fangs'],
    ['wasp', 'stinger-use', 'stinger-use'],
    ['scorpion', 'tail-use', 'tail-sting'],
  ] as const)(
    'from a %s needs a wound, and takes 1 Life a turn but never the last',
    (species, skill, action) => {
      const fight = duel({ species, skills: [skill] });
      expect(fight.act(0, action, 1, d30(5), d6(2), d30(2)).begin(1).life(1)).toBe(24);
      expect(fight.act(0, action, 1, d30(5), d6(2), d30(29)).begin(1).life(1)).toBe(13);
      expect(fight.act(0, action, 1, d30(5), d6(2), d30(29)).begin(1).life(1)).toBe(2);
      expect(fight.begin(1).begin(1).life(1)).toBe(1);
    },
  );
});

describe('a fumble', () => {
  it('is a miss with no friend at hand', () => {
    expect(duel().act(0, 'brawl', 1, d30(30)).life(1)).toBe(24);
  });

  it('among hot-tempered friends leaves the odds against the enemy as they are', () => {
    const friends = [bug('ant', 8.9, 10), bug('ant', 10, 11.1, { skills: ['subdue-anger'] })];
    const crowded = new Fight([bug('ant', 10, 10), ...friends], [bug('bee', 11.2, 10)]).preview('brawl', 3);
    expect(crowded.changes[0]).toBeCloseTo(-(14 / 30 + (19 / 30) * (9 / 30) * 11.5), 12);
  });

  it('falls on one of the friends that it touches, who has an Armor check', () => {
    const friends = [bug('bee', 8.8, 10), bug('bee', 10, 11.2), bug('bee', 5, 5)];
    const fight = new Fight([bug('ant', 10, 10), ...friends], [bug('bee', 11.2, 10)]);
    fight.act(0, 'brawl', 4, d30(30), { sides: 2, face: 2 }, d6(3), d30(22));
    expect([1, 2, 3, 4].map((id) => fight.life(id))).toEqual([24, 13, 24, 24]);
  });
});

describe('any run of blows', () => {
  const cases = fc.record({
    seed: between(0, 1e6),
    braun: between(1, 24),
    armor: between(1, 30),
    reflex: between(1, 30),
    d20: fc.boolean(),
    action: fc.constantFrom(['brawl', 1, 6], ['weapon', 2, 10], ['pincers', 1, 10], ['ram', 2, 20]),
  });

  it('wounds in full or not at all, wears only what it pierces, and kills at 0', () => {
    forAll(cases, 150, ({ seed, braun, armor, reflex, d20, action: [action, least, most] }) => {
      const fight = duel(
        { braun, reflex, skills: ['melee', 'pincers', 'ram'], weapon: 'needle' },
        { armor },
        { d20 },
      );
      const { state } = fight;
      const dice = new SeededDice(seed);
      for (let blow = 0; blow < 15 && !state.outcome; blow++) {
        const [life, target, piercings] = [fight.life(1), fight.armor(1), fight.bug(1).piercings];
        expect(holdChance(state.setup, fight.bug(1))).toBe(armorOf(state.setup, fight.bug(1))?.chance ?? 0);
        const log: TableEvent[] = [];
        buggz.rules.apply(fight.turnOf(0).state, { type: 'act', action, target: 1 }, { dice, log });
        const face = log.find((event) => event.type === 'attack')!.roll!.face;
        const check = log.find((event) => event.type === 'test');
        const hits = face === 1 || (face < (d20 ? reflex : reflex + 5) && face < (d20 ? 20 : 30));
        const lost = life - fight.life(1);
        expect(check !== undefined).toBe(hits && face > 1 && (!d20 || target > 0));
        if (!hits || check?.passed) expect(lost).toBe(0);
        else {
          expect(lost).toBeGreaterThanOrEqual(Math.min(life, braun + (face === 1 ? most : least)));
          expect(lost).toBeLessThanOrEqual(Math.min(life, braun + most));
        }
        expect(fight.bug(1).status === 'dead').toBe(fight.life(1) === 0);
        expect(fight.bug(1).piercings - piercings).toBe(check?.passed === false && lost < life ? 1 : 0);
        expect(fight.armor(1)).toBeLessThanOrEqual(target);
      }
    });
  });
});
