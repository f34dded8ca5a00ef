// The labelled parts that a roll's target is made of.

import { sumBy } from '../core/sums';
import { signed } from '../core/words';
import type { Modifier } from '../table/events';

export const totalOf = (modifiers: readonly Modifier[]): number => sumBy(modifiers, ({ value }) => value);

/** Such as "DX 12, kick −2". */
export const formatModifiers = (modifiers: readonly Modifier[]): string =>
  modifiers.map(({ label, value }, index) => `${label} ${index === 0 ? value : signed(value)}`).join(', ');
