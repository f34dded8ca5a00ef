// What a playtester may do to any battle, outside its rules. Each is stored like a command, so the battle still verifies.

import type { Dice } from '../core/dice';
import { SIDES, type Side } from '../core/side';

export type Intervention =
  /** The next die shows this face, or its highest if it has fewer. Several are used in order. */
  | { readonly intervene: 'force-die'; readonly face: number }
  /** `player` is a bot's name, or `person`. */
  | { readonly intervene: 'hand-over'; readonly side: Side; readonly player: string }
  /** Marks where play was taken back past a roll or a secret. */
  | { readonly intervene: 'rewind'; readonly reroll: boolean };

export const isIntervention = (command: unknown): command is Intervention =>
  typeof command === 'object' && command !== null && 'intervene' in command;

export const isRewind = (command: unknown): boolean =>
  isIntervention(command) && command.intervene === 'rewind';

export function objectionTo(intervention: Intervention): string | null {
  switch (intervention.intervene) {
    case 'force-die':
      return Number.isSafeInteger(intervention.face) && intervention.face >= 1
        ? null
        : 'A die shows a whole number from 1 up.';
    case 'hand-over':
      return SIDES.includes(intervention.side) ? null : 'There is no such side.';
    case 'rewind':
      return null;
  }
}

/** The battle's dice, with any forced faces laid on top. */
export class LoadedDice implements Dice {
  readonly forced: number[] = [];
  rolls = 0;

  constructor(private readonly fair: Dice) {}

  roll(sides: number): number {
    this.rolls++;
    // The fair die is rolled either way, so that forcing one leaves all later rolls as they were.
    const face = this.fair.roll(sides);
    return Math.min(sides, this.forced.shift() ?? face);
  }
}
