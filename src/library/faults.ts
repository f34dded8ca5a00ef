// The faults of a file, gathered so that one run tells of several.

import { FileError } from './file-error';

const MOST_SHOWN = 10;

/** Has the `reason` and `path` of the first, and a line of its message for each. */
class SeveralFaults extends FileError {
  constructor(readonly faults: readonly FileError[]) {
    const shown = faults.slice(0, MOST_SHOWN).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    const { file, line, reason, path } = shown[0]!;
    super(file, line, reason, path);
    const more = faults.length > MOST_SHOWN ? ['There are more faults.'] : [];
    this.message = [...shown.map(({ message }) => message), ...more].join('\n');
  }
}

export class Faults {
  private readonly found: FileError[] = [];

  get isEmpty(): boolean {
    return this.found.length === 0;
  }

  /** Past this, finding more is a waste of time. */
  get isFull(): boolean {
    return this.found.length > MOST_SHOWN;
  }

  add(fault: FileError): void {
    // An alias repeats its anchor's faults, and one value may break two bounds.
    const isRepeat = this.found.some(
      ({ message, path }) => message === fault.message || path.join() === fault.path.join(),
    );
    if (!isRepeat) this.found.push(fault);
  }

  /** What `read` gives; undefined if it finds a fault, which is kept. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return this.isFull ? undefined : read();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      for (const fault of error instanceof SeveralFaults ? error.faults : [error]) this.add(fault);
      return undefined;
    }
  }

  throwAny(): void {
    if (!this.isEmpty) throw this.found.length > 1 ? new SeveralFaults(this.found) : this.found[0]!;
  }
}
