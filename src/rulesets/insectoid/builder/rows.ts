// A squad's models as rows. A row is one model object repeated, so two rows stay apart while they are edited alike.

import type { ArmyModel } from '../army/army';
import { countsOf } from '../army/census';
import { times } from '../kit/pieces';

export type Row = readonly [model: ArmyModel, count: number];

export const rowsOf = (models: readonly ArmyModel[]): Row[] => countsOf(models);

export const modelsIn = (rows: readonly Row[]): ArmyModel[] =>
  rows.flatMap(([model, count]) => times(count, model));

/** With more of a model, in the row of its like if there is one, and which row that is. */
export function joined(
  models: readonly ArmyModel[],
  model: ArmyModel,
  count: number,
): { models: ArmyModel[]; row: number } {
  const rows = rowsOf(models);
  const like = model.at ? -1 : rows.findIndex(([other]) => JSON.stringify(other) === JSON.stringify(model));
  if (like < 0) return { models: [...models, ...times(count, model)], row: rows.length };
  const [first, had] = rows[like]!;
  return { models: modelsIn(rows.with(like, [first, had + count])), row: like };
}

/** With like models in one row. */
export const gathered = (models: readonly ArmyModel[]): ArmyModel[] =>
  models.reduce<ArmyModel[]>((sum, model) => joined(sum, model, 1).models, []);

/** A copy cannot stand where the original does. */
export const unplaced = <Thing extends Pick<ArmyModel, 'at'>>(thing: Thing): Thing => ({
  ...thing,
  at: null,
});
