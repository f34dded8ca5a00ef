// The catalogue's figures as the manual prints them.

import { formatThrow, type Throw } from '../../../encounter/throws';
import type { Figure, Origin } from '../../../engine/figure';
import type { Span } from '../../../engine/manual';
import type { General } from '../catalogue/general';
import { CATALOGUE } from '../catalogue/standard';

export const shown = ({ value, origin }: Figure<number | Throw>): Figure<string> => ({
  value: typeof value === 'number' ? String(value) : formatThrow(value),
  origin,
});

export const figure = (id: keyof General): Span => shown(CATALOGUE.general[id]);

export const percent = (id: keyof General): Span => {
  const { value, origin } = shown(CATALOGUE.general[id]);
  return { value: `${value}%`, origin };
};

export const mark = (origin: Origin): Span => ({ mark: origin });

export const PRINTED = mark('printed');
export const INFERRED = mark('inferred');
export const HOUSE = mark('house');
