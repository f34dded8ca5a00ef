import type { Dice } from '../../src/core/dice';

/** A plain number is the face of a d10. */
export type ScriptedRoll = number | { sides: number; face: number };

export const die = (sides: number, face: number): ScriptedRoll => ({ sides, face });

/** Dice that fall as written, and fail when a roll is missing, left over or of the wrong size. */
export class ScriptedDice implements Dice {
  private readonly left;

  constructor(rolls: readonly ScriptedRoll[]) {
    this.left = rolls.map((roll) => (typeof roll === 'number' ? { sides: 10, face: roll } : roll));
    const impossible = this.left.find(({ sides, face }) => face < 1 || face > sides);
    if (impossible) throw new Error(`A d${impossible.sides} has no ${impossible.face}.`);
  }

  roll(sides: number): number {
    const next = this.left.shift();
    if (!next) throw new Error(`A d${sides} was rolled, and the script has no roll left.`);
    if (next.sides !== sides) throw new Error(`A d${sides} was rolled, and the script has a d${next.sides}.`);
    return next.face;
  }

  finish(): void {
    if (this.left.length > 0)
      throw new Error(`Never rolled: ${this.left.map(({ face }) => face).join(', ')}.`);
  }
}
