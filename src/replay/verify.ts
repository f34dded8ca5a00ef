// Playing a stored battle again, to see that the rules give every event as it is stored.

import { causeOf } from '../core/words';
import { Battle } from '../engine/battle';
import { canonicalJson, isSame, type BattleRecord } from '../engine/record';
import { BadPosition, pastOf } from '../engine/restoration';
import type { Ruleset } from '../engine/ruleset';

const SHOWN = 100;

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function show(value: unknown): string {
  const json = value === undefined ? 'nothing' : canonicalJson(value);
  return json.length > SHOWN ? `${json.slice(0, SHOWN)}...` : json;
}

/** The innermost place where two values first differ, written as a path into the file. */
function difference(path: string, stored: unknown, played: unknown): string | null {
  if (isSame(stored, played)) return null;
  if (isNested(stored) && isNested(played)) {
    const key = [...Object.keys(played), ...Object.keys(stored)].find((k) => !isSame(stored[k], played[k]));
    if (key !== undefined) {
      return difference(
        Array.isArray(played) ? `${path}[${key}]` : `${path}.${key}`,
        stored[key],
        played[key],
      );
    }
  }
  return `At ${path} the file has ${show(stored)}, and the rules give ${show(played)}.`;
}

function firstDifference(battle: Battle, record: BattleRecord, isSameRevision: boolean): string | null {
  const played = battle.record;
  const atStart =
    difference('scene', record.scene, played.scene) ?? difference('opening', record.opening, played.opening);
  if (atStart) return atStart;
  for (const [index, step] of record.steps.entries()) {
    const path = `steps[${index}]`;
    // A battle that goes on from a stored position has its first steps already.
    if (index === played.steps.length) {
      if (!battle.decision) return `At ${path} the file goes on after the battle has ended.`;
      const refusal = battle.send(step.command);
      if (refusal) return `At ${path} the rules refuse the stored command: ${refusal.reason}`;
    }
    const inStep = difference(`${path}.events`, step.events, played.steps[index]!.events);
    if (inStep) return inStep;
  }
  // Another revision may play a battle the same and yet store it otherwise.
  return isSameRevision ? difference('positions', record.positions, played.positions) : null;
}

type Retraced = { battle: Battle; fault: null } | { battle?: never; fault: string };

/** Plays a record's commands again, from its start or from where it last went on from a stored position. */
export function retrace(rules: Ruleset, record: BattleRecord): Retraced {
  try {
    const battle = new Battle(rules, record.setup, record.seed, record.players, pastOf(record));
    const fault = firstDifference(battle, record, record.revision === rules.revision);
    return fault === null ? { battle, fault } : { fault };
  } catch (error) {
    return {
      fault: error instanceof BadPosition ? error.message : `The rules cannot play it. ${causeOf(error)}`,
    };
  }
}

/** Null if all comes out as stored; otherwise where it first does not. */
export function verify(rules: Ruleset, record: BattleRecord): string | null {
  const { fault } = retrace(rules, record);
  if (fault === null || record.revision === rules.revision) return fault;
  return `${fault} It was saved under revision ${record.revision} of the rules, and this is revision ${rules.revision}.`;
}
