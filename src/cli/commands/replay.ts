import { readBattle } from '../../library/read-battle';
import { LARGEST_BATTLE } from '../../library/text-file';
import { verify } from '../../replay/verify';
import { readFile } from '../files';
import { fail, print, type Printing } from '../output';
import { reportBattle } from '../report-battle';

export interface ReplayOptions extends Printing {
  readonly verify?: boolean;
}

export async function replay(path: string, options: ReplayOptions): Promise<void> {
  const { game, record } = await readBattle(path, readFile(path, LARGEST_BATTLE).text);
  if (!options.verify) return reportBattle(game, record, options);
  const fault = verify(game.rules, record);
  reportBattle(game, record, options, { verified: fault === null });
  if (fault !== null) fail(`${path} does not verify. ${fault}`);
  else if (!options.json) print(['Verified: the rules give every event as it is stored.']);
}
