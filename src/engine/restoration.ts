// Going on from a stored position, for a battle whose commands the rules of today no longer play the same.

import type { TableEvent } from '../table/events';
import { foldAll } from '../table/fold';
import type { Scene } from '../table/scene';
import { isRestoration } from './intervention';
import { canonicalJson, eventsOf, type BattleRecord, type Step } from './record';
import type { Decision, Env, Ruleset } from './ruleset';

/** Why a stored position cannot be played from. */
export class BadPosition extends Error {}

/** A record cut after so many steps. */
export const upTo = <Setup, Command>(
  record: BattleRecord<Setup, Command>,
  steps: number,
): BattleRecord<Setup, Command> => ({
  ...record,
  steps: record.steps.slice(0, steps),
  positions: record.positions.filter((position) => position.steps <= steps),
});

/** A record cut at its last stored position or, with none, before its first step. */
export const upToLastPosition = <Setup, Command>(record: BattleRecord<Setup, Command>) =>
  upTo(record, Math.min(record.steps.length, record.positions.at(-1)?.steps ?? 0));

/** What a battle took over from earlier rules, if it did. */
export function pastOf<Setup, Command>(record: BattleRecord<Setup, Command>) {
  const step = record.steps.findLastIndex(({ command }) => isRestoration(command));
  return step < 0 ? undefined : upToLastPosition(upTo(record, step));
}

/** The step that marks where a battle goes on from its past. */
export function restorationOf({ positions }: BattleRecord, events: readonly TableEvent[]): Step<never> {
  const turn = positions.at(-1)?.turn;
  const from = turn === undefined ? 'its beginning' : `the start of turn ${turn}, with new dice`;
  const text = `The rules have been revised since this battle was saved, so it goes on from ${from}.`;
  return {
    command: { intervene: 'rewind', reroll: true, restored: true },
    events: [{ type: 'aside', text }, ...events],
  };
}

const outlineOf = ({ turn, tokens }: Scene): string =>
  canonicalJson([
    turn,
    tokens.map(({ id, x, y, side, fallen, gauges }) => [id, x, y, side, fallen, gauges[0]?.value]),
  ]);

/** The state where a record ends, which is at a stored position. */
export function restore<Setup, State, Choice extends Decision, Command>(
  rules: Ruleset<Setup, State, Choice, Command>,
  past: BattleRecord<Setup, Command>,
  env: Env,
): State {
  const log = env.log ?? [];
  const state = rules.restore(past.setup, past.positions.at(-1)!.position, { dice: env.dice, log });
  if (outlineOf(rules.scene(state)) !== outlineOf(foldAll(past.scene, [...eventsOf(past), ...log])))
    throw new BadPosition('Its stored position is not the one that its events lead to.');
  return state;
}
