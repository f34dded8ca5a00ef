// The JSON Schemas that are published for editors. Only the build and the tests import this.

import type * as z from 'zod';
import { schemasOf } from '../encounter/files/schemas';
import type { Json } from '../files/json';
import { battleJsonSchema } from './battle-json-schema';
import { presetNames } from './presets';
import { RULESET_IDS, type RulesetId } from './rulesets';
import { Source } from './source';

/** Lets a reader read a specimen, and then tells by which schema it read the part down any path. */
function overhear(specimen: object, reader: (source: Source) => unknown) {
  const heard = new Map<string, z.ZodType>();
  const tapped = (source: Source, path: readonly PropertyKey[]): Source =>
    Object.assign(Object.create(source) as Source, {
      at: (...steps) => tapped(source.at(...steps), [...path, ...steps]),
      entries: (known) => source.entries(known).map(([key, part]) => [key, tapped(part, [...path, key])]),
      read(schema) {
        heard.set(path.join('.'), schema);
        return source.read(schema);
      },
    } satisfies Partial<Source>);
  reader(tapped(Source.parse({ name: 'specimen', text: JSON.stringify(specimen) }), []));
  return (...path: PropertyKey[]) => heard.get(path.join('.'))!;
}

/** Each rule set's, by kind of file. They are not on its shelf, so that no bundle carries them. */
const MAKERS = import.meta.glob<(listen: typeof overhear, presetArmies: string[]) => Record<string, Json>>(
  '../rulesets/*/schemas/index.ts',
  { import: 'schemasOf', eager: true },
);

/** A game of characters has none of its own: they follow from its rulebook. */
const RULEBOOKS = import.meta.glob<Parameters<typeof schemasOf>[0]>(['../rulesets/*/files.ts'], {
  import: 'files',
  eager: true,
});

async function schemasFor(id: RulesetId): Promise<[path: string, schema: Json][]> {
  const presets = presetNames('army', id);
  const written =
    MAKERS[`../rulesets/${id}/schemas/index.ts`]?.(overhear, presets) ??
    schemasOf(RULEBOOKS[`../rulesets/${id}/files.ts`]!, presets);
  return Object.entries({ ...written, battle: await battleJsonSchema(id) }).map(([kind, schema]) => [
    `${id}/${kind}.json`,
    {
      $schema: 'http://json-schema.org/draft-07/schema#',
      title: `Hivefront ${kind} (${id})`,
      ...schema,
      properties: {
        ...schema.properties,
        $schema: { type: 'string', description: 'This schema, for your editor.' },
      },
    },
  ]);
}

/** By path, such as `insectoid/army.json`. */
export const JSON_SCHEMAS = Object.fromEntries((await Promise.all(RULESET_IDS.map(schemasFor))).flat());
