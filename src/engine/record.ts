import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Pair } from '../core/side';
import type { TableEvent } from '../table/events';
import type { Outcome, Scene } from '../table/scene';
import type { Intervention } from './intervention';

export interface Step<Command = unknown> {
  readonly command: Command | Intervention;
  readonly events: readonly TableEvent[];
}

/** The state at a turn's first decision, which is the one after this many `steps`. */
export interface TurnPosition {
  readonly turn: number;
  readonly steps: number;
  readonly position: unknown;
}

/** Everything about one battle, finished or not, as plain JSON. */
export interface BattleRecord<Setup = unknown, Command = unknown> {
  readonly ruleset: string;
  readonly revision: number;
  readonly seed: number;
  /** A bot's name, or `person`. */
  readonly players: Pair<string>;
  readonly setup: Setup;
  /** The table before any event. */
  readonly scene: Scene;
  /** What happened before the first decision. */
  readonly opening: readonly TableEvent[];
  readonly steps: readonly Step<Command>[];
  readonly positions: readonly TurnPosition[];
}

export const PERSON = 'person';

export const eventsOf = (record: BattleRecord): TableEvent[] => [
  ...record.opening,
  ...record.steps.flatMap((step) => step.events),
];

/** Null until the battle is over. */
export function outcomeOf({ opening, steps }: BattleRecord): Outcome | null {
  const last = (steps.at(-1)?.events ?? opening).at(-1);
  return last?.type === 'end' ? last.outcome : null;
}

/** JSON with sorted keys, so that a tool which reorders a file's keys does not change what it says. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_key, item: unknown) =>
    item !== null && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );

export const isSame = (a: unknown, b: unknown): boolean => a === b || canonicalJson(a) === canonicalJson(b);

/** A short hash of a battle's events: equal digests mean the same battle. */
export const digestOf = (record: BattleRecord): string =>
  bytesToHex(sha256(canonicalJson(eventsOf(record)))).slice(0, 16);
