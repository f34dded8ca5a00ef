// Bringing a saved battle back to a moment, so that it can be played on.

import { Battle } from '../engine/battle';
import { isRestoration, isRewind } from '../engine/intervention';
import { outcomeOf, type BattleRecord } from '../engine/record';
import { BadPosition, upTo, upToLastPosition } from '../engine/restoration';
import type { Ruleset } from '../engine/ruleset';
import { retrace } from './verify';

/** Why a battle cannot be played on. */
export class Unplayable extends Error {}

/** Whether any of its steps from this one on were played under other rules than these. */
export const isRevised = (rules: Ruleset, record: BattleRecord, from = 0): boolean =>
  record.revision !== rules.revision ||
  record.steps.slice(from).some(({ command }) => isRestoration(command));

/**
 * The battle after so many steps. If the rules have been revised and no longer play it the same,
 * it is the battle at that turn's stored position, with a last step that says so.
 */
export function reopen(rules: Ruleset, record: BattleRecord, steps = record.steps.length): Battle {
  const part = upTo(record, steps);
  const { battle, fault } = retrace(rules, part);
  if (fault === null) return battle;
  // A battle that has been fought to its end is never reopened at an earlier turn.
  if (!isRevised(rules, record, steps) || outcomeOf(part)) throw new Unplayable(fault);
  try {
    return new Battle(rules, record.setup, record.seed, record.players, upToLastPosition(part));
  } catch (error) {
    throw error instanceof BadPosition ? new Unplayable(error.message) : error;
  }
}

/** A new battle that parts from a saved one after so many steps. `dice` picks new dice; null keeps the battle's own. */
export function branch(rules: Ruleset, record: BattleRecord, steps: number, dice: number | null): Battle {
  // The dice that came next were those of any rewind made at this very point.
  let kept = steps;
  while (isRewind(record.steps[kept]?.command)) kept++;
  const battle = reopen(rules, record, kept);
  if (dice !== null || !isRestoration(battle.record.steps.at(-1)?.command))
    battle.send({ intervene: 'rewind', reroll: dice !== null, ...(dice !== null && { dice }) });
  return battle;
}
