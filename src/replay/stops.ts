// Where stepping through a battle comes to rest.

import type { Timeline } from './timeline';

export type Span = 'action' | 'phase' | 'turn';

export interface TurnStart {
  readonly turn: number;
  readonly moment: number;
}

export class Stops {
  readonly last: number;
  /** Turn 0, for setting up, is first. */
  readonly turns: TurnStart[] = [{ turn: 0, moment: 0 }];
  /** The moments at which one of each has just been done, or has just begun. */
  private readonly moments: Record<Span, number[]> = { action: [], phase: [], turn: [] };

  constructor(timeline: Timeline) {
    const { action, phase, turn } = this.moments;
    this.last = timeline.counts.length - 1;
    for (const { event, before, moment } of timeline.happenings()) {
      action.push(moment);
      if (event.type !== 'phase') continue;
      phase.push(moment);
      if (event.turn === before.turn) continue;
      turn.push(moment);
      this.turns.push({ turn: event.turn, moment });
    }
  }

  after(moment: number, span: Span): number {
    return this.moments[span].find((stop) => stop > moment) ?? this.last;
  }

  /** Steps in which this viewer saw nothing are passed over, so that going back always shows a change. */
  before(moment: number, span: Span): number {
    const seen = this.moments.action.findLast((stop) => stop <= moment) ?? 0;
    return this.moments[span].findLast((stop) => stop < seen) ?? 0;
  }
}
