// A check that is no attack, rolled and logged.

import { logTest } from '../../../encounter/play/changes';
import type { Env } from '../../../engine/ruleset';
import type { Spell } from '../catalogue/traits';
import { passes, resultOf, rollOf, rollTrial, type Result, type Trial } from '../catalogue/trials';
import type { Bug } from '../state/state';

/** What the board says over a bug that passes, and over one that fails. */
const VERDICTS = {
  armor: ['Armor holds', 'Pierced'],
  intuition: ['Goes first', ''],
  paranoia: ['Takes heart', 'Afraid'],
  loyalty: ['Defiant', 'Loyal'],
  temper: ['Furious', 'Keeps calm'],
  restraint: ['Holds back', 'Lets fly'],
  calming: ['Calms it', 'Fizzles'],
  intimidate: ['Menacing', 'Ignored'],
  rout: ['Routed', 'Stands firm'],
  horn: ['Horn breaks', ''],
  scurry: ['Scurries', 'Stumbles'],
  camouflage: ['Blends in', 'Still seen'],
  cling: ['Clings', 'Slips'],
  silk: ['Spun', 'Tangled'],
} as const;

export type TestKind = keyof typeof VERDICTS;

const CASTING = ['', 'Fizzles'] as const;

export const isTestKind = (what: string): what is TestKind => Object.hasOwn(VERDICTS, what);

export function testResult(env: Env, bug: Bug, what: TestKind | Spell, trial: Trial, other?: Bug): Result {
  const face = rollTrial(env.dice, trial);
  const result = resultOf(trial, face);
  if (env.log) {
    const passed = passes(result);
    const verdict = (isTestKind(what) ? VERDICTS[what] : CASTING)[passed ? 0 : 1];
    logTest(env, bug, { what, roll: rollOf(trial, face), passed, verdict }, other);
  }
  return result;
}

export const test = (env: Env, bug: Bug, what: TestKind | Spell, trial: Trial, other?: Bug): boolean =>
  passes(testResult(env, bug, what, trial, other));
