// All that the command prints goes through here, so that a player's text stays text.

import { widthOf } from './width';

export const EXIT = { failed: 1, badInput: 2, interrupted: 130 };

/** The command line asks for something that cannot be done. */
export class BadCall extends Error {}

/** Control characters, those that break a line or turn its direction, and halves of characters. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}]/gu;

/** Keeps a player's text from steering the terminal. The escapes are valid inside JSON too. */
const asText = (line: string): string =>
  line.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

const joined = (lines: readonly string[]): string => lines.map((line) => `${asText(line)}\n`).join('');

export function print(lines: readonly string[]): void {
  process.stdout.write(joined(lines));
}

export function warn(message: string): void {
  process.stderr.write(joined(message.trimEnd().split('\n')));
}

/** Rows as lines, with each column as wide as its widest cell. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(asText).map((text) => ({ text, width: widthOf(text) })));
  const widest: number[] = [];
  for (const row of cells)
    row.forEach(({ width }, column) => (widest[column] = Math.max(width, widest[column] ?? 0)));
  return cells.map((row) =>
    row
      .map(({ text, width }, column) => text + ' '.repeat(widest[column]! - width))
      .join('  ')
      .trimEnd(),
  );
}

export interface Printing {
  readonly json?: boolean;
}

/** A command's result, for a script or for a person. */
export function report({ json }: Printing, data: unknown, lines: () => readonly string[]): void {
  print(json ? [JSON.stringify(data)] : lines());
}

/** Says what went wrong, and lets the command finish. */
export function fail(message: string): void {
  warn(message);
  process.exitCode = EXIT.failed;
}
