import type { Dice } from './dice';

/**
 * Runs `rule` once for every way its dice can fall, and hands each result to `visit` with its chance.
 * The rule must start from the same position each time.
 */
export function enumerate<T>(rule: (dice: Dice) => T, visit: (result: T, chance: number) => void): void {
  // An odometer over the dice rolled so far; which dice follow may depend on the earlier faces.
  const wheels: { face: number; sides: number }[] = [];
  do {
    let rolled = 0;
    let ways = 1;
    const result = rule({
      roll(sides) {
        ways *= sides;
        return (wheels[rolled++] ??= { face: 1, sides }).face;
      },
    });
    visit(result, 1 / ways);
    let last = wheels.at(-1);
    while (last && last.face === last.sides) {
      wheels.pop();
      last = wheels.at(-1);
    }
    if (last) last.face++;
  } while (wheels.length > 0);
}

/** A chance as a percentage that reads 0% or 100% only when it is. */
export function formatChance(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 1e-9) return '<1%';
  if (percent === 100 && chance < 1 - 1e-9) return '>99%';
  return `${percent}%`;
}

/** These two take the chance of each amount, from 0 up. */
export const meanOf = (chances: readonly number[]): number =>
  chances.reduce((sum, chance, amount) => sum + chance * amount, 0);

export const atLeast = (chances: readonly number[], amount: number): number =>
  chances.slice(amount).reduce((sum, chance) => sum + chance, 0);
