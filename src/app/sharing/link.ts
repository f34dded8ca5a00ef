// An army's or a battle's file packed into an address, so that sharing it needs no server.

import { FileError } from '../../library/file-error';
import { decodeFile, type TextFile } from '../../library/text-file';

/** No id begins with this. */
const MARK = '~';

/** Of the packing: one character, which follows the mark. */
const VERSION = '1';

/** In characters: what every browser takes as an address. */
const LONGEST_LINK = 64_000;

/** What a link may unpack to, in bytes. */
const LARGEST = { army: 256 * 1024, battle: 4 * 1024 * 1024 };

type Cargo = keyof typeof LARGEST;

export const isLink = (id: string): boolean => id.startsWith(MARK);

/** Null if it is too much for a link. The checksum of `deflate` tells a damaged link from a different file. */
export async function pack(cargo: Cargo, text: string): Promise<string | null> {
  const plain = new Blob([text]);
  if (plain.size > LARGEST[cargo]) return null;
  const packed = new Response(plain.stream().pipeThrough(new CompressionStream('deflate')));
  const letters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const code = btoa(letters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = MARK + VERSION + code;
  return link.length > LONGEST_LINK ? null : link;
}

export async function unpack(cargo: Cargo, link: string): Promise<TextFile> {
  const name = `The shared ${cargo}`;
  const refusal = (reason: string) => new FileError(name, null, reason);
  const damaged = refusal(
    `This link is damaged, or was cut off. Ask for it again, or for the ${cargo}’s file.`,
  );
  const tooMuch = refusal(
    `This link holds more than any link to ${cargo === 'army' ? 'an' : 'a'} ${cargo} may.`,
  );
  if (link.length > LONGEST_LINK) throw tooMuch;
  const [, version, code = ''] = /^~([1-9])([\w-]+)$/.exec(link) ?? [];
  if (version && version !== VERSION)
    throw refusal('This link was made by a newer Hivefront. Update Hivefront to open it.');
  if (!version || code.length % 4 === 1) throw damaged;

  const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST[cargo]) output.error(tooMuch);
      else output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(bounded);
  // A response hides why its stream failed, so the size is looked at afterwards.
  const unpacked = await new Response(stream).arrayBuffer().catch(() => {
    throw size > LARGEST[cargo] ? tooMuch : damaged;
  });
  return decodeFile(name, unpacked);
}
