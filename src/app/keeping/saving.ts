// Saving a battle in the browser as it is played, and loading it again.

import type { Pair } from '../../core/side';
import type { Game } from '../../engine/game';
import { eventsOf, type BattleRecord } from '../../engine/record';
import { FileError, readBattle } from '../../library';
import { NO_CAPTION, writeBattle, type PlayNotes } from '../../replay/battle-file';
import { namedPlayers } from '../../replay/players';
import { isSeenBy } from '../../table/events';
import { foldAll } from '../../table/fold';
import type { Scene } from '../../table/scene';
import { downloadBattle } from '../download';
import { standingOf } from '../words';
import { atOnce, database, write } from './database';
import { newId } from './shelf';
import { isNamed, refused, settled, unsaved, whyRefused } from './unsaved';

/** Enough to list a battle, and to find its twin, without reading its file. */
export interface Summary {
  readonly title: string;
  readonly armies: Pair<string>;
  readonly players: Pair<string>;
  readonly standing: string;
  readonly finished: boolean;
  readonly seed: number;
  readonly steps: number;
  readonly savedAt: number;
}

export interface SavedBattle {
  readonly id: string;
  readonly game: Game;
  readonly record: BattleRecord;
  readonly notes: PlayNotes;
  /** How many times it has been opened for play. Only the latest to open it may save it. */
  readonly lease: number;
}

/** What storage does not hold yet, or would not take: play goes on from here until the tab closes. */
export const held = new Map<string, { files: string; summaries: Summary; scenes: Scene; lease: number }>();

function partsOf(record: BattleRecord, notes: PlayNotes, savedAt: number) {
  const { seed, steps } = record;
  // The library shows this to either player.
  const seen = eventsOf(record).filter((event) => isSeenBy(event, 'public'));
  const scene = foldAll(record.scene, seen);
  const { title, sides, outcome } = scene;
  const summary: Summary = {
    title,
    armies: [sides[0].name, sides[1].name],
    players: namedPlayers(record),
    standing: standingOf(scene),
    finished: outcome !== null,
    seed,
    steps: steps.length,
    savedAt,
  };
  return { files: writeBattle(record, notes), summaries: summary, scenes: scene };
}

/** With whatever name and remarks it has been given. */
export async function downloadSaved(id: string, record: BattleRecord, notes: PlayNotes): Promise<void> {
  const caption = await import('./captions').then(
    ({ captionOf }) => captionOf(id),
    () => NO_CAPTION,
  );
  downloadBattle({ record, notes, caption });
}

export async function saveBattle(
  id: string,
  record: BattleRecord,
  notes: PlayNotes,
  { lease = 0, savedAt = Date.now() } = {},
): Promise<'saved' | 'failed' | 'overtaken'> {
  const parts = { ...partsOf(record, notes, savedAt), lease };
  held.set(id, parts);
  let fate: 'saved' | 'overtaken' = 'saved';
  try {
    await write((writing) =>
      atOnce(
        // Fails, and undoes the whole save, if there is a later lease. Reading first would take a closing tab too long.
        () => writing.objectStore('leases').add(true, [id, lease + 1]),
        () => writing.objectStore('leases').delete([id, lease + 1]),
        () => writing.objectStore('files').put(parts.files, id),
        () => writing.objectStore('summaries').put(parts.summaries, id),
        () => writing.objectStore('scenes').put(parts.scenes, id),
        // Left to itself it commits a moment later, which a closing tab may not reach.
        () => writing.commit(),
      ),
    );
  } catch (error) {
    if (!isNamed(error, 'ConstraintError')) {
      refused(id, error, {
        title: record.scene.title,
        download: () => downloadSaved(id, record, notes),
        // If another tab has taken the battle over meanwhile, this one becomes a copy.
        retry: async () =>
          (await saveBattle(id, record, notes, { lease, savedAt })) === 'overtaken' &&
          saveBattle(newId(), record, notes),
      });
      return 'failed';
    }
    fate = 'overtaken';
  }
  if (held.get(id) === parts) held.delete(id);
  settled(id);
  return fate;
}

/** Storage too full to take a lease shares the last, which lets this tab save once there is room. */
async function takeLease(id: string): Promise<number> {
  let last = 0;
  return write(async (writing) => {
    const leases = writing.objectStore('leases');
    last = await leases.count(IDBKeyRange.bound([id, 0], [id, Infinity]));
    await leases.add(true, [id, last + 1]);
    return last + 1;
  }).catch(() => last);
}

const NAME = 'Saved battle';

/** Whatever lies under this id, which may be damaged. */
export async function textOf(id: string): Promise<string> {
  let text: unknown;
  try {
    text = held.get(id)?.files ?? (await (await database()).get('files', id));
  } catch (error) {
    throw new FileError(NAME, null, `It cannot be read. ${whyRefused(error)}`);
  }
  if (text === undefined) throw new FileError(NAME, null, 'This browser keeps no battle at this address.');
  return typeof text === 'string' ? text : '';
}

export async function loadBattle(id: string, toPlay = false): Promise<SavedBattle> {
  // What could not be saved keeps its lease, or it would overwrite what another tab has played since.
  const unkept = unsaved.peek().has(id) ? held.get(id) : undefined;
  // A new one is taken first, so that no other tab can save after the reading.
  const lease = toPlay ? (unkept?.lease ?? (await takeLease(id))) : 0;
  const { game, record, notes } = await readBattle(NAME, await textOf(id));
  return { id, game, record, notes, lease };
}
