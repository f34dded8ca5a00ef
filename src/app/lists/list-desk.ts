// An army or a party being edited. Every change is saved as it is made.

import { signal } from '@preact/signals';
import { CST, Lexer } from 'yaml';
import { FileError } from '../../library/file-error';
import { plainSpaced } from '../../library/yaml-tree';
import { keptIn, SHELVES } from '../keeping/shelf';
import { Undoable } from '../parts/undoable';
import { notice } from './notice';

/** Where a list is kept. */
export interface Home {
  readonly id: string;
  /** A shipped or shared list has no record until it is changed or kept. */
  readonly record: string | null;
}

/** The desk writes a list's file afresh, which would lose them. */
const hasComments = (record: string): boolean =>
  [...new Lexer().lex(plainSpaced(keptIn(record)?.text ?? ''))].some(
    (token) => CST.tokenType(token) === 'comment',
  );

export abstract class ListDesk<List> extends Undoable<List> {
  readonly home;

  constructor(
    private readonly noun: string,
    list: List,
    home: Home,
  ) {
    super([list]);
    this.home = signal(home);
  }

  protected abstract recordFor(list: List): string;

  /** Reads the list's own file, and throws its first fault. */
  protected abstract reread(list: List): void;

  /** Moves the selection to suit the list that is now shown. */
  protected abstract turnTo(list: List, before: List): void;

  get list(): List {
    return this.present;
  }

  get saving(): 'not yet' | 'commented' | 'saved' | 'failed' {
    const { id, record } = this.home.value;
    if (record === null) return 'not yet';
    return SHELVES.army.isUnsaved(id) ? 'failed' : hasComments(record) ? 'commented' : 'saved';
  }

  /** In its own place on the shelf or, if that would lose anything, beside it. */
  keep(): void {
    const { id, record: seen } = this.home.value;
    const record = this.recordFor(this.list);
    const keepBeside = (text?: string) => {
      this.home.value = { id: SHELVES.army.add(record), record };
      if (text) notice.value = { text: `${text} Both are on the shelf.` };
    };
    if (seen === null) keepBeside();
    else if (hasComments(seen))
      keepBeside(`This ${this.noun}’s file has comments, so your changes are in a copy without them.`);
    else if (SHELVES.army.put(id, record, seen) === 'overtaken')
      keepBeside(`Another tab has changed this ${this.noun}, so yours is now a separate one.`);
    else this.home.value = { id, record };
  }

  /** An imported file that has not been changed comes out as it went in. */
  download(): void {
    SHELVES.army.download(this.home.value.record ?? this.recordFor(this.list));
  }

  /** Gives the reason if the list's file could not be read again, since saving it would then lose the list. */
  protected push(list: List, run: string | undefined): string | null {
    try {
      this.reread(list);
    } catch (error) {
      if (error instanceof FileError) return error.reason;
      throw error;
    }
    this.record(list, run);
    return null;
  }

  protected changed(before: List): void {
    notice.value = null;
    this.turnTo(this.list, before);
    this.keep();
  }
}
