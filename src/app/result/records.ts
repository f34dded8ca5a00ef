// What each unit did, from events alone.

import type { Side } from '../../core/side';
import type { TableEvent } from '../../table/events';
import { fold, foldAll } from '../../table/fold';
import { findInScene, type Scene } from '../../table/scene';

export interface UnitRecord {
  readonly name: string;
  readonly side: Side;
  readonly group: number;
  /** It was called up during the battle, and is no part of its side’s list. */
  readonly summoned: boolean;
  /** To enemy models, after armour. */
  dealt: number;
  /** From any cause. */
  taken: number;
  kills: number;
  models: number;
  survivors: number;
  /** Models that left the table alive. */
  fled: number;
  /** Survivors that ended the battle fighting for the enemy. */
  captured: number;
}

/** Each event, with the table just before it. */
function* moments(scene: Scene, events: readonly TableEvent[]): Generator<[TableEvent, Scene]> {
  for (const event of events) {
    yield [event, scene];
    scene = fold(scene, event);
  }
}

const sideIn = ({ tokens }: Scene, token: number | null): Side | undefined =>
  tokens.find(({ id }) => id === token)?.side;

/** An army's wounds name nobody, so each is put down to the last model to have acted. */
function actorAfter(event: TableEvent, actor: number | null): number | null {
  switch (event.type) {
    case 'attack':
    case 'blast':
    case 'power':
    case 'test':
      return event.token;
    case 'phase':
    case 'aside':
      return null;
    default:
      return actor;
  }
}

const NOTHING_YET = { dealt: 0, taken: 0, kills: 0, models: 0, survivors: 0, fled: 0, captured: 0 };

/** A model counts for the unit that it came with, even if it leaves it or changes sides. */
export function recordsOf(start: Scene, events: readonly TableEvent[], ofCharacters = false): UnitRecord[] {
  const units = new Map<number, UnitRecord>();
  const unitOf = new Map<number | null, UnitRecord>();
  /** The enemy who took the last of a model’s gauge or, since a character may die later, who last wounded it. */
  const slayers = new Map<number, UnitRecord | undefined>();
  let actor: number | null = null;
  for (const [event, scene] of moments(start, events)) {
    actor = actorAfter(event, actor);
    if (event.type === 'place') {
      const summoned = event.how === 'summon';
      for (const { id, group, side } of event.tokens.filter(({ id }) => !unitOf.has(id))) {
        const unit = units.get(group) ?? { name: event.who, side, group, summoned, ...NOTHING_YET };
        unit.models++;
        unit.survivors++;
        units.set(group, unit);
        unitOf.set(id, unit);
      }
    } else if (event.type === 'gauge' && unitOf.has(event.target)) {
      // Wear to armour and the like is not damage.
      const isLife = findInScene(scene, event.target)?.gauges[0]?.label === event.gauge;
      const harm = isLife || event.by !== undefined ? Math.max(0, -event.change) : 0;
      const culprit = event.by ?? (ofCharacters ? null : actor);
      const enemy = sideIn(scene, culprit) === sideIn(scene, event.target) ? undefined : unitOf.get(culprit);
      unitOf.get(event.target)!.taken += harm;
      if (enemy) enemy.dealt += harm;
      if (ofCharacters) {
        if (enemy && harm > 0) slayers.set(event.target, enemy);
      } else if (isLife || event.value <= 0) slayers.set(event.target, event.value <= 0 ? enemy : undefined);
    } else if (event.type === 'fall' && unitOf.has(event.token)) {
      unitOf.get(event.token)!.survivors--;
      const slayer = slayers.get(event.token);
      if (slayer) slayer.kills++;
    } else if (event.type === 'leave' && !event.hides && unitOf.has(event.token)) {
      unitOf.get(event.token)!.survivors--;
      unitOf.get(event.token)!.fled++;
    } else if (event.type === 'aside') slayers.clear();
  }
  for (const { id, side, fallen } of foldAll(start, events).tokens) {
    const unit = unitOf.get(id);
    if (unit && !fallen && side !== unit.side) unit.captured++;
  }
  return [...units].sort(([a], [b]) => a - b).map(([, unit]) => unit);
}
