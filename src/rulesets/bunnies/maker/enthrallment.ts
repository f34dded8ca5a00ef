// A story that puts its listener under the teller's sway.

import type { Dice } from '../../../core/dice';
import { formatChance } from '../../../core/odds';
import { sumOf } from '../../../core/sums';
import { totalOf } from '../../../encounter/modifiers';
import type { Check } from '../../../engine/maker';
import type { Modifier } from '../../../table/events';
import { gradeOf, marginOf, overTotals, type Grade } from '../army/odds';
import { formatNeed } from '../mechanics/rolls';
import { plus, rollAgainst, scale } from './check-parts';

const STAGES = [
  ['The opening', 0],
  ['The middle', -2],
  ['The ending', -4],
] as const;

const LISTENER = scale('Listener’s IQ', 5, 18, 10);

const MAVERICK = -3;

const mayRetry = (stage: number, margin: number, grade: Grade): boolean =>
  stage > 0 && grade === 'failure' && margin >= -2;

const stageParts = (bard: readonly Modifier[], stage: number) =>
  plus(bard, 'later in the tale', STAGES[stage]![1]);

const retryParts = (parts: readonly Modifier[]) => plus(parts, 'second try', -1);

const willOf = ([iq, maverick]: readonly number[]) =>
  plus([{ label: 'IQ', value: LISTENER.at(iq) }], 'Maverick', maverick ? MAVERICK : 0);

const swayOf = (margins: number): number => Math.floor(margins / STAGES.length);

/** The mean of `worth`, over the sum of the margins from this stage on; a tale that fails counts for nothing. */
function overTales(
  bard: readonly Modifier[],
  worth: (margins: number) => number,
  stage = 0,
): (sum: number) => number {
  if (stage === STAGES.length) return worth;
  const parts = stageParts(bard, stage);
  const [need, again, rest] = [totalOf(parts), totalOf(retryParts(parts)), overTales(bard, worth, stage + 1)];
  const known: number[] = [];
  const onward = (sum: number, margin: number) =>
    margin < 0 ? 0 : (known[sum + margin] ??= rest(sum + margin));
  return (sum) =>
    overTotals((total) =>
      mayRetry(stage, marginOf(total, need), gradeOf(total, need))
        ? overTotals((retry) => onward(sum, marginOf(retry, again)))
        : onward(sum, marginOf(total, need)),
    );
}

function tell(bard: readonly Modifier[], settings: readonly number[], dice: Dice) {
  const lines: string[] = [];
  const margins: number[] = [];
  for (const [stage, [name]] of STAGES.entries()) {
    const parts = stageParts(bard, stage);
    let rolled = rollAgainst(dice, parts);
    lines.push(`${name}: ${rolled.told}.`);
    if (mayRetry(stage, rolled.margin, rolled.grade)) {
      rolled = rollAgainst(dice, retryParts(parts));
      lines.push(`So near a miss earns 10 minutes more: ${rolled.told}.`);
    }
    if (!rolled.passed) return { passed: false, lines: [...lines, 'The spell of the story is broken.'] };
    margins.push(rolled.margin);
  }
  const sway = swayOf(sumOf(margins));
  const listener = rollAgainst(dice, willOf(settings));
  const passed = listener.margin < sway;
  lines.push(
    `Margins of ${margins.join(', ')} average ${sway}: each listener must make an IQ roll by that much.`,
    `The listener: ${listener.told}.`,
    passed
      ? 'Enthralled for an hour, the listener obeys the teller. An attack by the teller ends it; a very dangerous or uncharacteristic order allows an IQ roll to break it.'
      : 'The listener resists.',
  );
  return { passed, lines };
}

export const enthrallment = (bard: readonly Modifier[]): Check => ({
  label: 'Enthrallment',
  group: 'Stories',
  knobs: [LISTENER.knob, { label: 'Listener', options: ['Of a warren', 'A Maverick'], usual: 0 }],
  odds(settings) {
    const will = willOf(settings);
    const yields = (margins: number) =>
      overTotals((total) => marginOf(total, totalOf(will)) < swayOf(margins));
    return {
      chance: overTales(bard, yields)(0),
      lines: [
        'The story takes at least 30 minutes.',
        ...STAGES.map(([name], stage) => `${name} needs ${formatNeed(stageParts(bard, stage))}.`),
        `The last two, if missed by 1 or 2, get one more try at −1. The story is told to its end ${formatChance(overTales(bard, () => 1)(0))} of the time.`,
        `The listener resists by making a roll of ${totalOf(will)} by the average of the three margins.`,
      ],
    };
  },
  roll: (settings, dice) => tell(bard, settings, dice),
});
