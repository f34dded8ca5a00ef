// Making something of a herb, in up to three rolls that the game master keeps secret.

import { pick, type Dice } from '../../../core/dice';
import { formatChance } from '../../../core/odds';
import { totalOf } from '../../../encounter/modifiers';
import { idsOf } from '../../../encounter/records';
import type { Check } from '../../../engine/maker';
import type { Modifier } from '../../../table/events';
import { chanceOf, gradeOf, overTotals } from '../army/odds';
import { CLARITIES, METHODS, PARTS, SMELLS, wordsOf, type Herb } from '../catalogue/herbs';
import { formatNeed } from '../mechanics/rolls';
import { plus, rollAgainst, type Rolled } from './check-parts';

const METHOD_IDS = idsOf(METHODS);

interface Attempt {
  readonly herb: Herb;
  readonly knowledge: 'new' | 'described' | 'half-known';
  /** What the player names, if anything. */
  readonly part: Herb['part'] | undefined;
  readonly method: Herb['method'] | undefined;
  readonly skill: readonly Modifier[];
  readonly identify: readonly Modifier[];
  readonly prepare: readonly Modifier[];
}

function attemptOf(
  herbs: readonly Herb[],
  skill: readonly Modifier[],
  colorblind: number,
  settings: readonly number[],
): Attempt {
  const [which = 0, known = 0, partAt = 0, methodAt = 0] = settings;
  const herb = herbs[which]!;
  const named = METHOD_IDS[methodAt - 1];
  const penalty = named ? Math.floor(METHODS[named] / 2) : METHODS[herb.method];
  const senses = plus(plus(skill, herb.smell, -SMELLS[herb.smell]), herb.clarity, -CLARITIES[herb.clarity]);
  return {
    herb,
    knowledge: (['new', 'described', 'half-known'] as const)[known]!,
    part: PARTS[partAt - 1],
    method: named,
    skill,
    identify: plus(senses, 'colorblind', -colorblind),
    prepare: plus(skill, named ? `${wordsOf(named)}, halved` : wordsOf(herb.method), -penalty),
  };
}

function odds({ herb, knowledge, part, method, skill, identify, prepare }: Attempt) {
  const need = totalOf(skill);
  const guesses = overTotals((total) => gradeOf(total, need) === 'failure');
  const rightPart = part ? Number(part === herb.part) : chanceOf(need) + guesses / PARTS.length;
  const isMethodRight = (method ?? herb.method) === herb.method;
  const first = `Identifying it needs ${formatNeed(identify)}, and only informs.`;
  return {
    chance: isMethodRight ? rightPart * chanceOf(totalOf(prepare)) : 0,
    lines: [
      'Roll in secret, and do not tell the player the penalties.',
      {
        new: first,
        described: 'It is known from its description, with no roll.',
        'half-known': `Recognising it needs ${formatNeed(skill)}. Failing that: ${first}`,
      }[knowledge],
      part
        ? `The player picks the ${part}, which is ${part === herb.part ? 'right' : `wrong: it is the ${herb.part}`}.`
        : `Finding the part needs ${formatNeed(skill)}; with a lucky guess, ${formatChance(rightPart)}.`,
      `Preparing it needs ${formatNeed(prepare)}${isMethodRight ? '' : `, but the right method is to ${wordsOf(herb.method)}`}.`,
    ],
  };
}

function insight({ name, effect }: Herb, { grade, margin }: Rolled): string {
  if (grade === 'critical') return `Give the exact facts: it is ${name}. ${effect}`;
  if (grade === 'success') return `Give a ${margin >= 3 ? 'good' : 'vague'} idea of what it does.`;
  return grade === 'failure' ? 'Tell nothing.' : 'Tell a lie about it.';
}

function identified({ herb, knowledge, skill, identify }: Attempt, dice: Dice): string[] {
  if (knowledge === 'described') return [`It is known at once for ${herb.name}.`];
  const recalled = knowledge === 'half-known' ? rollAgainst(dice, skill) : null;
  if (recalled?.passed) return [`Recognising it: ${recalled.told}. It is ${herb.name}.`];
  const rolled = rollAgainst(dice, identify);
  return [
    ...(recalled ? [`Recognising it: ${recalled.told}.`] : []),
    `Identifying it: ${rolled.told}. ${insight(herb, rolled)}`,
  ];
}

function partChosen({ herb, part, skill }: Attempt, dice: Dice): [Herb['part'], string] {
  if (part) return [part, `The player picks the ${part}.`];
  const { passed, grade, told } = rollAgainst(dice, skill);
  if (passed) return [herb.part, `Finding the part: ${told}. Name the ${herb.part}.`];
  const chosen = pick(dice, grade === 'blunder' ? PARTS.filter((each) => each !== herb.part) : PARTS);
  return [
    chosen,
    `Finding the part: ${told}. ${grade === 'blunder' ? 'Lie, and name' : 'A guess falls on'} the ${chosen}.`,
  ];
}

function brew(attempt: Attempt, dice: Dice) {
  const { herb, method = herb.method } = attempt;
  const lines = identified(attempt, dice);
  const [part, told] = partChosen(attempt, dice);
  const prepared = rollAgainst(dice, attempt.prepare);
  const faults = [
    part !== herb.part && 'the part was wrong',
    method !== herb.method && 'the method was wrong',
    !prepared.passed && 'the preparing failed',
  ].filter(Boolean);
  const isPoison = prepared.grade === 'blunder' || (method !== herb.method && !prepared.passed);
  const result =
    faults.length === 0
      ? `It is good ${herb.name}. ${herb.effect}`
      : `It looks right, but ${faults.join(' and ')}. ${isPoison ? 'It is Poisonweed, and does 1d injury (house).' : 'Give it some other effect.'}`;
  return { passed: faults.length === 0, lines: [...lines, told, `Preparing it: ${prepared.told}.`, result] };
}

export const herbary = (herbs: readonly Herb[], skill: readonly Modifier[], colorblind: number): Check => ({
  label: 'Prepare a herb',
  group: 'Herbs',
  knobs: [
    {
      label: 'Herb',
      options: herbs.map(({ name, smell, clarity }) => `${name} (${smell}, ${clarity})`),
      usual: 0,
    },
    {
      label: 'To the herbalist it is',
      options: ['New', 'Known from its description', 'Known, if a roll recognises it'],
      usual: 0,
    },
    {
      label: 'Part',
      options: ['Roll for it', ...PARTS.map((part) => `The player picks the ${part}`)],
      usual: 0,
    },
    {
      label: 'Method',
      options: ['Roll for it', ...METHOD_IDS.map((id) => `The player says: ${wordsOf(id)}`)],
      usual: 0,
    },
  ],
  odds: (settings) => odds(attemptOf(herbs, skill, colorblind, settings)),
  roll: (settings, dice) => brew(attemptOf(herbs, skill, colorblind, settings), dice),
});
