// A battle file with its game, which checks the parts that only it understands.

import * as z from 'zod';
import type { Game } from '../engine/game';
import { isIntervention } from '../engine/intervention';
import type { BattleRecord } from '../engine/record';
import { BadPosition } from '../engine/restoration';
import type { BattleFile } from '../replay/battle-file';
import { storedIntervention } from '../replay/battle-schema';
import { BadBattle, checkStored, parseBattle } from '../replay/parse-battle';
import { FileError } from './file-error';
import { quote } from './names';
import { loadFiles, loadGame, RULESET_IDS, type RulesetFiles } from './rulesets';
import { checkSize, LARGEST_BATTLE, LARGEST_YAML } from './text-file';

function checkPlayable(record: BattleRecord, { storedSetup, storedCommand }: RulesetFiles): void {
  const command = z.unknown().superRefine((stored, context) => {
    const { error } = (isIntervention(stored) ? storedIntervention : storedCommand).safeParse(stored);
    for (const { message, path } of error?.issues ?? []) context.addIssue({ code: 'custom', message, path });
  });
  checkStored(z.object({ setup: storedSetup, steps: z.array(z.object({ command })) }), record);
}

/** The game for a battle whose set-up these rules cannot read: its events can be told, and nothing else. */
function forWatching(game: Game): Game {
  const refuse = () => {
    throw new BadPosition('The rules have changed too much for it to be played. It can be watched.');
  };
  return { ...game, card: () => [], rules: { ...game.rules, start: refuse, restore: refuse } };
}

/** The fewest characters that a file may have for each of these marks. A real battle has twice as many or more. */
const LEAST_CHARACTERS = { '{': 12, '[': 12, ',': 6 };

/** A file that is nearly all punctuation takes twenty times its size in memory to read. */
function checkWeight(text: string): void {
  if (text.length <= LARGEST_YAML) return;
  for (const [mark, characters] of Object.entries(LEAST_CHARACTERS)) {
    let left = text.length / characters;
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1))
      if (--left < 0)
        throw new BadBattle('This is not a Hivefront battle file: it holds far too many values.');
  }
}

export async function readBattle(name: string, text: string): Promise<BattleFile & { game: Game }> {
  checkSize(name, text.length, LARGEST_BATTLE);
  try {
    checkWeight(text);
    const file = parseBattle(text);
    const { ruleset, revision } = file.record;
    const id = RULESET_IDS.find((known) => known === ruleset);
    if (!id) throw new BadBattle(`This battle is of ${quote(ruleset)}, a game that this Hivefront lacks.`);
    const [game, files] = await Promise.all([loadGame(id), loadFiles(id)]);
    try {
      checkPlayable(file.record, files);
    } catch (error) {
      // Another revision may have other figures, rulings or commands, which is no damage.
      if (revision === game.rules.revision) throw error;
      return { ...file, game: forWatching(game) };
    }
    return { ...file, game };
  } catch (error) {
    throw error instanceof BadBattle ? new FileError(name, null, error.message) : error;
  }
}
