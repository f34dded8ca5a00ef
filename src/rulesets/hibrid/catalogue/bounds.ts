// What a file may make of a power or a ready-made bug.

import * as z from 'zod';
import { diceKind, wholeKind } from '../../../encounter/files/figure-kinds';
import type { Section } from '../../../encounter/files/rulebook';
import { recordOf } from '../../../encounter/records';
import { between, bonusBetween } from '../../../files/bounds';
import { POWER_KINDS, POWERS } from './powers';
import { ATTRIBUTES, SENSE_IDS } from './traits';

/** For an attribute or a grade: beyond what the points can buy, for a game master's monsters. */
export const HIGHEST = 20;

export const score = bonusBetween(0, HIGHEST);

export const SECTIONS: Readonly<Record<'powers' | 'bugs', Section>> = {
  powers: {
    what: 'power',
    figures: {
      cost: wholeKind('Cost', 0, 1000),
      gain: { label: 'Gain for each grade', bounds: between(0, 100) },
      damage: diceKind('Damage'),
      helpers: diceKind('Helpers for each grade'),
    },
  },
  bugs: {
    what: 'bug',
    figures: {
      ...recordOf(ATTRIBUTES, (id) => ({ label: id.toUpperCase(), bounds: score })),
      ...recordOf(POWER_KINDS, (id) => ({ label: POWERS[id]!.name, bounds: score })),
    },
    choices: { sense: z.enum(SENSE_IDS) },
  },
};
