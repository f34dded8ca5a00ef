import * as z from 'zod';
import type { Game } from '../engine/game';
import { isIntervention } from '../engine/intervention';
import type { BattleRecord } from '../engine/record';
import { BadBattle, checkStored, parseBattle, storedIntervention } from '../replay/parse-battle';
import { FileError } from './file-error';
import { quote } from './names';
import { loadFiles, loadGame, RULESET_IDS } from './rulesets';
import { checkSize, LARGEST_BATTLE } from './text-file';

export async function readBattle(name: string, text: string): Promise<{ game: Game; record: BattleRecord }> {
  checkSize(name, text.length, LARGEST_BATTLE);
  try {
    const record = parseBattle(text);
    const id = RULESET_IDS.find((known) => known === record.ruleset);
    if (!id)
      throw new BadBattle(`This battle is of ${quote(record.ruleset)}, a game that this Hivefront lacks.`);
    const { storedSetup, storedCommand } = await loadFiles(id);
    const command = z.unknown().superRefine((stored, context) => {
      const { error } = (isIntervention(stored) ? storedIntervention : storedCommand).safeParse(stored);
      for (const { message, path } of error?.issues ?? [])
        context.addIssue({ code: 'custom', message, path });
    });
    checkStored(z.object({ setup: storedSetup, steps: z.array(z.object({ command })) }), record);
    return { game: await loadGame(id), record };
  } catch (error) {
    throw error instanceof BadBattle ? new FileError(name, null, error.message) : error;
  }
}
