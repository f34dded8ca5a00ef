// The JSON Schemas that are published for editors. Only the build and the tests import this.

import type * as z from 'zod';
import { schemasOf } from '../encounter/files/schemas';
import type { Json } from '../files/json';
import { presetNames } from './presets';
import { RULESET_IDS } from './rulesets';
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

/** By path, such as `insectoid/army.json`. */
export function jsonSchemas(): Record<string, Json> {
  const all = RULESET_IDS.flatMap((id) => {
    const own = presetNames('army', id);
    const schemas =
      MAKERS[`../rulesets/${id}/schemas/index.ts`]?.(overhear, own) ??
      schemasOf(RULEBOOKS[`../rulesets/${id}/files.ts`]!, own);
    return Object.entries(schemas).map(([kind, schema]): [string, Json] => [
      `${id}/${kind}.json`,
      {
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: `Hivefront ${kind} (${id})`,
        ...schema,
        properties: {
          $schema: { type: 'string', description: 'This schema, for your editor.' },
          ...schema.properties,
        },
      },
    ]);
  });
  return Object.fromEntries(all);
}
