// YAML as a tree that remembers its lines. Every scalar stays text until a schema says what it should be.

import { isAlias, isMap, isScalar, LineCounter, type ParsedNode, type Scalar } from 'yaml';
import { FileError } from './file-error';
import { essenceOf, quote } from './names';
import { checkSize, LARGEST_YAML, NOT_UTF8, type TextFile } from './text-file';
import { documentsOf, MOST_VALUES, QUOTE_ADVICE, TOO_MANY } from './yaml-syntax';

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

const NOTHING = /^(|~|null)$/i;
/** As a word processor or a phone writes them. */
const CURLY_QUOTED = /^(?:[“„]([^“”]*)[”“]|‘([^‘]*)’)$/;
const MERGE_KEY = '<<';
const FREE_TEXT = ['name', 'briefing'];

/** YAML would write it bare, and we would then read it as something else. */
export const needsQuotes = (text: string): boolean => NOTHING.test(text) || CURLY_QUOTED.test(text);

function scalarOf({ type, source }: Scalar.Parsed, line: number): Tree {
  if (type !== 'PLAIN') return { kind: 'text', line, text: source };
  if (NOTHING.test(source)) return { kind: 'nothing', line };
  return { kind: 'text', line, text: source.replace(CURLY_QUOTED, '$1$2') };
}

class TreeBuilder {
  private readonly anchors = new Map<string, { tree: Tree; values: number; characters: number }>();
  /** Anchors on bare text that no alias has used yet. */
  private readonly idle = new Map<Tree, string>();
  private values = 0;
  private characters = 0;

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly lines: LineCounter,
  ) {}

  build(node: ParsedNode | null, parentLine: number): Tree {
    if (!node) return { kind: 'nothing', line: parentLine };
    const { line } = this.lines.linePos(node.range[0]);
    if (isAlias(node)) {
      const anchor = this.anchors.get(node.source);
      if (!anchor)
        throw this.error(line, `No earlier anchor is called ${quote(node.source)}. ${QUOTE_ADVICE}`);
      this.count(anchor.values, anchor.characters, line);
      this.idle.delete(anchor.tree);
      return anchor.tree;
    }
    if (node.tag?.startsWith('!'))
      throw this.error(line, `${quote(node.tag)} is read as a tag. ${QUOTE_ADVICE}`);
    const { values, characters } = this;
    this.count(1, isScalar(node) ? node.source.length : 0, line);
    const tree: Tree = isScalar(node)
      ? scalarOf(node, line)
      : isMap(node)
        ? { kind: 'map', line, entries: this.entriesOf(node.items, line) }
        : { kind: 'list', line, items: node.items.map((item) => this.build(item, line)) };
    if (node.anchor)
      this.anchors.set(node.anchor, {
        tree,
        values: this.values - values,
        characters: this.characters - characters,
      });
    if (node.anchor && isScalar(node) && node.type === 'PLAIN') this.idle.set(tree, node.anchor);
    return tree;
  }

  /** `&Co Rifles` would lose its first word. */
  checkAnchorsUsed(): void {
    for (const [{ line }, anchor] of this.idle)
      throw this.error(
        line,
        `${quote(`&${anchor}`)} is read as an anchor, and nothing uses it. ${QUOTE_ADVICE}`,
      );
  }

  private entriesOf(pairs: readonly { key: ParsedNode; value: ParsedNode | null }[], mapLine: number) {
    const own = new Map<string, Entry>();
    for (const pair of pairs) {
      const key = this.build(pair.key, mapLine);
      const { line } = key;
      if (key.kind !== 'text') throw this.error(line, 'A key must be a plain name.');
      const essence = essenceOf(key.text);
      const earlier = own.get(essence);
      if (earlier) throw this.error(line, `${quote(key.text)} was already given on line ${earlier.line}.`);
      if (!pair.value) {
        throw this.error(
          line,
          `${quote(key.text)} has no value. Write \`key: value\`, with a space after the colon. Inside braces a comma ends a value, so write 4.5 for 4,5 and put text with commas in quotes.`,
        );
      }
      if (FREE_TEXT.includes(essence)) this.checkWhole(pair.value, line);
      own.set(essence, { key: key.text, line, value: this.build(pair.value, line) });
    }
    const merge = own.get(MERGE_KEY);
    if (!merge) return own;
    own.delete(MERGE_KEY);
    const merged = (merge.value.kind === 'list' ? merge.value.items : [merge.value]).map((each) => {
      if (each.kind === 'map') return [...each.entries];
      throw this.error(merge.line, '`<<` takes a set of keys, or a list of them.');
    });
    // Of several, the first has the last word.
    return new Map([...merged.reverse().flat(), ...own]);
  }

  /** `Squad #2` would be cut short without a word. */
  private checkWhole(value: ParsedNode, line: number): void {
    const end = value.range[1];
    if (isScalar(value) && value.type === 'PLAIN' && /^ #\d/.test(this.text.slice(end, end + 3)))
      throw this.error(line, `A # starts a comment. ${QUOTE_ADVICE}`);
  }

  private count(values: number, characters: number, line: number): void {
    this.values += values;
    this.characters += characters;
    if (this.values > MOST_VALUES) throw this.error(line, TOO_MANY);
    checkSize(this.file, this.characters, LARGEST_YAML, ', with its aliases written out');
  }

  private error(line: number, reason: string): FileError {
    return new FileError(this.file, line, reason);
  }
}

/** Text copied from a web page has no-break spaces, which YAML takes for letters. */
export const plainSpaced = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/\p{Zs}/gu, ' ');

/** `$schema` is for the player's editor. */
const withoutSchema = (tree: Tree): Tree =>
  tree.kind === 'map'
    ? { ...tree, entries: new Map([...tree.entries].filter(([key]) => key !== '$schema')) }
    : tree;

export function parseYaml({ name, text: saved }: TextFile): Tree {
  checkSize(name, saved.length, LARGEST_YAML);
  if (saved.includes('\0')) throw new FileError(name, null, NOT_UTF8);
  const text = plainSpaced(saved);
  const lines = new LineCounter();
  const builder = new TreeBuilder(name, text, lines);
  let found: Tree | undefined;
  for (const contents of documentsOf(name, text, lines)) {
    const tree = builder.build(contents, 1);
    if (tree.kind === 'nothing') continue;
    if (found) throw new FileError(name, tree.line, 'A second document starts here, and a file holds one.');
    found = tree;
  }
  builder.checkAnchorsUsed();
  if (!found) throw new FileError(name, null, 'This file is empty.');
  return withoutSchema(found);
}
