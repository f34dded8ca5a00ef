// What an editor says of each key. One that means several things is noted as `parent.key`.

import { mapKeys, type Json } from './json';

export type Notes = Readonly<Record<string, string>>;

/** The keys that mean the same in every game. */
const COMMON: Notes = {
  name: 'What it is called.',
  ruleset: 'The game.',
  briefing: 'A few words to set the scene.',
  catalogue: 'Figures to use in place of the shipped ones, and new entries. Give only what differs.',
  rulings: 'The close calls, each true or false.',
};

/** `otherwise` speaks for a key that has no note. */
export const withNotes = (json: Json, notes: Notes, otherwise?: string): Json =>
  mapKeys(json, (value, key, parent) => ({
    description: notes[`${parent}.${key}`] ?? notes[key] ?? COMMON[key] ?? otherwise,
    ...value,
  }));
