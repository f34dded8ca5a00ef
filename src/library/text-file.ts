import { FileError } from './file-error';

export interface TextFile {
  /** What messages call it. */
  readonly name: string;
  readonly text: string;
}

/** Reads an army, scenario or rules file, relative to the file that names it if one does; null if there is none. */
export type ReadPath = (path: string, from?: string) => TextFile | null;

const MEGABYTE = 1024 * 1024;

export const LARGEST_YAML = 2 * MEGABYTE;

export const LARGEST_BATTLE = 256 * MEGABYTE;

export function checkSize(name: string, size: number, largest: number): void {
  if (size > largest)
    throw new FileError(name, null, `This file is over the limit of ${largest / MEGABYTE} MB.`);
}

export function decodeFile(name: string, bytes: Uint8Array | ArrayBuffer): TextFile {
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new FileError(name, null, 'This file is not UTF-8 text. Save it again as UTF-8.');
  }
}
