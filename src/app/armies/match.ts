// Finding a list an opponent and a table.

import type { LoadedScenario } from '../../library';
import { problemsIn, type Arsenal, type List } from './armoury';

/** Lists within this share of each other's points make a fair fight. */
const NEAR = 0.1;

/** The most fitting first: of like points, then legal, then of another faction. */
export function opponentsOf(arsenal: Arsenal, { armoury, sheet }: List): List[] {
  const gap = (other: List) => Math.abs(other.sheet.cost - sheet.cost);
  const rivals = [...arsenal.shipped.values()].filter((other) => other.armoury === armoury);
  const near = Math.min(...rivals.map(gap)) + NEAR * sheet.cost;
  const rank = (other: List) =>
    gap(other) > near
      ? 4
      : 2 * Number(problemsIn(other.sheet).length > 0) + Number(other.sheet.faction === sheet.faction);
  return rivals.sort((a, b) => rank(a) - rank(b) || gap(a) - gap(b));
}

export interface Match {
  readonly table: LoadedScenario;
  readonly setup: unknown;
  /** Why the armies cannot be laid out on it, if so. */
  readonly misfit: string | null;
}

/** One for each table, the most fitting first: that holds both armies, and was made for the nearest points. */
export function matchesOf({ armoury, army, sheet }: List, opponent: List): Match[] {
  const gap = ({ table }: Match) =>
    Math.floor(Math.abs(table.points[0] - sheet.cost) / Math.max(1, NEAR * sheet.cost));
  return armoury.tables
    .map((table) => {
      const setup = armoury.builder.battleOf(table.setup, [army, opponent.army]);
      return { table, setup, misfit: armoury.kit.misfit(setup) };
    })
    .sort((a, b) => Number(a.misfit !== null) - Number(b.misfit !== null) || gap(a) - gap(b));
}
