// The catalogue's figures as the manual quotes them.

import { signed } from '../../../core/words';
import type { Figure } from '../../../engine/figure';
import { STANDARD_CATALOGUE } from '../catalogue/standard';
import { inches, orMore } from '../prompts/words';

export const { general, units, gear } = STANDARD_CATALOGUE;

const shown =
  (show: (value: number) => string) =>
  ({ value, origin }: Figure): Figure<string> => ({ value: show(value), origin });

export const length = shown(inches);

export const need = shown(orMore);

export const penalty = shown((value) => signed(-value));

export const die = shown((sides) => `1d${sides}`)(general.die);
