import type { Path } from '../engine/workshop';

/** A fault in what a player gave us. Its message is fit to show as it is. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(
    readonly file: string,
    readonly line: number | null,
    readonly reason: string,
    readonly path: Path = [],
  ) {
    super(`${file || '""'}${line === null ? '' : `, line ${line}`}: ${reason}`);
  }
}

/** The file reads well, but an army in it breaks the limits. */
export class IllegalArmyError extends FileError {
  constructor(file: string, problems: readonly string[], playable: boolean, isParty = false) {
    const list = problems.map((problem) => `\n  - ${problem}`).join('');
    const otherwise = playable ? ', or add `limits: false` to the scenario' : '';
    super(file, null, `${isParty ? 'A party' : 'An army'} is not legal. Mend it${otherwise}.${list}`);
  }
}
