import { loadScenario, type TextFile } from '../../src/library';
import { FileError } from '../../src/library/file-error';
import type { BattleFile } from '../../src/replay/battle-file';
import { file, MELEE } from '../library/samples';
import { playedOut } from '../replay/played';

export const scenario = await loadScenario(file(MELEE));

export const BATTLE: BattleFile = {
  record: playedOut(scenario, 1).record,
  notes: {
    twoPeople: true,
    standing: [{ side: 1, label: 'Always leap aside', since: 4, brief: false }],
    follows: [5, 6],
    deputed: [7],
  },
  caption: {
    name: '="Raid" <b>虫</b> 🐜',
    remarks: [
      { moment: 0, text: 'Line one\nand a bell\u0007' },
      { moment: 9, text: '</script> \u202e' },
    ],
  },
};

export const chosen = ({ name, text }: TextFile): File => new File([text], name);

/** Null if it is refused with a message. Any other error is a crash. */
export const unlessRefused = <T>(reading: Promise<T>): Promise<T | null> =>
  reading.catch((error: unknown) => {
    if (error instanceof FileError) return null;
    throw error;
  });
