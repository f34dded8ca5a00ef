import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { FileError } from '../library/file-error';
import type { LoadOptions } from '../library/load';
import { checkSize, decodeFile, LARGEST_YAML, type ReadPath, type TextFile } from '../library/text-file';

function asFileError(path: string, doing: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new FileError(path, null, `Cannot ${doing} it: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}

function readIfThere(path: string, largest: number, mayBePipe: boolean): TextFile | null {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || !(stats.isFile() || (mayBePipe && stats.isFIFO()))) return null;
    checkSize(path, stats.size, largest);
    return decodeFile(path, readFileSync(path));
  } catch (error) {
    throw asFileError(path, 'read', error);
  }
}

export function readFile(path: string, largest: number): TextFile {
  const file = readIfThere(path, largest, true);
  if (!file) throw new FileError(path, null, 'There is no such file.');
  return file;
}

// A file may not name a pipe, which could keep us waiting for ever.
const readPath: ReadPath = (path, from) =>
  readIfThere(from === undefined || isAbsolute(path) ? path : join(dirname(from), path), LARGEST_YAML, !from);

export interface RulesOption {
  readonly rules?: string;
}

export const loadOptions = ({ rules }: RulesOption): LoadOptions => ({
  readPath,
  rules: rules === undefined ? undefined : readFile(rules, LARGEST_YAML),
});

/** Leaves the whole text at this path, or whatever was there before. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    // A device or a pipe is written to, and never replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
    else await writeAtomically(path, text);
  } catch (error) {
    throw asFileError(path, 'write', error);
  }
}
