// All that is too slow for the page. It keeps a battle of its own, in step with the one on show.

import { SeededDice } from '../../core/dice';
import { Battle, type StepFacts } from '../../engine/battle';
import type { Advice, Game } from '../../engine/game';
import type { BattleRecord } from '../../engine/record';
import { viewFor } from '../../engine/view-for';
import { loadGame } from '../../library/rulesets';
import { retrace } from '../../replay/verify';
import { isSeenBy, type TableEvent, type Viewer } from '../../table/events';

export interface Beginning extends Pick<BattleRecord, 'ruleset' | 'setup' | 'seed' | 'players'> {
  /** What it took over from earlier rules. */
  readonly past: BattleRecord | undefined;
}

export interface Hint extends Advice {
  /** What the command might cause, on dice other than the battle's. */
  readonly events: readonly TableEvent[];
}

export class Mind {
  private game!: Game;
  private battle!: Battle;

  async begin({ ruleset, setup, seed, players, past }: Beginning): Promise<void> {
    this.game = await loadGame(ruleset);
    this.battle = new Battle(this.game.rules, setup, seed, players, past);
  }

  /** Keeps so many of the steps that it has, and plays on from there. */
  follow(kept: number, commands: readonly unknown[]): void {
    if (kept < this.battle.record.steps.length) this.battle = this.battle.after(kept);
    // It has the steps of its past from the start.
    for (const command of commands.slice(this.battle.record.steps.length - kept)) this.battle.send(command);
  }

  choose(bot: string): unknown {
    return this.battle.propose(this.game.bots[bot]!);
  }

  /** The reason is worked out from only what the asker knows too, so that no figure in it can betray a secret. */
  explain(step: number, bot: string, asker: Viewer): Advice {
    const then = this.battle.after(step);
    const decision = then.decision!;
    const view = viewFor(this.game.rules, then.view(decision.side), asker);
    const made = this.battle.record.steps[step]!.command;
    return this.game.advise(view, decision, bot, then.diceForBot(), { made });
  }

  hint(bot: string, group?: number): Hint {
    const { game, battle } = this;
    const decision = battle.decision!;
    const view = battle.view(decision.side);
    const advice = game.advise(view, decision, bot, battle.diceForBot(), { group });
    const log: TableEvent[] = [];
    game.rules.apply(game.rules.clone(view), advice.command, { dice: new SeededDice(0), log });
    return { ...advice, events: log.filter((event) => isSeenBy(event, decision.side)) };
  }

  /** Who made each step; null if the rules no longer give this record. */
  audit(record: BattleRecord): readonly StepFacts[] | null {
    const { battle } = retrace(this.game.rules, record);
    // It may have a past that the beginning did not tell of.
    if (battle) this.battle = battle;
    return battle?.facts ?? null;
  }
}
