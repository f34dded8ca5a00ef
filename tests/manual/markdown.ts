// A manual as the page in docs.

import { originLetter, type Origin } from '../../src/engine/figure';
import { anchorOf, type Block, type Manual, type Span, type Text } from '../../src/engine/manual';

const markOf = (origin: Origin): string => `<sup>${originLetter(origin)}</sup>`;

function spanOf(span: Span): string {
  if (typeof span === 'string') return span;
  if ('term' in span) return `**${span.term}**`;
  if ('code' in span) return `\`${span.code}\``;
  return 'mark' in span ? markOf(span.mark) : span.value + markOf(span.origin);
}

const lineOf = (text: Text): string => text.map(spanOf).join('');

const rowOf = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;

function blockOf(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `### ${block.title}`;
    case 'paragraph':
      return lineOf(block.text);
    case 'list':
      return block.items.map((item) => `- ${lineOf(item)}`).join('\n');
    case 'code':
      return ['```' + block.language, block.source, '```'].join('\n');
    case 'table': {
      const { columns, rows } = block;
      const lines = [columns, columns.map(() => '---'), ...rows.map((cells) => cells.map(lineOf))];
      // Left unpadded, so that changing one figure changes one line.
      return ['<!-- prettier-ignore -->', ...lines.map(rowOf)].join('\n');
    }
  }
}

export const markdownOf = ({ title, preface, chapters }: Manual): string =>
  [
    '<!-- Written by `npm run docs:rules` from the game’s catalogue and manual. -->',
    `# ${title}`,
    ...preface.map(blockOf),
    chapters.map((chapter) => `[${chapter.title}](#${anchorOf(chapter)})`).join(' · '),
    ...chapters.flatMap((chapter) => [`## ${chapter.title}`, ...chapter.blocks.map(blockOf)]),
  ].join('\n\n') + '\n';

/** Each block of code, as a file. */
export const examplesIn = ({ chapters }: Manual) =>
  chapters
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.kind === 'code' ? [{ name: 'example.yaml', text: block.source }] : []));
