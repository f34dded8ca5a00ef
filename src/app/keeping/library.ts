// Every battle that this browser keeps: listing them, taking one in, and deleting one.

import * as z from 'zod';
import { isSame, type BattleRecord } from '../../engine/record';
import type { BattleFile, Caption } from '../../replay/battle-file';
import { pairOf, scene as sceneSchema } from '../../replay/scene-schema';
import type { Scene } from '../../table/scene';
import { adding, captionIn, captionKeyOf, captionOf, editCaption, renaming } from './captions';
import { atOnce, database, PARTS, write } from './database';
import { instant } from './instant';
import { held, loadBattle, saveBattle, type Summary } from './saving';
import { newId } from './shelf';
import { whyRefused, withdrawn } from './unsaved';

const summarySchema = z.object({
  title: z.string(),
  armies: pairOf(z.string()),
  players: pairOf(z.string()),
  standing: z.string(),
  finished: z.boolean(),
  seed: z.number(),
  steps: z.number(),
  savedAt: instant,
}) satisfies z.ZodType<Summary>;

export interface Listed {
  readonly id: string;
  /** Null if it is damaged. The battle itself may still open. */
  readonly summary: Summary | null;
  readonly caption: Caption;
}

export interface Library {
  /** The latest first. */
  readonly battles: readonly Listed[];
  /** Why storage could not be read, if so. Only what this tab holds is then listed. */
  readonly fault: string | null;
}

export const latestFirst = (a: Listed, b: Listed): number =>
  (b.summary?.savedAt ?? 0) - (a.summary?.savedAt ?? 0);

async function readIndex() {
  const reading = (await database()).transaction(['files', 'summaries', 'captions']);
  const byId = async (name: 'summaries' | 'captions') => {
    const store = reading.objectStore(name);
    const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(ids.map((id, index) => [id, values[index]]));
  };
  const [ids, summaries, captions] = await Promise.all([
    reading.objectStore('files').getAllKeys(),
    byId('summaries'),
    byId('captions'),
    reading.done,
  ]);
  return { ids, summaries, captions };
}

export async function listBattles(): Promise<Library> {
  const fresh = new Map(held);
  let fault: string | null = null;
  const index = await readIndex().catch((error: unknown) => void (fault = whyRefused(error)));
  const battles = [...new Set([...fresh.keys(), ...(index?.ids ?? [])])].map((id) => ({
    id,
    summary: fresh.get(id)?.summaries ?? summarySchema.safeParse(index?.summaries.get(id)).data ?? null,
    caption: captionIn(id, index?.captions.get(id)),
  }));
  return { battles: battles.sort(latestFirst), fault };
}

/** The table as the battle left it; null if that cannot be had. */
export async function sceneOf(id: string): Promise<Scene | null> {
  const stored = async () => sceneSchema.parse(await (await database()).get('scenes', id));
  return held.get(id)?.scenes ?? stored().catch(() => null);
}

async function twinOf(record: BattleRecord, among: readonly Listed[]): Promise<string | undefined> {
  for (const { id, summary } of among) {
    if (summary?.seed !== record.seed || summary.steps !== record.steps.length) continue;
    const other = await loadBattle(id).catch(() => null);
    if (other && isSame(other.record, record)) return id;
  }
}

/** Keeps a battle from elsewhere, and gives its id. One that is here already only gains any name and remarks. */
export async function admit(
  { record, notes, caption }: BattleFile,
  { among, savedAt }: { among?: readonly Listed[]; savedAt?: number } = {},
): Promise<{ id: string; fate: 'known' | 'saved' | 'failed' }> {
  const twin = await twinOf(record, among ?? (await listBattles()).battles);
  const id = twin ?? newId();
  const failed = !twin && (await saveBattle(id, record, notes, { savedAt })) === 'failed';
  const had = await captionOf(id);
  const edits = [renaming('', caption.name), adding(...caption.remarks)];
  if (edits.some((edit) => !isSame(edit(had), had))) await editCaption({ id, record, notes }, ...edits);
  return { id, fate: twin ? 'known' : failed ? 'failed' : 'saved' };
}

/** Gives the way to undo it. A tab that is still playing the battle saves it anew with its next move. */
export async function deleteBattle(id: string): Promise<() => Promise<void>> {
  const parts = await write(async (writing) => {
    const read = await Promise.all(PARTS.map((name) => writing.objectStore(name).get(id)));
    await atOnce(...PARTS.map((name) => () => writing.objectStore(name).delete(id)));
    return read;
  });
  const unkept = held.get(id);
  held.delete(id);
  const alerts = [withdrawn(id), withdrawn(captionKeyOf(id))];
  return async () => {
    if (unkept) held.set(id, unkept);
    for (const bringBack of alerts) bringBack();
    await write(async (writing) => {
      for (const [index, name] of PARTS.entries()) {
        const store = writing.objectStore(name);
        if (parts[index] !== undefined && (await store.count(id)) === 0) await store.put(parts[index], id);
      }
    });
  };
}
