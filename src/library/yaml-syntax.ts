// Text into YAML's own documents, within limits, with the first slip told in a player's words.

import { Composer, Lexer, Parser, type CST, type LineCounter, type ParsedNode, type YAMLError } from 'yaml';
import { FileError } from './file-error';
import { quote } from './names';

export const MOST_VALUES = 50_000;
export const TOO_MANY = `This file holds more than ${MOST_VALUES} values, counting each use of an alias in full.`;
export const BACKSLASH_ADVICE = 'Inside "double quotes" a backslash is special. Write a path with / instead.';
export const QUOTE_ADVICE = 'If it is text, put it in "double quotes".';

const DEEPEST = 32;
const MOST_LINES = 100_000;
/** Punctuation is counted before values can be, and no value needs more of it than this. */
const MOST_MARKS = MOST_VALUES * 6;

/** Slips that YAML's own messages do not name, by the look of the line. */
const ADVICE: readonly (readonly [line: RegExp, advice: string])[] = [
  [/^```/, 'Remove the lines of ``` that came with it.'],
  [/^\/[/*]/, 'A comment starts with #.'],
  [/^[–—•]/, 'An entry of a list starts with a plain hyphen.'],
  [/^(- )?[\w-]+ ?=/, 'A key is followed by a colon, not by =.'],
  [/^(- )?[\w-]+:\S/, 'Put a space after the colon.'],
  [/[{,] *[\w-]+: [^,:[{"']+ [\w-]+: /, 'Put a comma before each key.'],
  [/^(- )?(name|briefing): ([^"'].*:|[@%`[{|>*])/i, QUOTE_ADVICE],
];

/** Feeds the parser by hand, to stop at a limit or a slip before time, memory and the stack are spent. */
function* tokensOf(
  name: string,
  text: string,
  lines: LineCounter,
  onTooDeep: (line: number) => void,
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let marks = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    const line = lines.lineStarts.length;
    if (/^[^\s#]/.test(lexeme) && ++marks > MOST_MARKS) throw new FileError(name, null, TOO_MANY);
    if (line > MOST_LINES + 1)
      throw new FileError(name, null, `This file has more than ${MOST_LINES} lines.`);
    if (parser.stack.length > DEEPEST) {
      onTooDeep(line);
      break;
    }
  }
  yield* parser.end();
}

/** YAML's own keeps every error and warning, each with a stack trace, which a long bad file turns into gigabytes. */
function firstErrorComposer(): Composer {
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
  type OnError = (source: unknown, code: string, message: string, warning?: boolean) => void;
  const keep = composer['onError'] as OnError;
  let kept = false;
  composer['onError'] = ((source, code, message, warning) => {
    if (warning || kept) return;
    kept = true;
    keep(source, code, message);
  }) satisfies OnError;
  return composer;
}

function slipOf(
  name: string,
  text: string,
  lines: LineCounter,
  { code, message, pos }: YAMLError,
): FileError {
  // A quotation that is never closed is noticed only where it runs out.
  const unclosed = /^Missing closing (.)quote/.exec(message)?.[1];
  const { line } = lines.linePos(unclosed ? text.lastIndexOf(unclosed, pos[0] - 1) : pos[0]);
  const indented = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
  const written = indented.trim();
  const isTabbed = code === 'TAB_AS_INDENT' || (code === 'BAD_INDENT' && /^ *\t/.test(indented));
  const advice =
    code === 'BAD_DQ_ESCAPE'
      ? BACKSLASH_ADVICE
      : ADVICE.find(([look]) => look.test(written.slice(0, 200)))?.[1];
  const cause = isTabbed ? 'Indent with spaces, not tabs.' : (advice ?? `${message.slice(0, 200)}.`);
  return new FileError(name, line, `This is not valid YAML, at ${quote(written)}. ${cause}`);
}

/** What each document holds. `lines` learns where the lines start. */
export function* documentsOf(name: string, text: string, lines: LineCounter): Generator<ParsedNode | null> {
  let tooDeepAt = Infinity;
  const tokens = tokensOf(name, text, lines, (line) => (tooDeepAt = line));
  for (const { errors, contents } of firstErrorComposer().compose(tokens, true)) {
    const slip = errors[0] && slipOf(name, text, lines, errors[0]);
    // An earlier slip is the cause of the depth: lines indented with tabs each nest in the one before.
    if (slip && slip.line! < tooDeepAt) throw slip;
    if (tooDeepAt < Infinity)
      throw new FileError(name, tooDeepAt, `This is nested more than ${DEEPEST} deep.`);
    yield contents;
  }
}
