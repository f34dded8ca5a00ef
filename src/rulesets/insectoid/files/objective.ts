// A scenario's `objective` key.

import * as z from 'zod';
import { readLater, type Source } from '../../../files/source';
import { checkOnTable, type Table } from '../../../files/table';
import type { Objective, SetupPiece } from '../state/setup';
import { rectEntry, sideEntry } from './table';

const SHARE_WANTED = 'must be more than nothing and at most the whole, written as 0.5 or 50%';

const share = z
  .string()
  .regex(/^(\d+(\.\d*)?|\.\d+)\s*%?$/, SHARE_WANTED)
  .transform((text) => {
    const value = parseFloat(text);
    return text.endsWith('%') || value > 1 ? value / 100 : value;
  })
  .refine((value) => value > 0 && value <= 1, SHARE_WANTED);

const kinds = z.enum(['hold', 'raze', 'breakthrough']);

const entry = <Kind extends Objective['kind'], Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.enum([kind]), ...shape });

const ZONED = {
  hold: entry('hold', { zone: rectEntry }),
  breakthrough: entry('breakthrough', { side: sideEntry, zone: rectEntry, share }),
};

const raze = entry('raze', { side: sideEntry, building: readLater });

export const OBJECTIVE_ENTRIES = { ...ZONED, raze };

function findBuilding(source: Source, terrain: readonly SetupPiece[]): SetupPiece {
  if (terrain.length === 0)
    throw source.error('There is nothing to raze. Add a named building to `terrain`.');
  const name = source.read(z.enum(terrain.map((piece) => piece.name)));
  const [piece, ...others] = terrain.filter((each) => each.name === name);
  if (others.length > 0) {
    throw source.error(
      `${others.length + 1} pieces of terrain are called "${name}". Give the one to raze a \`name\` of its own.`,
    );
  }
  if (piece!.sp === 0)
    throw source.error(`"${name}" is ${piece!.kind}, which cannot be damaged. Name a building or a wall.`);
  return piece!;
}

export function resolveObjective(source: Source, table: Table, terrain: readonly SetupPiece[]): Objective {
  if (!source.hasKeys)
    throw source.error(
      '`objective` is written as { kind: hold, zone: ... }, with its kind and what that needs.',
    );
  const kind = source.at('kind').read(kinds);
  if (kind === 'raze') {
    const { side } = source.read(raze);
    return { kind, side, building: findBuilding(source.at('building'), terrain).id };
  }
  const objective = source.read<Extract<Objective, { kind: typeof kind }>>(ZONED[kind]);
  checkOnTable('zone', objective.zone, table, source.at('zone'));
  return objective;
}
