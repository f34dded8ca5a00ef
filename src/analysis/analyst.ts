// The tasks that an analysis gives its workers. Each depends on nothing but the battle and what it is told.

import type { Side } from '../core/side';
import type { Game } from '../engine/game';
import { isSame, outcomeOf, type BattleRecord } from '../engine/record';
import { Unplayable } from '../replay/reopen';
import { isSeenBy, type TableEvent } from '../table/events';
import { Course } from './course';
import type { Better } from './findings';
import { luckOf } from './luck';
import { passagesOf, unseenIn, type Passage } from './passages';
import { diceFor, playOuts, rivalDice, type Draw, type Trial } from './play-outs';
import { tell } from './telling';

/** Play-outs that measure what one costs. */
const PILOTS = 2;

export class Analyst {
  private traced: Course | undefined;

  constructor(
    private readonly game: Game,
    private readonly record: BattleRecord,
  ) {}

  /** The battle's shape, or why it cannot be analysed. */
  survey() {
    const { game, record } = this;
    try {
      const { course } = this;
      const passages = passagesOf(game, record, course);
      const { commands } = this.playOuts({ moment: 0 }, { first: 0, count: PILOTS });
      const middle = passages.filter(({ from }) => course.has(from))[passages.length >> 1]?.from ?? 0;
      return {
        // The last turn of an unfinished battle may be out of reach of revised rules.
        passages: passages.filter(({ followed, to }) => followed || course.has(to) || outcomeOf(record)),
        unseenAtStart: unseenIn(game.rules, course.at(0)),
        commands: commands / PILOTS,
        tokens: game.rules.scene(course.at(middle)).tokens.length,
      };
    } catch (error) {
      if (error instanceof Unplayable) return error.message;
      throw error;
    }
  }

  playOuts(trial: Trial, draw: Draw) {
    return playOuts(this.game, this.record, this.course, trial, draw);
  }

  luck() {
    return luckOf(this.game, this.record, this.course);
  }

  /** Another command for a step, from its side's view alone: the mentor's or else the stand-in's. Null if both agree. */
  rival(step: number): unknown {
    const { bots, annotator } = this.game;
    const { view, decision, made } = this.decisionAt(step);
    const dice = rivalDice(this.record, step);
    const rivals = [
      bots[annotator.mentor]!.choose(view, decision, dice, annotator.groupOf(view, decision, made)),
      bots[annotator.standIn]!.choose(view, decision, dice),
    ];
    return rivals.find((command) => !isSame(command, made)) ?? null;
  }

  /** A better command than a step's, in words and as the events that it might cause. */
  explain(step: number, command: unknown): Pick<Better, 'made' | 'instead' | 'group' | 'events' | 'blind'> {
    const { rules, annotator } = this.game;
    const { view, decision, made } = this.decisionAt(step);
    const log: TableEvent[] = [];
    rules.apply(rules.clone(view), command, { dice: diceFor(this.record, 0), log });
    return {
      made: annotator.describe(view, decision, made),
      instead: annotator.describe(view, decision, command),
      group: annotator.groupOf(view, decision, command),
      blind: unseenIn(rules, this.course.at(step)).includes(decision.side),
      events: log.filter((event) => isSeenBy(event, decision.side)),
    };
  }

  tell(passage: Passage, lucky: Side): string {
    if (passage.side === null) return tell(this.game, this.record, passage, null);
    const { view, decision, made } = this.decisionAt(passage.from);
    const { annotator } = this.game;
    const { who, doing } = annotator.describe(view, decision, made);
    const decider = { who, group: annotator.groupOf(view, decision, made) };
    return tell(this.game, this.record, passage, decider, lucky) || `${who} is ${doing}.`;
  }

  private get course(): Course {
    return (this.traced ??= new Course(this.game.rules, this.record));
  }

  private decisionAt(step: number) {
    const { rules } = this.game;
    const state = this.course.at(step);
    const decision = rules.decision(state)!;
    return { view: rules.view(state, decision.side), decision, made: this.record.steps[step]!.command };
  }
}
