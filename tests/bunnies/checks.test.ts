import { describe, expect, test } from 'vitest';
import { enumerate } from '../../src/core/odds';
import type { Check } from '../../src/engine/maker';
import { chanceOf, contestChance, gradeOf } from '../../src/rulesets/bunnies/army/odds';
import type { Member } from '../../src/rulesets/bunnies/army/party';
import { maker } from '../../src/rulesets/bunnies/maker/maker';
import { rabbit, scripted, STANDARD, three } from './meadow';

const checkOf = (label: string, more: Partial<Member> = {}): Check =>
  maker.checksOf(rabbit(more), STANDARD).find((check) => check.label === label)!;

/** Each knob at the option that starts so, or as usual. */
const set = ({ knobs }: Check, ...starts: string[]): number[] =>
  knobs.map(({ options, usual }, at) =>
    starts[at] ? options.findIndex((option) => option.startsWith(starts[at]!)) : usual,
  );

function roll(check: Check, settings: number[], ...totals: number[]) {
  const dice = scripted(...totals.map(three));
  const result = check.roll(settings, dice);
  dice.finish();
  return result;
}

function chanceByRolling(check: Check, settings: number[]): number {
  let sum = 0;
  enumerate(
    (dice) => check.roll(settings, dice).passed,
    (passed, chance) => (sum += passed ? chance : 0),
  );
  return sum;
}

test('3 and 4 always succeed, 17 and 18 always fail, and criticals widen with skill', () => {
  expect([1, 10, 12, 25].map((skill) => Math.round(216 * chanceOf(skill)))).toEqual([4, 108, 160, 212]);
  const grades = [
    [5, 14],
    [5, 15],
    [6, 16],
    [7, 20],
    [17, 15],
    [17, 16],
    [18, 20],
    [14, 5],
    [15, 5],
  ] as const;
  expect(grades.map(([total, skill]) => gradeOf(total, skill)).join(' ')).toBe(
    'success critical critical success blunder failure blunder failure blunder',
  );
});

test('an even contest is won as often as it is lost', () => {
  expect(contestChance(10, 10)).toBeCloseTo((1 - 4332 / 46656) / 2, 12);
  expect([contestChance(10, 25), contestChance(26, 10)]).toEqual([0, expect.closeTo(1, 12)]);
});

test('a skill is rolled at its level and difficulty, or by default', () => {
  const stealth = checkOf('Stealth', { skills: { stealth: 14 } });
  expect(stealth.odds(set(stealth, '−4')).chance).toBeCloseTo(0.5);
  expect(roll(stealth, set(stealth, '−4'), 11).lines).toEqual([
    '3 + 4 + 4 = 11 against 10 (Stealth 14, difficulty −4), failure by 1.',
  ]);
  const untrained = checkOf('An untrained skill', { iq: 12, smell: 2 });
  expect(untrained.odds(set(untrained, 'Herbary')).lines[0]).toContain('Herbary by default 7');
});

test('a stone at a two-foot fox four yards off is at +1 and -6', () => {
  const check = checkOf('Throw a stone', { skills: { throwing: 15 } });
  expect(check.odds(set(check, '4', '2')).lines[0]).toContain(
    '10 or less on 3d (Throwing 15, size +1, range −6)',
  );
});

test('a device needs Engineering and then Mechanic', () => {
  const check = checkOf('Work a device', { skills: { engineering: 12, mechanic: 14 } });
  expect(check.odds([2]).chance).toBeCloseTo((0.5 * 160) / 216);
  expect([roll(check, [2], 11).passed, roll(check, [2], 10, 12).passed]).toEqual([false, true]);
});

test('a Fright Check is capped at 13, and worse for a phobia', () => {
  const check = checkOf('Fright Check', { iq: 13, traits: ['combat-reflexes'], fears: { crowds: 'severe' } });
  expect([set(check), set(check, '', 'Five')].map((settings) => check.odds(settings).chance)).toEqual([
    chanceOf(13),
    chanceOf(11),
  ]);
});

describe('Enthrallment', () => {
  const check = checkOf('Enthrallment', { skills: { bard: 16 } });
  const [usual, maverick] = [set(check), set(check, '', 'A Maverick')];

  test('Bard 16 rolling 9, 13 and 10 is resisted by IQ 10 on a 7, and by a Maverick on a 4', () => {
    expect(roll(check, usual, 9, 13, 10, 7).lines).toContain(
      'Margins of 7, 1, 2 average 3: each listener must make an IQ roll by that much.',
    );
    const enthrals = (settings: number[], total: number) => roll(check, settings, 9, 13, 10, total).passed;
    expect([enthrals(usual, 7), enthrals(usual, 8), enthrals(maverick, 4), enthrals(maverick, 5)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  test('only a near miss after the opening earns one more try, at -1', () => {
    expect(roll(check, usual, 17).passed).toBe(false);
    expect(roll(check, usual, 9, 10, 15).passed).toBe(false);
    expect(roll(check, usual, 9, 16, 14).passed).toBe(false);
    expect(roll(check, usual, 9, 16, 13, 10, 8).lines).toContainEqual(
      expect.stringContaining('Margins of 7, 0, 2'),
    );
  });

  test('its odds are those of its rolls', () => {
    const novice = checkOf('Enthrallment', { skills: { bard: 11 } });
    expect(novice.odds(maverick).chance).toBeCloseTo(chanceByRolling(novice, maverick), 10);
  });
});

describe('Herbary', () => {
  const check = checkOf('Prepare a herb', { skills: { botany: 10, herbary: 15 } });
  const need = (line: string | undefined) => Number(/needs (-?\d+)/.exec(line!)![1]);

  test('Redberry, Snuffball, Dodgeweed and Heroflower are identified at -4, 0, -5 and -10', () => {
    const herbs = ['Redberry', 'Snuffball', 'Dodgeweed', 'Heroflower'];
    expect(herbs.map((herb) => need(check.odds(set(check, herb)).lines[1]) - 15)).toEqual([-4, 0, -5, -10]);
  });

  test('naming the method halves its penalty, in the player’s favour', () => {
    const penalties = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
      (method) => need(check.odds([0, 0, 0, method]).lines[3]) - 15,
    );
    expect(penalties).toEqual([0, 0, -1, -1, -2, -2, -3, -3, -4]);
  });

  test('identifying only informs, and a wrong part or method spoils the product', () => {
    expect(roll(check, set(check), 18, 10, 11)).toMatchObject({
      passed: true,
      lines: { 0: expect.stringContaining('Tell a lie') as string },
    });
    expect(roll(check, set(check), 10, 10, 12).passed).toBe(false);
    expect(roll(check, [0, 1, 1, 0], 5).lines.at(-1)).toContain('the part was wrong');
    expect(roll(check, [0, 1, 5, 1], 16).lines.at(-1)).toContain('Poisonweed');
  });

  test.each([[[0, 1, 0, 0]], [[1, 1, 4, 3]], [[1, 1, 0, 1]]])(
    'its odds are those of its rolls, at %j',
    (settings) => {
      expect(check.odds(settings).chance).toBeCloseTo(chanceByRolling(check, settings), 10);
    },
  );
});
