// What a playtester may do to any battle, outside its rules. Each is stored like a command, so the battle still verifies.

import type { Dice } from '../core/dice';
import { SIDES, type Side } from '../core/side';

export type Intervention =
  /** The next die shows this face, or its highest if it has fewer. Several are used in order. */
  | { readonly intervene: 'force-die'; readonly face: number }
  /** `player` is a bot's name, or `person`. */
  | { readonly intervene: 'hand-over'; readonly side: Side; readonly player: string }
  /**
   * Marks where play was taken back past a roll or a secret. `dice` picks among the new dice that there could be.
   * If `restored`, it went back to the turn's stored position, since the rules had been revised.
   */
  | {
      readonly intervene: 'rewind';
      readonly reroll: boolean;
      readonly dice?: number;
      readonly restored?: true;
    };

export const isIntervention = (command: unknown): command is Intervention =>
  typeof command === 'object' && command !== null && 'intervene' in command;

export const isRewind = (command: unknown): boolean =>
  isIntervention(command) && command.intervene === 'rewind';

export const isRestoration = (command: unknown): boolean =>
  isIntervention(command) && command.intervene === 'rewind' && command.restored === true;

/** How many sets of new dice a rewind can pick among. */
export const NEW_DICE = 1_000_000_000;

export function objectionTo(intervention: Intervention): string | null {
  switch (intervention.intervene) {
    case 'force-die':
      return Number.isSafeInteger(intervention.face) && intervention.face >= 1
        ? null
        : 'A die shows a whole number from 1 up.';
    case 'hand-over':
      return SIDES.includes(intervention.side) ? null : 'There is no such side.';
    case 'rewind': {
      const { dice = 0, restored } = intervention;
      if (restored !== undefined)
        return 'Only a battle that is being opened can go back to a stored position.';
      return Number.isInteger(dice) && dice >= 0 && dice < NEW_DICE ? null : 'There are no such dice.';
    }
  }
}

/** The battle's dice, with any forced faces laid on top. */
export class LoadedDice implements Dice {
  readonly forced: number[] = [];
  /** Every face shown so far. */
  readonly faces: number[] = [];

  constructor(private readonly fair: Dice) {}

  roll(sides: number): number {
    // The fair die is rolled either way, so that forcing one leaves all later rolls as they were.
    const face = this.fair.roll(sides);
    this.faces.push(Math.min(sides, this.forced.shift() ?? face));
    return this.faces.at(-1)!;
  }
}
