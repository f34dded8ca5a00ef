import { FileError } from './file-error';

export interface TextFile {
  /** What messages call it. */
  readonly name: string;
  readonly text: string;
}

/**
 * Reads an army, scenario or rules file, relative to the file that names it if one does.
 * If there is none: null, or a sentence on what is there instead.
 */
export type ReadPath = (path: string, from?: string) => TextFile | string | null;

/** The file's own name, in a path that may have been written on Windows. */
export const lastPartOf = (path: string): string => path.split(/[/\\]/).at(-1)!;

const MEGABYTE = 1024 * 1024;

export const LARGEST_YAML = 2 * MEGABYTE;

export const LARGEST_BATTLE = 256 * MEGABYTE;

export const NOT_UTF8 = 'This file is not UTF-8 text. Save it again as plain text, with the encoding UTF-8.';

const CUT_OFF =
  'This file is cut off in the middle of a character. Copy it again, or save it again as UTF-8.';

export function checkSize(name: string, size: number, largest: number, how = ''): void {
  if (size > largest)
    throw new FileError(name, null, `This file is over the limit of ${largest / MEGABYTE} MB${how}.`);
}

const decode = (bytes: Uint8Array | ArrayBuffer, options?: { stream: boolean }): string | null => {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, options);
  } catch {
    return null;
  }
};

export function decodeFile(name: string, bytes: Uint8Array | ArrayBuffer): TextFile {
  const text = decode(bytes);
  if (text !== null) return { name, text };
  // A stream may stop half-way through its last character.
  throw new FileError(name, null, decode(bytes, { stream: true }) === null ? NOT_UTF8 : CUT_OFF);
}
