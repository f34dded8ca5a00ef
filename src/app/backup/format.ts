// A backup is gzipped JSON Lines: a header, then a line for each thing. Neither end ever holds all of it unpacked.

import * as z from 'zod';
import { FileError } from '../../library/file-error';
import { checkSize, LARGEST_BATTLE } from '../../library/text-file';
import { caption } from '../../replay/caption-schema';
import { instant } from '../keeping/instant';
import { BACKUP_FORMAT } from '../opening/given-file';
import { orNothing } from '../or-nothing';

const VERSION = 1;

const MEGABYTE = 1024 * 1024;

const LARGEST_FILE = 512 * MEGABYTE;

const LARGEST_UNPACKED = 8192 * MEGABYTE;

const header = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int(), madeAt: instant.catch(0) });

/** Each holds what storage held, unread, so that a backup loses not even a damaged record. */
const thing = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['army', 'scenario', 'draft', 'rules']), record: z.string() }),
  z.object({
    kind: z.literal('battle'),
    savedAt: instant,
    name: caption.shape.name,
    notes: caption.shape.remarks.readonly(),
    text: z.string(),
  }),
]);

export type Thing = z.infer<typeof thing>;

export async function writeBackup(
  things: AsyncIterable<Thing> | Iterable<Thing>,
  madeAt: number,
): Promise<Blob> {
  const { readable, writable } = new CompressionStream('gzip');
  const writer = writable.getWriter();
  const writeLine = (value: unknown) => writer.write(new TextEncoder().encode(`${JSON.stringify(value)}\n`));
  const writeAll = async () => {
    await writeLine({ format: BACKUP_FORMAT, version: VERSION, madeAt });
    for await (const each of things) await writeLine(each);
    await writer.close();
  };
  const [packed] = await Promise.all([new Response(readable).blob(), writeAll()]);
  return packed;
}

const CUT_OFF = 'This backup is cut off or damaged. Copy or make it again.';

async function* linesIn(file: File): AsyncGenerator<string> {
  const refusal = (reason: string) => new FileError(file.name, null, reason);
  const reader = file
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let [line, size] = ['', 0];
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(() => Promise.reject(refusal(CUT_OFF)));
      if (done) break;
      const [rest, ...others] = value.split('\n');
      line += rest;
      size += value.length;
      if (line.length > LARGEST_BATTLE || size > LARGEST_UNPACKED)
        throw refusal('This file unpacks to more than a backup may.');
      for (const next of others) {
        yield line;
        line = next;
      }
    }
    if (line || size === 0) yield line;
  } finally {
    void reader.cancel().catch(() => {});
  }
}

/** Throws at the first fault. The checksum is at the end, so only a reading that finishes shows the file to be whole. */
export async function* thingsIn(file: File, dated?: (madeAt: number) => void): AsyncGenerator<Thing> {
  const refusal = (reason: string) => new FileError(file.name, null, reason);
  const read = <T>(schema: z.ZodType<T>, line: string) => orNothing(() => schema.parse(JSON.parse(line)));
  checkSize(file.name, file.size, LARGEST_FILE);
  let begun = false;
  for await (const line of linesIn(file)) {
    if (begun) {
      const found = read(thing, line);
      if (!found) throw refusal(CUT_OFF);
      yield found;
      continue;
    }
    begun = true;
    const head = read(header, line);
    if (!head) throw refusal('This is not a Hivefront backup, or its beginning is damaged.');
    if (head.version > VERSION)
      throw refusal(
        `This backup was made by a newer Hivefront, in format version ${head.version}; this one reads version ${VERSION}. Update Hivefront to restore it.`,
      );
    dated?.(head.madeAt);
  }
}
