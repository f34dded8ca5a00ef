// Making and changing JSON Schemas.

import * as z from 'zod';
import type { Source } from './source';

export type Json = z.core.JSONSchema.JSONSchema;

/** Lets a reader read a specimen, and then tells by which schema it read the part down any path. */
export type Overhear = (
  specimen: object,
  reader: (source: Source) => unknown,
) => (...path: PropertyKey[]) => z.ZodType;

/** What may be written, as opposed to what it is read into. */
export function jsonOf(schema: z.ZodType): Json {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema }) {
      // Dice and shares are read as text, but YAML takes a bare 3 or 0.5 for a number.
      const { type, pattern } = jsonSchema;
      if (!pattern) return;
      jsonSchema.anyOf = [{ type, pattern }, { type: 'number' }];
      delete jsonSchema.type;
      delete jsonSchema.pattern;
    },
  });
  return json;
}

export const propertiesOf = (json: Json) => (json.properties ?? {}) as Record<string, Json>;

/** One entry of a list, or else the thing itself. */
const itemOf = (json: Json): Json => (json.items as Json | undefined) ?? json;

/** A copy in which these keys are described otherwise. */
export const withProperties = (json: Json, properties: Record<string, Json>): Json => ({
  ...json,
  properties: { ...json.properties, ...properties },
});

/** Offers these, and allows others. */
export const suggesting = (known: Json): Json => ({ anyOf: [known, { type: 'string' }] });

/** A copy with every key's schema, however deep, passed through `change`. */
export function mapKeys(
  json: Json,
  change: (value: Json, key: string, parent: string) => Json,
  parent = '',
): Json {
  const inner = (part: Json) => mapKeys(part, change, parent);
  const keys = Object.entries(propertiesOf(json)).map(([key, value]): [string, Json] => [
    key,
    change(mapKeys(value, change, key), key, parent),
  ]);
  return {
    ...json,
    ...(json.properties && { properties: Object.fromEntries(keys) }),
    ...(json.items && { items: inner(itemOf(json)) }),
    ...(json.anyOf && { anyOf: json.anyOf.map(inner) }),
  };
}

function openIds(json: Json): Json {
  const { enum: known, ...rest } = json;
  if (known) return { description: rest.description, ...suggesting({ enum: known }) };
  if (json.items) return { ...json, items: openIds(itemOf(json)) };
  // Keys that all take the same thing may be ids themselves, as with a rank for each power.
  const forms = Object.values(propertiesOf(json)).map(({ description, ...form }) => form);
  if (forms.length > 1 && new Set(forms.map((form) => JSON.stringify(form))).size === 1)
    return { ...json, additionalProperties: forms[0] };
  return json.anyOf ? { ...json, anyOf: json.anyOf.map(openIds) } : json;
}

/** An army's schema, for use with a catalogue that adds ids of its own. */
export const withOpenIds = (army: Json): Json =>
  mapKeys(army, (value, _key, parent) => (parent === '' ? value : openIds(value)));

/** A scenario's schema, with what may stand as each side's army. */
export function withArmies(scenario: Json, army: Json, presets: readonly string[]): Json {
  const { sides } = propertiesOf(scenario);
  const named: Json[] = [...(presets.length > 0 ? [{ enum: [...presets] }] : []), { type: 'string' }];
  const sidesWith = (written: Json): Json => ({
    ...sides,
    items: withProperties(itemOf(sides!), { army: { anyOf: [...named, written] } }),
  });
  return {
    ...withProperties(scenario, { sides: sidesWith(withOpenIds(army)) }),
    // With no catalogue of its own, an unknown id can only be a slip.
    if: { properties: { catalogue: false } },
    then: { properties: { sides: sidesWith(army) } },
  };
}

/** A new entry of a catalogue, which starts from one of these. */
export const likeEntry = (properties: Record<string, Json>, shipped: string[]): Json => ({
  type: 'object',
  properties: {
    ...properties,
    like: { ...suggesting({ enum: shipped }), description: 'The entry to start from.' },
  },
  required: ['like'],
  additionalProperties: false,
});
