// A rule set's manual as data, so that the app and the docs show the same words and figures.

import type { Figure, Origin } from './figure';

/** Plain words, a figure with its origin, a term being defined, something to type, or an origin's mark alone. */
export type Span =
  string | Figure<string> | { readonly term: string } | { readonly code: string } | { readonly mark: Origin };

export type Text = readonly Span[];

export type Block =
  | { readonly kind: 'heading'; readonly title: string }
  | { readonly kind: 'paragraph'; readonly text: Text }
  | { readonly kind: 'list'; readonly items: readonly Text[] }
  | {
      readonly kind: 'table';
      readonly columns: readonly string[];
      readonly rows: readonly (readonly Text[])[];
    }
  | { readonly kind: 'code'; readonly language: string; readonly source: string };

export interface Chapter {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Manual {
  readonly title: string;
  readonly preface: readonly Block[];
  readonly chapters: readonly Chapter[];
}

/** A chapter's name in an address. */
export const anchorOf = ({ title }: Chapter): string => title.toLowerCase().replaceAll(' ', '-');

type Part = Span | Figure<number>;

const spanOf = (part: Part): Span =>
  typeof part === 'object' && 'origin' in part ? { ...part, value: String(part.value) } : part;

/** A template tag. */
export const text = (words: TemplateStringsArray, ...parts: readonly Part[]): Text =>
  words.flatMap((word, index) => (index < parts.length ? [word, spanOf(parts[index]!)] : [word]));

/** A template tag. */
export const paragraph = (words: TemplateStringsArray, ...parts: readonly Part[]): Block => ({
  kind: 'paragraph',
  text: text(words, ...parts),
});

export const term = (words: string): Span => ({ term: words });

export const code = (words: string): Span => ({ code: words });

export const heading = (title: string): Block => ({ kind: 'heading', title });

export const list = (...items: Text[]): Block => ({ kind: 'list', items });

export const table = (columns: readonly string[], rows: readonly (readonly Text[])[]): Block => ({
  kind: 'table',
  columns,
  rows,
});
