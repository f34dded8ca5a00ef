// A battle in progress. The rules change at once, the board catches up, and then a bot or a person decides.

import { signal } from '@preact/signals';
import { SIDES, type Pair, type Side } from '../../core/side';
import { Battle } from '../../engine/battle';
import type { Game } from '../../engine/game';
import type { Prompt } from '../../engine/prompt';
import { eventsOf, type BattleRecord } from '../../engine/record';
import type { Bot, Refusal } from '../../engine/ruleset';
import { FileError } from '../../library';
import { verify } from '../../replay/verify';
import { isSeenBy, type Viewer } from '../../table/events';
import { USUAL_BOT } from '../begin';
import { Reel } from '../stage/reel';
import { Stage } from '../stage/stage';

/** How much of a person's play is handed to the bot. */
export type Span = 'unit' | 'phase' | 'battle';

/** Bots playing at instant speed let the page draw this often, in milliseconds. */
const LONGEST_HOLD = 25;

/** Brings a battle back to where its record ends, by playing its commands again. */
export function resume({ rules }: Game, record: BattleRecord): Battle {
  const fault = verify(rules, record);
  if (fault) throw new FileError(record.scene.title, null, `This battle cannot be played on. ${fault}`);
  const battle = new Battle(rules, record.setup, record.seed, record.players);
  for (const { command } of record.steps) battle.send(command);
  return battle;
}

export class Play {
  readonly stage: Stage;
  /** The sides that people play. */
  readonly people: readonly Side[];
  /** What a person is asked; null while the board or a bot is busy. */
  readonly prompt = signal<Prompt | null>(null);
  /** Whose action is on show or awaited. */
  readonly acting = signal<Side>(0);
  /** A person has given an order since the screen opened. */
  readonly begun = signal(false);
  readonly paused = signal(false);
  /** For each side handed to the bot, whether the bot's span lasts yet. */
  readonly handed = signal<Pair<(() => boolean) | null>>([null, null]);
  private viewer: Viewer;
  private animation = Promise.resolve();
  private phasesBegun = 0;
  private running = false;
  private closed = false;

  constructor(
    private readonly game: Game,
    readonly battle: Battle,
  ) {
    this.stage = new Stage(game, battle.record);
    this.people = SIDES.filter((side) => !this.botOf(side));
    const deciding = this.people.find((side) => side === battle.decision?.side);
    this.viewer = deciding ?? this.people[0] ?? 'all';
    battle.bus.on('step', ({ events }) => {
      this.phasesBegun += events.filter(({ type }) => type === 'phase').length;
      this.animation = this.stage.play(events.filter((event) => isSeenBy(event, this.viewer)));
    });
  }

  /** Call once the stage has its board. */
  open(): void {
    this.showAll();
    void this.runOn();
  }

  close(): void {
    this.closed = true;
  }

  /** Sends the first command, then any others that are still allowed in the same side's go. */
  send(commands: readonly unknown[]): Refusal | null {
    if (!this.prompt.value) return null;
    const lasts = this.sameGo();
    const refusal = this.battle.send(commands[0]);
    if (refusal) return refusal;
    for (const command of commands.slice(1)) if (lasts()) this.battle.send(command);
    this.begun.value = true;
    void this.runOn();
    return null;
  }

  /** `group` is the unit to begin with; otherwise the bot picks. */
  handOver(span: Span, group?: number): void {
    const prompt = this.prompt.value;
    if (!prompt) return;
    const phase = this.phasesBegun;
    const spans = {
      unit: this.sameUnit(group ?? prompt.actors[0]?.group),
      phase: () => this.phasesBegun === phase,
      battle: () => true,
    };
    this.setHanded(prompt.side, spans[span]);
    this.begun.value = true;
    void this.runOn(group);
  }

  takeBack(): void {
    this.handed.value = [null, null];
    this.pause(false);
  }

  pause(paused: boolean): void {
    this.paused.value = paused;
    if (!this.prompt.value && this.stage.board.value) void this.runOn();
  }

  private botOf(side: Side): Bot | undefined {
    const name = this.battle.record.players[side];
    return Object.hasOwn(this.game.bots, name) ? this.game.bots[name] : undefined;
  }

  private setHanded(side: Side, lasts: (() => boolean) | null): void {
    const [first, second] = this.handed.value;
    this.handed.value = side === 0 ? [lasts, second] : [first, lasts];
  }

  /** True for as long as the side now deciding still is, in the same phase. */
  private sameGo(): () => boolean {
    const [side, phase] = [this.battle.decision?.side, this.phasesBegun];
    return () => this.battle.decision?.side === side && this.phasesBegun === phase;
  }

  /** True for the next command, and then while this group is the only one that may go on. */
  private sameUnit(group: number | undefined): () => boolean {
    const lasts = this.sameGo();
    const { steps } = this.battle.record;
    const begun = steps.length;
    return () => {
      if (steps.length === begun) return true;
      const actors = lasts() ? (this.promptNow()?.actors ?? []) : [];
      return actors.length === 1 && actors[0]!.group === group;
    };
  }

  private promptNow(): Prompt | null {
    const { decision } = this.battle;
    return decision && this.game.prompt(this.battle.view(decision.side), decision);
  }

  private showAll(): void {
    const reel = new Reel(this.game, this.battle.record, this.viewer);
    this.stage.show(reel, reel.events.length);
  }

  private lookAs(side: Side): void {
    if (this.viewer === side) return;
    this.viewer = side;
    if (eventsOf(this.battle.record).some(({ secret }) => secret !== undefined)) this.showAll();
  }

  /** The bot that decides for this side now, if any does. */
  private deputyOf(side: Side): Bot | undefined {
    for (const each of SIDES) if (this.handed.value[each]?.() === false) this.setHanded(each, null);
    return this.handed.value[side] ? this.game.bots[USUAL_BOT] : this.botOf(side);
  }

  /** Lets the bots play until a person must decide, or the battle is paused or over. */
  private async runOn(firstGroup?: number): Promise<void> {
    if (this.running) return;
    this.running = true;
    this.prompt.value = null;
    for (let heldSince = performance.now(), group = firstGroup; ; group = undefined) {
      await this.animation;
      if (performance.now() - heldSince > LONGEST_HOLD) {
        await new Promise((resolve) => setTimeout(resolve));
        heldSince = performance.now();
      }
      const { decision } = this.battle;
      if (this.closed || !decision) break;
      this.acting.value = decision.side;
      const bot = this.deputyOf(decision.side);
      if (!bot) {
        this.lookAs(decision.side);
        this.paused.value = false;
        this.prompt.value = this.promptNow();
      }
      if (!bot || this.paused.value) break;
      this.battle.sendFrom(bot, group);
    }
    this.running = false;
  }
}
