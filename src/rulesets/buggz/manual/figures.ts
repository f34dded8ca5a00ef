// The catalogue's figures as the manual prints them.

import { shown } from '../../../encounter/manual';
import type { Span } from '../../../engine/manual';
import type { General } from '../catalogue/general';
import { CATALOGUE } from '../catalogue/standard';

export const figure = (id: keyof General): Span => shown(CATALOGUE.general[id]);

export const percent = (id: keyof General): Span => {
  const { value, origin } = shown(CATALOGUE.general[id]);
  return { value: `${value}%`, origin };
};
