import { Battle } from '../engine/battle';
import { canonicalJson, type BattleRecord } from '../engine/record';
import type { Ruleset } from '../engine/ruleset';

const SHOWN = 100;

const isSame = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);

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

function firstDifference(rules: Ruleset, record: BattleRecord): string | null {
  const battle = new Battle(rules, record.setup, record.seed, record.players);
  const played = battle.record;
  const atStart =
    difference('scene', record.scene, played.scene) ?? difference('opening', record.opening, played.opening);
  if (atStart) return atStart;
  for (const [index, step] of record.steps.entries()) {
    const path = `steps[${index}]`;
    if (!battle.decision) return `At ${path} the file goes on after the battle has ended.`;
    const refusal = battle.send(step.command);
    if (refusal) return `At ${path} the rules refuse the stored command: ${refusal.reason}`;
    const inStep = difference(`${path}.events`, step.events, played.steps[index]!.events);
    if (inStep) return inStep;
  }
  return difference('positions', record.positions, played.positions);
}

/** Plays a record's commands again. Null if all comes out as stored; otherwise where it first does not. */
export function verify(rules: Ruleset, record: BattleRecord): string | null {
  let fault: string | null;
  try {
    fault = firstDifference(rules, record);
  } catch (error) {
    fault = `The rules cannot play it. ${String(error)}`;
  }
  if (fault === null || record.revision === rules.revision) return fault;
  return `${fault} It was saved under revision ${record.revision} of the rules, and this is revision ${rules.revision}.`;
}
