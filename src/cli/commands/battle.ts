import { bothSides } from '../../core/side';
import { causeOf } from '../../core/words';
import { Battle } from '../../engine/battle';
import { writeBattle } from '../../replay/battle-file';
import { refuseToReplaceInput, writeWhole } from '../files';
import { loadMatch, type SidesOptions } from '../match';
import { fail } from '../output';
import { reportBattle } from '../report-battle';

export interface BattleOptions extends SidesOptions {
  readonly out?: string;
}

export async function battle(scenarioName: string, options: BattleOptions): Promise<void> {
  const { game, setup, seed, players } = await loadMatch(scenarioName, options);
  refuseToReplaceInput(options.out);
  let played: Battle | undefined;
  try {
    played = new Battle(game.rules, setup, seed, players);
    played.finishWith(bothSides((side) => game.bots[players[side]]!));
  } catch (error) {
    // What was played is still printed and saved, since it shows how the error came about.
    fail(`The battle on seed ${seed} ended in an error. ${causeOf(error)}`);
  }
  if (!played) return;
  if (options.out !== undefined) await writeWhole(options.out, writeBattle(played.record));
  reportBattle(game, played.record, options);
}
