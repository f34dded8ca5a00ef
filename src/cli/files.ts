// Reading and writing files on disk, with any failure told as a `FileError`.

import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { FileError } from '../library/file-error';
import type { LoadOptions } from '../library/load';
import { essenceOf, quote } from '../library/names';
import { presetCalled } from '../library/presets';
import { checkSize, decodeFile, LARGEST_YAML, type ReadPath, type TextFile } from '../library/text-file';

const PIPEFUL = 65_536;

/** The name that each file was read by, under its identity. */
const inputs = new Map<string, string>();

/** The same for every path and link to one file; undefined if no file is there. */
function identityOf(path: string): string | undefined {
  try {
    const stats = fs.statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => identityOf(path) !== undefined;

function asFileError(path: string, doing: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return new FileError(path, null, `Cannot ${doing} it: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}

/** A pipe has no size to ask for, and may have no end. */
function readPipe(path: string, largest: number): Buffer {
  const pipe = fs.openSync(path, 'r');
  const buffer = Buffer.alloc(PIPEFUL);
  const chunks: Buffer[] = [];
  try {
    for (let size = 0, more; (more = fs.readSync(pipe, buffer)) > 0;) {
      checkSize(path, (size += more), largest);
      chunks.push(Buffer.from(buffer.subarray(0, more)));
    }
    return Buffer.concat(chunks);
  } finally {
    fs.closeSync(pipe);
  }
}

/** A file beside this one whose name differs only in spelling or in its ending. */
function lookalikeOf(path: string): string | undefined {
  const stemOf = (name: string) => essenceOf(name).replace(/(\.(ya?ml|json|txt))+$/, '');
  try {
    return fs.readdirSync(dirname(path)).find((name) => stemOf(name) === stemOf(basename(path)));
  } catch {
    return undefined;
  }
}

function readIfThere(path: string, largest: number, mayBePipe: boolean): ReturnType<ReadPath> {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats) {
      const other = presetCalled(path) ? undefined : lookalikeOf(path);
      if (other === undefined || other === basename(path)) return null;
      // An accent may be stored apart from its letter, and the two names then look the same.
      if (other.normalize() === basename(path).normalize())
        return readIfThere(join(dirname(path), other), largest, mayBePipe);
      return `There is no such file. Did you mean ${quote(other)}?`;
    }
    if (stats.isFIFO() && mayBePipe) return decodeFile(path, readPipe(path, largest));
    if (!stats.isFile())
      return `That is a ${stats.isDirectory() ? 'folder' : 'device or a pipe'}, not a file.`;
    checkSize(path, stats.size, largest);
    inputs.set(identityOf(path)!, path);
    return decodeFile(path, fs.readFileSync(path));
  } catch (error) {
    throw asFileError(path, 'read', error);
  }
}

export function readFile(path: string, largest: number): TextFile {
  const file = readIfThere(path, largest, true) ?? 'There is no such file.';
  if (typeof file === 'string') throw new FileError(path, null, file);
  return file;
}

const readPath: ReadPath = (path, from) => {
  if (from === undefined) return readIfThere(path, LARGEST_YAML, true);
  // A scenario may have been written on Windows. It may not name a pipe, which could keep us waiting for ever.
  const slashed = path.replaceAll('\\', '/');
  return readIfThere(isAbsolute(slashed) ? slashed : join(dirname(from), slashed), LARGEST_YAML, false);
};

export interface RulesOption {
  readonly rules?: string;
}

export const loadOptions = ({ rules }: RulesOption): LoadOptions => ({
  readPath,
  rules: rules === undefined ? undefined : readFile(rules, LARGEST_YAML),
});

/** For a command to call once it has read its files, and before it plays. */
export function refuseToReplaceInput(path: string | undefined): void {
  const identity = path && identityOf(path);
  const input = identity && inputs.get(identity);
  if (input)
    throw new FileError(
      path,
      null,
      `--out would replace ${quote(input)}, which this command reads. Choose another name.`,
    );
}

/** Refuses a path that is taken. */
export function writeNew(path: string, text: string): void {
  try {
    fs.writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    throw asFileError(path, 'write', error);
  }
}

/** Leaves the whole text at this path, or whatever was there before. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    // A device or a pipe is written to, and never replaced.
    if (fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false) fs.writeFileSync(path, text);
    else {
      // On a full disk the library takes a short write for a whole one, so we fill its draft ourselves.
      await writeAtomically(path, '', { tmpfileCreated: (draft) => fs.writeFileSync(draft, text) });
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw asFileError(path, 'write', error);
  }
}
