// The task roll: a d20 and one modifier, against another such roll or a fixed total.

import { rollTotal, type Dice } from '../../../core/dice';
import { clamp } from '../../../core/geometry';
import { formatChance } from '../../../core/odds';
import { signed } from '../../../core/words';
import type { Modifier, Roll } from '../../../table/events';

export const DIE = 20;

export interface Task {
  /** Null where only the face counts. */
  readonly bonus: Modifier | null;
  /** What the opponent adds, or the total needed. */
  readonly against: Modifier | number;
}

/**
 * An opposed roll is thrown as two dice, with the opponent's read from the other end (a 20 as a 1). That is as fair,
 * and makes the result depend on their sum alone, so that a preview has two outcomes to try and not four hundred.
 */
const sumNeeded = ({ bonus, against }: Task): number =>
  (typeof against === 'number' ? against : DIE + 1 + against.value) - (bonus?.value ?? 0);

export function chanceOf(task: Task): number {
  const needed = sumNeeded(task);
  if (typeof task.against === 'number') return clamp(DIE + 1 - needed, 0, DIE) / DIE;
  let ways = 0;
  for (let face = 1; face <= DIE; face++) ways += clamp(DIE + 1 - (needed - face), 0, DIE);
  return ways / (DIE * DIE);
}

export interface Attempt {
  readonly task: Task;
  readonly passed: boolean;
  readonly faces: readonly number[];
}

export function attempt(dice: Dice, task: Task): Attempt {
  const needed = sumNeeded(task);
  const passes = (sum: number) => sum >= needed;
  const faces: number[] = [];
  const handful = { count: typeof task.against === 'number' ? 1 : 2, sides: DIE };
  return { task, faces, passed: passes(rollTotal(dice, handful, passes, faces)) };
}

/** For the log. */
export function rollOf({ task, faces }: Attempt, remark?: string): Roll {
  const { bonus, against } = task;
  const roll = {
    sides: DIE,
    face: faces[0]!,
    modifiers: bonus ? [bonus] : [],
    chance: chanceOf(task),
    ...(remark && { remark }),
  };
  if (typeof against === 'number') return { ...roll, need: against };
  const face = DIE + 1 - faces[1]!;
  return { ...roll, need: face + against.value, against: { face, modifiers: [against] } };
}

export const formatModifier = ({ label, value }: Modifier): string => `${label} ${signed(value)}`;

/** Such as "d20, Kill +7, against d20, Kill +5: 62%". */
export function formatTask(task: Task): string {
  const { bonus, against } = task;
  const rolled = (modifier: Modifier | null) =>
    modifier ? `d20 with ${formatModifier(modifier)}` : 'A bare d20';
  const bar = typeof against === 'number' ? `, needing ${against}` : ` against ${rolled(against)}`;
  return `${rolled(bonus)}${bar}: ${formatChance(chanceOf(task))}`;
}

function formatTotal(face: number, [modifier]: readonly Modifier[]): string {
  return modifier ? `${face + modifier.value} (${face}, ${formatModifier(modifier)})` : `${face}`;
}

/** Such as "19 (12, Kill +7) against 14 (9, Kill +5)". */
export function formatRoll({ face, modifiers, need, against }: Roll): string {
  const own = formatTotal(face, modifiers);
  if (!against) return `${own}, needing ${need}`;
  const tied = face + (modifiers[0]?.value ?? 0) === need;
  return `${own} against ${formatTotal(against.face, against.modifiers)}${tied ? ', winning the tie' : ''}`;
}
