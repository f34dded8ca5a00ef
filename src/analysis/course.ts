// The state of a saved battle at each moment that the rules of today can reach.

import { SeededDice } from '../core/dice';
import { Battle } from '../engine/battle';
import { isIntervention, isRestoration } from '../engine/intervention';
import { isSame, type BattleRecord, type Step } from '../engine/record';
import { BadPosition, restore, upTo, upToLastPosition } from '../engine/restoration';
import type { Ruleset } from '../engine/ruleset';
import { isRevised, Unplayable } from '../replay/reopen';
import { verify } from '../replay/verify';

/** Steps between kept states: a long battle's would not all fit in memory. */
const STRETCH = 16;

/** A playtester stepped in, so it is neither side's doing. */
export const isAside = ({ events }: Pick<Step, 'events'>): boolean => events[0]?.type === 'aside';

export class Course {
  /** The dice that each step rolled; null where revised rules no longer play it as it is stored. */
  readonly faces: (readonly number[] | null)[] = [];
  private readonly kept = new Map<number, unknown>();

  constructor(
    private readonly rules: Ruleset,
    private readonly record: BattleRecord,
  ) {
    const fault = isRevised(rules, record) ? null : verify(rules, record);
    if (fault) throw new Unplayable(fault);
    try {
      this.follow();
    } catch (error) {
      throw error instanceof BadPosition ? new Unplayable(error.message) : error;
    }
  }

  has(moment: number): boolean {
    return this.kept.has(moment) || Boolean(this.faces[moment - 1]);
  }

  /** A copy of the state at a moment that it has. */
  at(moment: number): unknown {
    let step = moment;
    while (step > 0 && !this.kept.has(step)) step--;
    const state = this.rules.clone(this.kept.get(step));
    for (; step < moment; step++) this.advance(state, step);
    return state;
  }

  /** Plays a step on the state before it, with the dice that it had. */
  advance(state: unknown, step: number): void {
    const { command } = this.record.steps[step]!;
    const faces = [...this.faces[step]!];
    const dice = { roll: () => faces.shift()! };
    if (!isIntervention(command)) this.rules.apply(state, command, { dice, log: undefined });
  }

  private follow(): void {
    const { rules, record, kept } = this;
    const { setup, seed, players, steps } = record;
    const fresh = new Battle(rules, setup, seed, players);
    let battle = isSame(fresh.record.opening, record.opening) ? fresh : null;
    kept.set(0, fresh.snapshot());
    for (const [index, { command, events }] of steps.entries()) {
      const restores = isRestoration(command);
      if (restores) battle = new Battle(rules, setup, seed, players, upToLastPosition(upTo(record, index)));
      if (battle && (restores || index % STRETCH === 0)) kept.set(index, battle.snapshot());
      const rolled = battle?.faces.length;
      const isFollowed =
        restores ||
        (battle?.decision && !battle.send(command) && isSame(battle.record.steps.at(-1)!.events, events));
      if (!isFollowed) battle = null;
      this.faces.push(battle && battle.faces.slice(rolled));
    }
    const env = { dice: new SeededDice(seed), log: undefined };
    for (const { steps: moment } of record.positions) {
      if (moment <= steps.length && !this.has(moment))
        kept.set(moment, restore(rules, upTo(record, moment), env));
    }
  }
}
