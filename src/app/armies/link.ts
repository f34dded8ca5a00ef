// An army file packed into an address, so that sharing it needs no server.

import { FileError } from '../../library/file-error';
import { decodeFile, type TextFile } from '../../library/text-file';

/** No army's id begins with this. The digit is the version of the packing. */
const MARK = '~1';

const NAME = 'The shared army';

/** Both are several times what the largest army needs. */
const LONGEST_LINK = 32_000;
const MOST_BYTES = 256 * 1024;

const DAMAGED = 'This link is damaged, or was cut short. Ask for it again, or for the army’s file.';
const TOO_MUCH = 'This link holds far more than any army, so it has not been opened.';

export const isLink = (id: string): boolean => id.startsWith(MARK[0]!);

// The streams are used for their checksum, which tells a damaged link from a different army.
export async function pack(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate')));
  const letters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return MARK + btoa(letters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflated(code: string): Promise<ArrayBuffer> {
  const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(bounded);
  // A response hides why its stream failed, so the size is looked at afterwards.
  return new Response(stream).arrayBuffer().catch(() => {
    throw new FileError(NAME, null, size > MOST_BYTES ? TOO_MUCH : DAMAGED);
  });
}

export async function unpack(link: string): Promise<TextFile> {
  if (link.length > LONGEST_LINK) throw new FileError(NAME, null, TOO_MUCH);
  const code = link.slice(MARK.length);
  if (!link.startsWith(MARK) || !/^[\w-]+$/.test(code) || code.length % 4 === 1)
    throw new FileError(NAME, null, DAMAGED);
  return decodeFile(NAME, await inflated(code));
}
