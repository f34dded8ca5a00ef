// Restoring only adds. What is here already is passed over, and what differs is kept beside it.

import { FileError, readBattle } from '../../library';
import { admit, listBattles, type Listed } from '../keeping/library';
import { IN_FORCE, putInForce, rulesInForce } from '../keeping/rules-in-force';
import { keptIn, markedAsDraft, SHELVES, type Kept } from '../keeping/shelf';
import { dateOf } from '../words';
import { thingsIn, type Thing } from './format';
import { Tally } from './tally';

export interface Survey {
  readonly madeAt: number;
  readonly tally: Tally;
  /** Its rules, unless the same are in force. Only one file can be, so the player must choose. */
  readonly rules: Kept | null;
}

/** Reads all of a backup and changes nothing, so that a damaged one is refused whole. */
export async function survey(file: File): Promise<Survey> {
  const found = { madeAt: 0, tally: new Tally(), rules: null as Kept | null };
  for await (const thing of thingsIn(file, (madeAt) => (found.madeAt = madeAt))) {
    found.tally.add(thing.kind);
    const kept = thing.kind === 'rules' && keptIn(thing.record);
    if (kept && kept.text !== rulesInForce.value?.text) found.rules = kept;
  }
  return found;
}

export interface Restored {
  readonly added: Tally;
  readonly known: Tally;
  /** Why each thing that was left out was. */
  readonly faults: readonly string[];
  /** Storage refused something, and restoring stopped there. */
  readonly full: boolean;
}

type Fate = 'saved' | 'known' | 'failed' | 'declined';

async function restoreRules(record: string, wanted: boolean): Promise<Fate> {
  const kept = keptIn(record);
  if (!kept) throw new FileError('The rules', null, 'They are damaged, or from a newer Hivefront.');
  if (kept.text === rulesInForce.value?.text) return 'known';
  if (!wanted) return 'declined';
  await putInForce(kept);
  return SHELVES.rules.isUnsaved(IN_FORCE) ? 'failed' : 'saved';
}

async function restoreOne(thing: Thing, among: readonly Listed[], withRules: boolean): Promise<Fate> {
  if (thing.kind === 'battle') {
    const { name, notes: remarks, savedAt, text } = thing;
    const file = await readBattle(name || `The battle of ${dateOf(savedAt)}`, text);
    return (await admit({ ...file, caption: { name, remarks } }, { among, savedAt })).fate;
  }
  const { kind, record } = thing;
  if (kind === 'rules') return restoreRules(record, withRules);
  // The Workshop has room for one draft, so a backup's go among the scenarios.
  const shelf = SHELVES[kind === 'draft' ? 'scenario' : kind];
  if (shelf.twinOf(record) ?? SHELVES[kind].twinOf(record)) return 'known';
  return shelf.isUnsaved(shelf.add(kind === 'draft' ? markedAsDraft(record) : record)) ? 'failed' : 'saved';
}

interface Options {
  readonly withRules: boolean;
  /** Told how many things have been dealt with. */
  readonly progress?: (count: number) => void;
  readonly stop?: AbortSignal;
}

export async function restore(file: File, { withRules, progress, stop }: Options): Promise<Restored> {
  const [added, known, faults] = [new Tally(), new Tally(), [] as string[]];
  const { battles } = await listBattles();
  let count = 0;
  for await (const thing of thingsIn(file)) {
    if (stop?.aborted) break;
    try {
      const fate = await restoreOne(thing, battles, withRules);
      // Going on would only fill memory with what the backup holds safely.
      if (fate === 'failed') return { added, known, faults, full: true };
      if (fate !== 'declined') (fate === 'known' ? known : added).add(thing.kind);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      faults.push(error.message);
    }
    progress?.(++count);
  }
  return { added, known, faults, full: false };
}
