import type { Dice, Handful } from './dice';
import { sumBy, sumOf } from './sums';

/** The chance of each total, from 0 up. */
export function spreadOf({ count, sides }: Handful): number[] {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides).fill(0);
    chances.forEach((chance, total) => {
      for (let face = 1; face <= sides; face++) next[total + face]! += chance / sides;
    });
    chances = next;
  }
  return chances;
}

/** One total of each sort, with the chance of that sort. */
function sortsOf(handful: Handful, sortOf: (total: number) => unknown = (total) => total) {
  const sorts = new Map<unknown, { total: number; chance: number }>();
  spreadOf(handful).forEach((chance, total) => {
    if (chance === 0) return;
    const sort = sortOf(total);
    sorts.set(sort, { total, chance: chance + (sorts.get(sort)?.chance ?? 0) });
  });
  return [...sorts.values()];
}

/**
 * Runs `rule` once for every way its dice can fall, and hands each result to `visit` with its chance.
 * The rule must start from the same position each time.
 */
export function enumerate<T>(rule: (dice: Dice) => T, visit: (result: T, chance: number) => void): void {
  // An odometer over the dice rolled so far; which dice follow may depend on the earlier faces.
  const wheels: { face: number; sides: number; sorts?: ReturnType<typeof sortsOf> }[] = [];
  do {
    let rolled = 0;
    let ways = 1;
    let share = 1;
    const result = rule({
      roll(sides) {
        ways *= sides;
        return (wheels[rolled++] ??= { face: 1, sides }).face;
      },
      total(handful, sortOf) {
        const sorts = wheels[rolled]?.sorts ?? sortsOf(handful, sortOf);
        const { face } = (wheels[rolled++] ??= { face: 1, sides: sorts.length, sorts });
        share *= sorts[face - 1]!.chance;
        return sorts[face - 1]!.total;
      },
    });
    visit(result, share / ways);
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
  sumBy(chances, (chance, amount) => chance * amount);

export const atLeast = (chances: readonly number[], amount: number): number => sumOf(chances.slice(amount));
