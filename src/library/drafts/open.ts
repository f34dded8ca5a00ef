// Files into drafts. Only their shape is checked here, so that one with a bad value can be opened and mended.

import * as z from 'zod';
import { bothSides } from '../../core/side';
import type { Draft, Written } from '../../engine/workshop';
import { TERRAIN_KINDS } from '../../table/terrain';
import { FileError } from '../file-error';
import { open, reach } from '../load';
import { DEFAULT_RULESET } from '../rulesets';
import { hasPlus, numberIn } from '../scalars';
import { Source } from '../source';
import type { TextFile } from '../text-file';
import type { Tree } from '../yaml-tree';
import { loadKit, type Kit } from './kit';
import { entriesIn, valueAt, withValue } from './paths';

export interface Opened {
  readonly kit: Kit;
  readonly draft: Draft;
}

/** A plus sign is kept, for the reader to judge. */
export const writtenOf = (text: string): Written => (hasPlus(text) ? text : (numberIn(text) ?? text));

/** The reader takes every scalar as text; numbers and truths are told apart only to be written unquoted. */
export function plainOf(tree: Tree): unknown {
  if (tree.kind === 'nothing') return null;
  if (tree.kind === 'list') return tree.items.map(plainOf);
  if (tree.kind === 'map')
    return Object.fromEntries([...tree.entries.values()].map(({ key, value }) => [key, plainOf(value)]));
  return [numberIn(tree.text) ?? '', true, false].find((value) => String(value) === tree.text) ?? tree.text;
}

const text = z.string();
const written = text.transform(writtenOf);
const later = z.unknown().optional();
const side = z.number().int().min(0).max(1);
const rect = z.strictObject({ x: written, y: written, width: written, depth: written });
const piece = z.strictObject({
  kind: z.enum(TERRAIN_KINDS),
  name: text.optional(),
  ...rect.shape,
  height: written.optional(),
  sp: written.optional(),
  owner: side.optional(),
});

const flags = (named: readonly { id: string }[]) =>
  Object.fromEntries(named.map(({ id }) => [id, z.boolean().optional()]));

const rulesShape = ({ workshop }: Kit) =>
  z.strictObject({
    name: text.optional(),
    ruleset: later,
    catalogue: later,
    rulings: z.strictObject(flags(workshop.rulings)).optional(),
  });

const scenarioShape = (kit: Kit) =>
  rulesShape(kit).extend({
    briefing: text.optional(),
    table: z.strictObject({ width: written, depth: written }).partial().optional(),
    turns: written.optional(),
    terrain: z.array(piece).optional(),
    objective: z
      .strictObject({ side, building: text, zone: rect, share: written })
      .partial()
      .extend({ kind: z.enum(kit.workshop.objectives.map(({ id }) => id)) })
      .optional(),
    sides: z.array(z.strictObject({ zone: rect.optional(), army: later })).length(2),
    ...flags(kit.workshop.switches),
  });

const catalogueIn = (source: Source): unknown => plainOf(source.at('catalogue').tree) ?? undefined;

/** An army in a file that cannot be reached stays a name, to be reported and replaced. */
function armyIn(source: Source): unknown {
  try {
    return plainOf(source.army().tree);
  } catch (error) {
    if (error instanceof FileError) return plainOf(source.tree);
    throw error;
  }
}

export async function openDraft(given: string | TextFile): Promise<Opened> {
  const { source, id } = await reach('scenario', given);
  const kit = await loadKit(id);
  kit.workshop.checkKind(source, 'a scenario');
  const file = source.read(scenarioShape(kit));
  const draft = {
    ...file,
    ruleset: id === DEFAULT_RULESET ? undefined : id,
    catalogue: catalogueIn(source),
    sides: bothSides((at) => ({ ...file.sides[at], army: armyIn(source.at('sides', at, 'army')) })),
  };
  return { kit, draft: draft as Draft };
}

export async function blankDraft(ruleset = DEFAULT_RULESET): Promise<Opened> {
  const sides = (await loadKit(ruleset)).workshop.firstArmies.map((army) => ({ army }));
  return openDraft({ name: 'A blank table', text: JSON.stringify({ ruleset, sides }) });
}

export function openArmy({ ruleset, workshop }: Kit, given: string | TextFile): unknown {
  const { source } = open('army', given);
  workshop.checkKind(source.within(ruleset), 'an army');
  if (!source.has('faction')) throw source.error('This is not an army: it has no `faction`.');
  return plainOf(source.tree);
}

/** Lays `over` on `under` key by key, save that an entry invented afresh takes the place of the old one. */
function merged(under: unknown, over: unknown): unknown {
  if (typeof over !== 'object' || Array.isArray(over) || valueAt(over, ['like'])) return over;
  return entriesIn(over).reduce(
    (sum, [key, value]) => withValue(sum, [key], merged(valueAt(sum, [key]), value)),
    under,
  );
}

/** The draft with a rules file's figures and rulings laid over its own. */
export function withRules(kit: Kit, draft: Draft, file: TextFile): Draft {
  const source = Source.parse(file);
  kit.workshop.checkKind(source.within(kit.ruleset), 'a rules file');
  const { rulings } = source.read(rulesShape(kit));
  return {
    ...draft,
    catalogue: merged(draft.catalogue, catalogueIn(source) ?? null),
    rulings: { ...draft.rulings, ...rulings },
  };
}
