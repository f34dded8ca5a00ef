// YAML as a tree that remembers its lines. Every scalar stays text until a schema says what it should be.

import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type ParsedNode,
} from 'yaml';
import { FileError } from './file-error';
import { essenceOf, quote } from './names';
import { checkSize, LARGEST_YAML, type TextFile } from './text-file';

export type Tree = { readonly line: number } & (
  | { readonly kind: 'nothing' }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Tree[] }
  | { readonly kind: 'map'; readonly entries: ReadonlyMap<string, Entry> }
);

/** Found in its map by the essence of its key. */
export interface Entry {
  readonly key: string;
  readonly line: number;
  readonly value: Tree;
}

const DEEPEST = 32;
const MOST_VALUES = 50_000;
/** Punctuation is counted before values can be, and no value needs more of it than this. */
const MOST_MARKS = MOST_VALUES * 6;
const TOO_MANY = `This file holds more than ${MOST_VALUES} values, counting each use of an alias in full.`;
export const NOTHING = /^(|~|null)$/i;
const MERGE_KEY = '<<';

/** Feeds the parser by hand, to stop at a limit before the time and the stack are spent. */
function* tokensOf(name: string, text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let marks = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (/^[^\s#]/.test(lexeme) && ++marks > MOST_MARKS) throw new FileError(name, null, TOO_MANY);
    if (parser.stack.length > DEEPEST) {
      throw new FileError(name, lines.lineStarts.length, `This is nested more than ${DEEPEST} deep.`);
    }
  }
  yield* parser.end();
}

class TreeBuilder {
  private readonly anchors = new Map<string, { tree: Tree; values: number }>();
  private values = 0;

  constructor(
    private readonly file: string,
    private readonly lines: LineCounter,
  ) {}

  build(node: ParsedNode | null, parentLine: number): Tree {
    if (!node) return { kind: 'nothing', line: parentLine };
    const { line } = this.lines.linePos(node.range[0]);
    if (isAlias(node)) {
      const anchor = this.anchors.get(node.source);
      if (!anchor) throw new FileError(this.file, line, `No earlier anchor is called ${quote(node.source)}.`);
      this.count(anchor.values, line);
      return anchor.tree;
    }
    const before = this.values;
    this.count(1, line);
    let tree: Tree;
    if (isScalar(node)) {
      const isNothing = node.type === 'PLAIN' && NOTHING.test(node.source);
      tree = isNothing ? { kind: 'nothing', line } : { kind: 'text', line, text: node.source };
    } else if (isMap(node)) {
      tree = { kind: 'map', line, entries: this.entriesOf(node.items, line) };
    } else {
      tree = { kind: 'list', line, items: node.items.map((item) => this.build(item, line)) };
    }
    if (node.anchor) this.anchors.set(node.anchor, { tree, values: this.values - before });
    return tree;
  }

  private entriesOf(pairs: readonly { key: ParsedNode; value: ParsedNode | null }[], mapLine: number) {
    const own = new Map<string, Entry>();
    for (const pair of pairs) {
      const key = this.build(pair.key, mapLine);
      const { line } = key;
      if (key.kind !== 'text') throw new FileError(this.file, line, 'A key must be a plain name.');
      const earlier = own.get(essenceOf(key.text));
      if (earlier) {
        throw new FileError(this.file, line, `${quote(key.text)} was already given on line ${earlier.line}.`);
      }
      own.set(essenceOf(key.text), { key: key.text, line, value: this.build(pair.value, line) });
    }
    const merge = own.get(MERGE_KEY);
    if (!merge) return own;
    if (merge.value.kind !== 'map') throw new FileError(this.file, merge.line, '`<<` takes one set of keys.');
    own.delete(MERGE_KEY);
    return new Map([...merge.value.entries, ...own]);
  }

  private count(values: number, line: number): void {
    this.values += values;
    if (this.values > MOST_VALUES) throw new FileError(this.file, line, TOO_MANY);
  }
}

/** Text copied from a web page has no-break spaces, which YAML takes for letters. */
export const plainSpaced = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\p{Zs}/gu, ' ');

export function parseYaml(file: TextFile): Tree {
  checkSize(file.name, file.text.length, LARGEST_YAML);
  const text = plainSpaced(file.text);
  const lines = new LineCounter();
  const builder = new TreeBuilder(file.name, lines);
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
  let found: Tree | undefined;
  for (const { errors, contents } of composer.compose(tokensOf(file.name, text, lines), true)) {
    const [error] = errors;
    if (error) {
      const { line } = lines.linePos(error.pos[0]);
      const written = quote(text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]).trim());
      throw new FileError(file.name, line, `This is not valid YAML, at ${written}. ${error.message}.`);
    }
    const tree = builder.build(contents, 1);
    if (tree.kind === 'nothing') continue;
    if (found)
      throw new FileError(file.name, tree.line, 'A second document starts here, and a file holds one.');
    found = tree;
  }
  if (!found) throw new FileError(file.name, null, 'This file is empty.');
  return found;
}
