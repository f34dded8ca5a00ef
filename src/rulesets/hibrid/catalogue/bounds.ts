// Each figure's name, and what a file may make it.

import * as z from 'zod';
import type { FigureKind, Section } from '../../../encounter/files/rulebook';
import { between, wholeBetween } from '../../../files/bounds';
import { POWER_KINDS, POWERS } from './powers';
import type { Catalogue } from './standard';
import { ATTRIBUTES, recordOf, SENSE_IDS } from './traits';

/** For an attribute or a grade: beyond what the points can buy, for a game master's monsters. */
export const HIGHEST = 20;

export const score = wholeBetween(0, HIGHEST);

const whole = (label: string, least: number, most: number): FigureKind => ({
  label,
  bounds: wholeBetween(least, most),
});

const metres = (label: string): FigureKind => ({ label, bounds: between(0.1, 100) });

export const GENERAL: Readonly<Record<keyof Catalogue['general'], FigureKind>> = {
  'attribute-points': whole('Attribute points', 0, 120),
  'aspect-points': whole('Aspect points', 0, 1000),
  stun: whole('STUN at RSIL 0', 1, 1000),
  'stun-per-rsil': whole('STUN for each point of RSIL', 0, 100),
  phys: whole('PHYS at RSIL 0', 1, 1000),
  armv: whole('ARMV of an exoskeleton', 0, 100),
  length: { label: 'Length, in cm', bounds: between(0.1, 100) },
  mass: { label: 'Mass, in g', bounds: between(0.01, 1000) },
  move: metres('Move, in m'),
  load: whole('Load for each point of STR, in g', 0, 1000),
  'least-load': whole('Least load, in g', 0, 1000),
  range: metres('Range, in m'),
  'extreme-range': metres('Extreme range, in m'),
  seconds: whole('Seconds in a round', 1, 60),
  unopposed: whole('Total that an unopposed roll needs', 1, 60),
  critical: whole('Face that is a critical', 1, 20),
  unarmed: { label: 'Damage with no weapon, before it is halved', bounds: 'dice' },
  drying: whole('PHYS lost in a round of drying out', 0, 100),
  healed: whole('STUN after the order “heal”', 1, 1000),
  'swarm-rounds': whole('Rounds that a swarm stays', 1, 200),
  'swarm-band': whole('Bugs in a swarm for each die of damage', 10, 1000),
  lull: whole('Rounds with no wound that end a fight', 1, 200),
};

export const SECTIONS: Readonly<Record<'powers' | 'bugs', Section>> = {
  powers: {
    what: 'power',
    figures: {
      cost: whole('Cost', 0, 1000),
      gain: { label: 'Gain for each grade', bounds: between(0, 100) },
      damage: { label: 'Damage', bounds: 'dice' },
      helpers: { label: 'Helpers for each grade', bounds: 'dice' },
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
