// The parts of a creature's card.

import type { Figure, Origin } from '../../engine/figure';
import type { CardSection } from '../../engine/game';

export const cardLine = (label: string, value: number | string, origin: Origin = 'printed') => ({
  label,
  value: String(value),
  origin,
});

export const figureLine = (label: string, { value, origin }: Figure) => cardLine(label, value, origin);

/** None if there is nothing to say. */
export const notesSection = (title: string, notes: readonly string[]): CardSection[] =>
  notes.length > 0 ? [{ title, figures: [], notes }] : [];
