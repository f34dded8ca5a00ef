// Who is at the screen, and so whose secrets may be on it.

import { signal } from '@preact/signals';
import { SIDES, type Side } from '../../core/side';
import type { Game } from '../../engine/game';
import type { Prompt } from '../../engine/prompt';
import { eventsOf, type BattleRecord } from '../../engine/record';
import { Timeline } from '../../replay/timeline';
import type { Viewer } from '../../table/events';
import { botNamed } from '../bots/names';
import { Reel } from '../stage/reel';
import type { Stage } from '../stage/stage';
import type { Ledger } from './ledger';

const hasSecrets = (record: BattleRecord, side: Side): boolean =>
  eventsOf(record).some(({ secret }) => secret === side);

function hasSomethingHidden(record: BattleRecord, side: Side): boolean {
  const count = (viewer: Viewer) => new Timeline(record, viewer).sceneAfter(Infinity).tokens.length;
  return hasSecrets(record, side) && count(side) > count('public');
}

export class Seats {
  /** The side whose player must be alone at the screen before play goes on. */
  readonly awaited = signal<Side | null>(null);
  /** Of two people, the one known to have the screen to himself. */
  private alone: Side | null = null;

  constructor(
    private readonly game: Game,
    private readonly ledger: Ledger,
    private readonly stage: Stage,
  ) {}

  /** The sides that people play. */
  get people(): Side[] {
    return SIDES.filter((side) => !botNamed(this.game, this.ledger.battle.players[side]));
  }

  get viewer(): Viewer {
    if (this.isShared) return this.alone ?? 'public';
    const [only, other] = this.people;
    return only !== undefined && other === undefined ? only : 'all';
  }

  private get isShared(): boolean {
    return this.ledger.notes.twoPeople && this.people.length === 2;
  }

  /** Jumps to where the battle stands. */
  showAll(): void {
    const reel = new Reel(this.game, this.ledger.battle.record, this.viewer);
    this.stage.show(reel, reel.events.length);
  }

  /** Whether this prompt may be shown. If not, the screen must first be passed. */
  admit({ side, secret }: Prompt): boolean {
    if (!this.isShared || this.alone === side) return true;
    this.seat(null);
    if (secret || hasSomethingHidden(this.ledger.battle.record, side)) this.awaited.value = side;
    return this.awaited.value === null;
  }

  seat(side: Side | null): void {
    const changed = [this.alone, side].some(
      (one) => one !== null && hasSecrets(this.ledger.battle.record, one),
    );
    this.alone = side;
    if (changed) this.showAll();
  }
}
