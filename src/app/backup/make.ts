// Everything that this browser keeps, and all that it would not, as one file.

import { counted } from '../../core/words';
import { download } from '../download';
import { listBattles } from '../keeping/library';
import { textOf } from '../keeping/saving';
import { SHELVES } from '../keeping/shelf';
import { BACKUP_ENDING } from '../opening/given-file';
import type { Outcome } from '../opening/open-files';
import { writeBackup, type Thing } from './format';
import { Tally } from './tally';

/** `progress` is told the share that is done. */
export async function downloadBackup(progress?: (share: number) => void): Promise<Outcome> {
  const { battles, fault } = await listBattles();
  const tally = new Tally();
  let missed = 0;

  async function* everything(): AsyncGenerator<Thing> {
    for (const shelf of Object.values(SHELVES)) {
      for (const { record, kept } of shelf.all()) {
        if (kept?.untouched) continue;
        tally.add(shelf.kind);
        yield { kind: shelf.kind, record };
      }
    }
    for (const [index, { id, summary, caption }] of battles.entries()) {
      progress?.(index / battles.length);
      const text = await textOf(id).catch(() => void missed++);
      if (text === undefined) continue;
      tally.add('battle');
      yield {
        kind: 'battle',
        savedAt: summary?.savedAt ?? 0,
        name: caption.name,
        notes: caption.remarks,
        text,
      };
    }
  }

  const now = new Date();
  // The Swedish write a date as 2027-01-31, and unlike `toISOString` this is the player's own day.
  const name = `backup-${now.toLocaleDateString('sv')}${BACKUP_ENDING}`;
  download(name, await writeBackup(everything(), now.getTime()));
  const lacks = [
    fault && `${fault} The battles in it are not in the backup.`,
    missed > 0 && `${counted(missed, 'battle')} could not be read, and so could not be put in it.`,
  ].filter(Boolean);
  return { text: [`${name} holds ${tally.words}.`, ...lacks].join(' '), bad: lacks.length > 0 };
}
