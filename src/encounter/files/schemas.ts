// JSON Schemas for a game's party, scenario and rules files, from the very schemas that read them.

import * as z from 'zod';
import { name } from '../../files/bounds';
import {
  jsonOf,
  likeEntry,
  mapKeys,
  propertiesOf,
  withArmies,
  withOpenIds,
  withProperties,
  type Json,
} from '../../files/json';
import { withNotes, type Notes } from '../../files/json-notes';
import type { Rules } from '../play/rules';
import type { State } from '../play/state';
import { formatFigure } from '../throws';
import { generalEntry, rulesKeys, sectionKeys } from './figures';
import { entriesIn, type Figures, type Rulebook, type Section } from './rulebook';
import { scenarioEntry } from './scenario';

const NOTES: Notes = {
  members: 'A line for each character, or for each group of alike creatures.',
  count: 'How many such creatures.',
  at: '[x, y]: puts it there, in place of lining it up in its zone.',
  table: 'The size of the table, in the game’s own measure.',
  x: 'How far across the corner nearest the origin is.',
  y: 'How far down the corner nearest the origin is.',
  width: 'Its size across.',
  depth: 'Its size down.',
  turns: 'The limit of rounds.',
  terrain: 'What stands or lies on the table, each a box that is wholly on it.',
  'terrain.kind': 'Rocks, logs and stumps stand in the way. The rest lie flat.',
  'terrain.height': 'For a rock, a log or a stump; by default, the usual for its kind.',
  sides: 'The party, and then its opposition.',
  army: 'A preset’s name, a path relative to this file, or a party written in place.',
  zone: 'Where the side lines up; by default, along its edge.',
  limits: 'Set it to false to let characters who break the rules fight.',
};

const IN_THE_MANUAL = 'This game’s manual says what it does.';

const keysOf = (entries: [string, Json][]): Json => ({
  type: 'object',
  properties: Object.fromEntries(entries),
  additionalProperties: false,
});

const withLabels = (json: Json, kinds: Section['figures'], figures: Figures): Json =>
  mapKeys(json, (value, key) => {
    const [kind, figure] = [kinds[key], figures[key]];
    const shipped = figure ? ` Shipped: ${formatFigure(figure.value)} (${figure.origin}).` : '';
    return kind ? { ...value, description: `${kind.label}.${shipped}` } : value;
  });

function sectionOf(catalogue: object, id: string, section: Section): Json {
  const { figures, choices } = sectionKeys(section);
  const entry = jsonOf(z.strictObject({ ...figures, ...choices, name: name.optional() }));
  const shipped = entriesIn(catalogue, id).map(([key, { name, figures }]): [string, Json] => [
    key,
    { description: name, ...withLabels(entry, section.figures, figures) },
  ]);
  const invented = withNotes(withLabels(entry, section.figures, {}), {}, IN_THE_MANUAL);
  return {
    ...keysOf(shipped),
    description: `Each ${section.what}, by its id.`,
    additionalProperties: likeEntry(
      propertiesOf(invented),
      shipped.map(([key]) => key),
    ),
  };
}

function rulesOf<S extends State>(book: Rulebook<S['setup']>): Record<string, Json> {
  const sections = Object.entries(book.sections).map(([id, section]): [string, Json] => [
    id,
    sectionOf(book.catalogue, id, section),
  ]);
  const general = {
    description: 'Figures that belong to the game as a whole.',
    ...withLabels(jsonOf(generalEntry(book.general)), book.general, book.catalogue.general),
  };
  const rulings = Object.entries(book.rulings).map(([id, { label, standard }]): [string, Json] => [
    id,
    { type: 'boolean', description: label, default: standard },
  ]);
  return { catalogue: keysOf([...sections, ['general', general]]), rulings: keysOf(rulings) };
}

export function schemasOf<S extends State>(
  { rules, book }: { readonly rules: Rules<S>; readonly book: Rulebook<S['setup']> },
  presets: readonly string[],
): Record<string, Json> {
  const noted = (json: Json) => withNotes(json, NOTES, IN_THE_MANUAL);
  const party = noted(jsonOf(book.party(book.catalogue)));
  const overrides = rulesOf(book);
  /** A file that does not name its game is taken for the main one's. */
  const naming = (json: Json): Json => ({ ...json, required: ['ruleset', ...(json.required ?? [])] });
  const scenario = withArmies(withProperties(jsonOf(scenarioEntry(rules)), overrides), party, presets);
  return {
    army: naming(party),
    'custom-army': naming(withOpenIds(party)),
    scenario: naming(noted(scenario)),
    rules: naming(noted(withProperties(jsonOf(z.strictObject(rulesKeys(rules.id))), overrides))),
  };
}
