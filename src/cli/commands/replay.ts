import { pastOf } from '../../engine/restoration';
import { readBattle } from '../../library/read-battle';
import { LARGEST_BATTLE } from '../../library/text-file';
import { Unplayable } from '../../replay/reopen';
import { verify } from '../../replay/verify';
import { readFile } from '../files';
import { fail, print, type Printing } from '../output';
import { analysisLines, analyzeOnThreads, withWords } from '../report-analysis';
import { reportBattle } from '../report-battle';

export interface ReplayOptions extends Printing {
  readonly verify?: boolean;
  readonly analyze?: boolean;
  readonly workers?: number;
}

export async function replay(path: string, options: ReplayOptions): Promise<void> {
  const { game, record } = await readBattle(path, readFile(path, LARGEST_BATTLE).text);
  const fault = options.verify ? verify(game.rules, record) : null;
  // What was played before the rules were revised cannot be checked.
  const fromTurn = pastOf(record)?.positions.at(-1)?.turn;
  const checked = options.verify
    ? { verified: fault === null, ...(fromTurn && { verifiedFromTurn: fromTurn }) }
    : {};
  if (!options.analyze) reportBattle(game, record, options, checked);
  else {
    try {
      const findings = await analyzeOnThreads(record, options.workers);
      if (!options.json) print(analysisLines(game, record, findings));
      else reportBattle(game, record, options, { ...checked, analysis: withWords(record, findings) });
    } catch (error) {
      if (!(error instanceof Unplayable)) throw error;
      return fail(`${path} cannot be analysed, as it does not verify. ${error.message}`);
    }
  }
  if (fault !== null) fail(`${path} does not verify. ${fault}`);
  else if (options.verify && !options.json) {
    const part = fromTurn ? ` from turn ${fromTurn}, where it went on under revised rules` : '';
    print([`Verified${part}: the rules give every event as it is stored.`]);
  }
}
