import { sumOf } from '../../../core/sums';
import { changeGauge } from '../../../encounter/play/changes';
import type { Env } from '../../../engine/ruleset';
import type { Book } from '../catalogue/standard';
import { chanceAt, DIFFICULTIES, targetOf, trialOf, type Trial } from '../catalogue/trials';
import { ARMOR, type Bug } from '../state/state';

function d20Wear({ catalogue: { general } }: Book, piercings: number): number {
  const steps = [general.firstWear.value, general.secondWear.value].slice(0, piercings);
  return sumOf(steps) + Math.max(0, piercings - 2) * general.laterWear.value;
}

/** Null once it is worn away, as it can be only with a d20. */
export function armorTrial(book: Book, armor: number, piercings = 0, shell = 0): Trial | null {
  const parts = [{ label: 'Armor', value: armor }];
  if (shell > 0) parts.push({ label: 'Exoskeleton', value: shell });
  if (!book.rulings.d20) return trialOf(book, parts, DIFFICULTIES[piercings] ?? DIFFICULTIES.at(-1));
  const wear = d20Wear(book, piercings);
  if (wear > 0) parts.push({ label: 'Wear', value: -wear });
  return armor + shell > wear ? trialOf(book, parts) : null;
}

export const armorOf = (book: Book, { sheet, piercings, shell }: Bug): Trial | null =>
  armorTrial(book, sheet.stats.armor, piercings, shell);

/** What the Armor gauge shows: the target of the next check. */
export const gaugeOf = (trial: Trial | null): number => (trial ? Math.max(0, targetOf(trial)) : 0);

/** As `armorOf` has it, read from the gauge, for bots that ask often. */
export function holdChance(book: Book, { gauges }: Bug): number {
  const target = gauges[ARMOR]!.value;
  return book.rulings.d20 && target === 0 ? 0 : chanceAt(book, target);
}

/** After any change to its piercings or its shell. */
export function showArmor(book: Book, env: Env, bug: Bug, cause: string): void {
  const change = gaugeOf(armorOf(book, bug)) - bug.gauges[ARMOR]!.value;
  if (change !== 0) changeGauge(env, bug, ARMOR, change, cause);
}
