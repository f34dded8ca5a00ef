// What a person has to hand besides his orders: undo, hints, the bots' reasons and the sandbox.

import { batch, signal } from '@preact/signals';
import type { Prompt } from '../../engine/prompt';
import type { Overlay } from '../../tabletop/board';
import type { Play } from '../battle/play';
import { Asking } from '../bots/asking';
import { marksOf } from '../bots/hint-marks';
import type { Hint } from '../bots/mind';
import { opponentIn } from '../bots/names';
import { whyOf } from '../bots/why';
import { SandboxTool } from '../sandbox/sandbox-tool';
import { Undo } from './undo';

export class Playtest {
  readonly undo: Undo;
  private readonly opened = signal<SandboxTool | null>(null);
  private readonly asked = signal<{ prompt: Prompt; asking: Asking<Hint> } | null>(null);

  constructor(readonly play: Play) {
    const { stage, thinker, ledger, seats } = play;
    const undo = (this.undo = new Undo(play));
    stage.logActions.value = {
      asker: () => seats.viewer,
      why: (step) =>
        whyOf(stage, thinker, { facts: play.battle.facts, notes: ledger.notes, viewer: seats.viewer }, step),
      rewind: (step) => (undo.reaches(step) ? () => undo.goBackTo(step) : null),
    };
  }

  /** The sandbox, while it is open. */
  get sandbox(): SandboxTool | null {
    return this.play.stage.scene.value.outcome ? null : this.opened.value;
  }

  /** A hint lasts as long as the prompt that it was for. */
  get hint(): Asking<Hint> | null {
    const asked = this.asked.value;
    return asked?.prompt === this.play.prompt.value ? asked.asking : null;
  }

  /** What the hint marks on the board. */
  get marks(): Overlay {
    return marksOf(this.hint?.answer.value?.events ?? [], this.play.stage.scene.value);
  }

  askHint(group?: number): void {
    const { prompt, thinker, battle, stage } = this.play;
    const bot = opponentIn(stage.game);
    this.asked.value = prompt.value && {
      prompt: prompt.value,
      asking: new Asking(thinker.ask(battle.record, (mind) => mind.hint(bot, group))),
    };
  }

  dismissHint(): void {
    this.asked.value = null;
  }

  toggleSandbox(): void {
    const opening = !this.sandbox;
    batch(() => {
      this.dismissHint();
      this.opened.value = opening ? new SandboxTool(this.play) : null;
      this.play.pause(opening);
    });
  }
}
