// The JSON Schema of a game's battle files, made from the schemas that read them.

import * as z from 'zod';
import { propertiesOf, withProperties, type Json } from '../files/json';
import { storedBattle, storedIntervention } from '../replay/battle-schema';
import { loadFiles, loadGame, type RulesetId } from './rulesets';

const NOTES: Record<Exclude<keyof typeof storedBattle.shape, '$schema'>, string> = {
  format: 'Marks the file as a battle.',
  version: 'The version of the format.',
  name: 'What it is called, if not by its scenario.',
  notes: 'What people have written, each about the moment after so many steps.',
  play: 'How people played it. It is not needed to watch or to verify.',
  ruleset: 'The game.',
  revision: 'The revision of its rules.',
  seed: 'The seed of the dice.',
  players: 'Who began each side: a bot, or `person`.',
  setup: 'The scenario, with every figure resolved.',
  scene: 'The table before any event.',
  opening: 'The events before the first decision.',
  steps: 'Each command, with the events that it caused.',
  positions: 'The state as each turn begins, which is after so many steps.',
};

export async function battleJsonSchema(id: RulesetId): Promise<Json> {
  const [{ rules }, { storedSetup, storedCommand }] = await Promise.all([loadGame(id), loadFiles(id)]);
  const command = z.union([storedIntervention, storedCommand]);
  const parts = z.object({
    battle: storedBattle.extend({ ruleset: z.literal(id) }),
    playable: z.object({ setup: storedSetup, steps: z.array(z.object({ command })) }),
  });
  // What is used twice is defined once, or a catalogue's schema would run to megabytes.
  const json = z.toJSONSchema(parts, { io: 'input', target: 'draft-7', reused: 'ref' });
  const { battle, playable } = propertiesOf(json);
  const described = Object.entries(NOTES).map(([key, description]): [string, Json] => [
    key,
    { description, allOf: [propertiesOf(battle!)[key]!] },
  ]);
  return {
    ...withProperties(battle!, Object.fromEntries(described)),
    // As when it is read: another revision may have another set-up and other commands.
    if: { properties: { revision: { const: rules.revision } } },
    then: playable,
    definitions: json.definitions,
  };
}
