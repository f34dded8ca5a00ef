// Phrases that prompts, cards and the log share.

import { formatHandful } from '../../../core/dice';
import { formatLength } from '../../../core/inches';
import type { Side } from '../../../core/side';
import { counted, signed } from '../../../core/words';
import type { Modifier } from '../../../table/events';
import type { Weapon } from '../state/weapon';

export const inches = (value: number): string => `${value}"`;

export const orMore = (value: number): string => `${value}+`;

/** Such as `2 enemies and 1 friend`. */
export function tollOf(models: readonly { side: Side }[], side: Side): string {
  const friends = models.filter((model) => model.side === side).length;
  const enemies = models.length - friends;
  const parts = [
    ...(enemies > 0 ? [counted(enemies, 'enemy', 'enemies')] : []),
    ...(friends > 0 ? [counted(friends, 'friend')] : []),
  ];
  return parts.join(' and ') || 'nobody';
}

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
