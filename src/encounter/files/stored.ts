// The set-up and the commands in a battle file, held to the same bounds as the files that they were made from.

import * as z from 'zod';
import { SIDES } from '../../core/side';
import { canonicalJson } from '../../engine/record';
import { briefing, MOST_PIECES, name, turns } from '../../files/bounds';
import { isOnTable, storedLength, storedRect } from '../../files/table';
import { pieceId, TERRAIN_KINDS } from '../../table/terrain';
import { PATCH_KINDS } from '../layout';
import type { Command } from '../play/commands';
import { MOST_LEGS } from '../play/footwork';
import { MOST_CREATURES, type Setup } from '../play/state';
import { storedCatalogue } from './figures';
import { headcount } from './party';
import type { Rulebook } from './rulebook';

const point = z.object({ x: z.int(), y: z.int() });
const way = z.object({ gait: name, path: z.array(point).max(MOST_LEGS) });
const edit = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ type: z.literal('edit'), edit: z.literal(kind), ...shape });

export const storedCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act'), action: name, target: z.int(), way: way.optional() }),
  z.object({ type: z.literal('move'), way }),
  z.object({ type: z.literal('pass') }),
  z.discriminatedUnion('edit', [
    edit('move', { creature: z.int(), to: point }),
    edit('remove', { creature: z.int() }),
    edit('life', { creature: z.int(), value: z.int() }),
    edit('add', { sheet: z.int(), side: z.literal(SIDES), at: point }),
  ]),
]) satisfies z.ZodType<Command>;

const piece = storedRect.extend({
  id: z.int(),
  kind: z.enum(TERRAIN_KINDS),
  name,
  height: storedLength(0),
  owner: z.null(),
});

const layout = z
  .object({
    name: z.string(),
    briefing,
    width: storedLength(1),
    depth: storedLength(1),
    rounds: turns,
    terrain: z.array(piece).max(MOST_PIECES),
    patches: z.array(storedRect.extend({ kind: z.enum(PATCH_KINDS), name })).max(MOST_PIECES),
    zones: z.tuple([storedRect, storedRect]),
  })
  .refine(
    ({ terrain }) => terrain.every(({ id }, index) => id === pieceId(index)),
    'The terrain is misnumbered',
  )
  .refine(
    (table) => [...table.terrain, ...table.patches, ...table.zones].every((rect) => isOnTable(rect, table)),
    'A piece of terrain or a zone is off the table',
  );

export const storedSetup = <S extends Setup>(book: Rulebook<S>): z.ZodType =>
  z.lazy(() =>
    z
      .object({
        layout,
        parties: z.array(z.unknown()).length(2),
        catalogue: storedCatalogue(book),
        rulings: z.record(z.enum(Object.keys(book.rulings)), z.boolean()),
      })
      .superRefine(
        ({ parties, catalogue }, context) => {
          for (const [side, stored] of parties.entries()) {
            const { data, error } = book.party(catalogue).safeParse(stored);
            const fault =
              error?.issues[0] ??
              (isWhole(data, stored) && headcount(data!) <= MOST_CREATURES
                ? null
                : { path: [], message: 'The party is incomplete or too large' });
            if (fault)
              context.addIssue({
                code: 'custom',
                message: fault.message,
                path: ['parties', side, ...fault.path],
              });
          }
        },
        { when: ({ issues }) => issues.length === 0 },
      ),
  );

/** The rules read the stored party itself, so it may not lean on the schema's defaults. */
const isWhole = (parsed: unknown, stored: unknown): boolean =>
  canonicalJson(parsed) === canonicalJson(stored);
