// Phrases that prompts, cards and the log share.

import { formatHandful } from '../../../core/dice';
import { formatLength } from '../../../core/inches';
import type { Modifier } from '../../../table/events';
import type { Weapon } from '../state/weapon';

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The face needed, and why if it is not the plain figure: `7+ (5, cover −2)`. */
export function needed(need: number, modifiers: readonly Modifier[], purpose = ''): string {
  const face = modifiers.reduce((left, { value }) => left - value, need);
  const why = [need, ...modifiers.map(({ label, value }) => `${label} ${signed(value)}`)].join(', ');
  return `${face}+${purpose}${modifiers.length > 0 ? ` (${why})` : ''}`;
}

export function damageText({ beams, burst }: Weapon, each: number): string {
  const damage = beams ? `${formatHandful(beams)} beams of ${each}` : `${each} damage`;
  return burst === null ? damage : `${damage}, rolling over within ${formatLength(burst)}`;
}
