// The text of a battle file, made into a battle or refused with the cause.

import * as z from 'zod';
import { BATTLE_FORMAT, BATTLE_VERSION, NO_PLAY_NOTES, type BattleFile } from './battle-file';
import { storedBattle } from './battle-schema';
import { caption, notes } from './caption-schema';

/** Why some text cannot be opened as a battle. */
export class BadBattle extends Error {}

const header = z.object({ format: z.literal(BATTLE_FORMAT), version: z.unknown().optional() });

const DEEPEST = 32;
const NOT_A_BATTLE = 'This is not a Hivefront battle file. `hivefront battle SCENARIO --out FILE` saves one.';

const isDeeperThan = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((item) => isDeeperThan(item, depth - 1)));

function parseJson(json: string): unknown {
  if (json === '') throw new BadBattle('This file is empty.');
  // Before parsing, since a large file of some other kind may not fit in memory.
  const beginsAsOurs = `{"format":"${BATTLE_FORMAT}"`.startsWith(json);
  if (!beginsAsOurs && !json.includes(`"${BATTLE_FORMAT}"`)) throw new BadBattle(NOT_A_BATTLE);
  try {
    return JSON.parse(json);
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new BadBattle(`This battle file is cut off or garbled: ${message}. Copy or save it again.`);
  }
}

/** Refuses a battle file that does not fit this schema. */
export function checkStored(schema: z.ZodType, file: unknown): void {
  const issue = schema.safeParse(file).error?.issues[0];
  if (!issue) return;
  const where = z.core.toDotPath(issue.path);
  throw new BadBattle(`This battle file is damaged at ${where}. ${issue.message}.`);
}

/** Checks all but the set-up and the commands, which only their rule set understands. */
export function parseBattle(fileText: string): BattleFile {
  // `trim` takes a byte order mark too.
  const file = parseJson(fileText.trim());
  const head = header.safeParse(file).data;
  if (!head) throw new BadBattle(NOT_A_BATTLE);
  if (typeof head.version === 'number' && head.version > BATTLE_VERSION) {
    throw new BadBattle(
      `This battle was saved by a newer Hivefront, in format version ${head.version}; this one reads version ${BATTLE_VERSION}. Update Hivefront to open it.`,
    );
  }
  if (isDeeperThan(file, DEEPEST))
    throw new BadBattle('This battle file is damaged: it is nested too deeply.');
  checkStored(storedBattle, file);
  // The file's own values and not the schema's copy, so that verifying sees anything added to them.
  const {
    $schema,
    format,
    version,
    name = '',
    notes: remarks = [],
    play = NO_PLAY_NOTES,
    ...record
  } = file as z.infer<typeof storedBattle>;
  return { record, notes: notes.parse(play), caption: caption.parse({ name, remarks }) };
}
