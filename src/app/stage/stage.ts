// What a battle and a replay share: a board, and the moment that it shows for the panels to follow.

import { batch, signal, type Signal } from '@preact/signals';
import { centreOf, type Circle, type Point } from '../../core/geometry';
import type { Advice, BadgeWords, Game } from '../../engine/game';
import type { BattleRecord } from '../../engine/record';
import { hasParties } from '../../library/rulesets';
import type { TableEvent, Viewer } from '../../table/events';
import { fold } from '../../table/fold';
import { findInScene, type Scene, type Token } from '../../table/scene';
import type { Board, Overlay } from '../../tabletop/board';
import { entriesFor, type LogEntry } from './log-entry';
import type { Reel } from './reel';

/** What can be done about a step from its line in the log; null where it cannot. */
export interface LogActions {
  /** Who is asking. An answer given to one is not left open for another. */
  asker(): Viewer;
  why(step: number): (() => Promise<Advice>) | null;
  rewind(step: number): (() => void) | null;
}

export class Stage {
  /** Null until the board has loaded. */
  readonly board = signal<Board | null>(null);
  readonly scene: Signal<Scene>;
  readonly log = signal<readonly LogEntry[]>([]);
  /** How many of the viewer's events have been shown. */
  readonly shown = signal(0);
  readonly overlay = signal<Overlay>({});
  /** What a replay draws of its own accord, which `overlay` adds to. */
  readonly guides = signal<Overlay>({});
  /** The token or piece under the mouse, and the one last clicked or tapped. */
  readonly hovered = signal<number | null>(null);
  readonly tapped = signal<number | null>(null);
  /** Where the mouse is on the table. */
  readonly pointer = signal<Point | null>(null);
  /** Counts pans, zooms and resizes, so that whatever is pinned to the table can follow. */
  readonly framing = signal(0);
  /** A finger cannot hover, so it gets a confirming step where a mouse needs none. */
  readonly byTouch = signal(globalThis.matchMedia?.('(hover: none)').matches ?? false);
  /** The keyboard, and no pointer, was last used on the board. */
  readonly byKeys = signal(false);
  readonly logActions = signal<LogActions | null>(null);
  private readonly current: Signal<BattleRecord>;
  private readonly steps = new WeakMap<TableEvent, number | undefined>();

  constructor(
    readonly game: Game,
    record: BattleRecord,
  ) {
    this.current = signal(record);
    this.scene = signal(record.scene);
  }

  /** A battle that is taken back has a new one. */
  get record(): BattleRecord {
    return this.current.value;
  }

  set record(record: BattleRecord) {
    this.current.value = record;
  }

  /** Its creatures act one at a time, where an army’s act in units. */
  get ofCharacters(): boolean {
    return hasParties(this.record.ruleset);
  }

  /** The step that caused an event; none caused the opening's. */
  stepOf(event: TableEvent): number | undefined {
    if (!this.steps.has(event)) {
      const step = this.record.steps.findLastIndex(({ events }) => events.includes(event));
      this.steps.set(event, step < 0 ? undefined : step);
    }
    return this.steps.get(event);
  }

  /** Jumps to the moment after this many of the reel's events. */
  show(reel: Reel, count: number): void {
    const scene = reel.sceneAfter(count);
    this.board.value?.show(scene);
    batch(() => {
      this.scene.value = scene;
      this.log.value = reel.log.filter(({ index }) => index < count);
      this.shown.value = count;
    });
  }

  async play(events: readonly TableEvent[]): Promise<void> {
    const board = this.board.value;
    if (board) await board.play(events, (event, after) => batch(() => this.follow(event, after)));
    // With no board to act them out, the panels can still tell of them.
    else batch(() => events.forEach((event) => this.follow(event, fold(this.scene.value, event))));
  }

  /** Where a point on the table is on the board. Whoever asks is told again when the view moves. */
  toScreen(point: Point): Point {
    void this.framing.value;
    return this.board.value?.toScreen(point) ?? point;
  }

  /** The token with this id, if it is on the table. */
  standing(id: number | null): Token | undefined {
    return this.scene.value.tokens.find((token) => token.id === id && !token.fallen);
  }

  /** The ground that a token or a piece takes up, roughly. */
  placeOf(id: number): Circle | undefined {
    const thing = findInScene(this.scene.value, id);
    return thing && ('radius' in thing ? thing : { ...centreOf(thing), radius: thing.width / 2 });
  }

  /** Whichever suits how the player is working the board. */
  byMeans<T>(mouse: T, touch: T, keys: T): T {
    return this.byKeys.value ? keys : this.byTouch.value ? touch : mouse;
  }

  /** A battle saved under other rules may show a badge that the game no longer has. */
  wordsFor(badge: string): BadgeWords {
    return Object.hasOwn(this.game.badges, badge) ? this.game.badges[badge]! : { label: badge, detail: '' };
  }

  private follow(event: TableEvent, after: Scene): void {
    const entries = entriesFor(this.game, event, this.shown.value++, this.scene.value);
    if (entries.length > 0) this.log.value = [...this.log.value, ...entries];
    this.scene.value = after;
  }
}
