// What is rolled for a Fright Check, at the table or away from it.

import { totalOf } from '../../../encounter/modifiers';
import type { Modifier } from '../../../table/events';
import type { Sheet } from '../army/sheet';
import type { General } from '../catalogue/general';
import { PHOBIA_NAMES, type Phobia } from '../catalogue/traits';
import { add } from './rolls';

export function fears({ member }: Sheet, phobia: Phobia): boolean {
  const degree = member.fears?.[phobia];
  return degree !== undefined && degree !== 'immune';
}

export function nerveOf(
  sheet: Sheet,
  general: General,
  phobia: Phobia | null,
  others: readonly Modifier[],
): Modifier[] {
  const parts = [{ label: 'IQ', value: sheet.iq }, ...others];
  if (sheet.traits.includes('combat-reflexes')) add(parts, 'Combat Reflexes', general.frightReflexes.value);
  if (phobia && fears(sheet, phobia)) {
    const times = sheet.member.fears![phobia]!.endsWith('severe') ? 2 : 1;
    add(parts, PHOBIA_NAMES[phobia].toLowerCase(), -times * general.phobia.value);
  }
  add(parts, 'the cap', Math.min(0, general.frightCap.value - totalOf(parts)));
  return parts;
}

export function noseOf({ iq, member }: Sheet): Modifier[] {
  const parts = [{ label: 'IQ', value: iq }];
  add(parts, 'Acute Smell', member.smell ?? 0);
  return parts;
}
