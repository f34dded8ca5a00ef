// What the games' manuals share: marks, figures, and the keys of their files.

import type { Measure } from '../core/inches';
import { ORIGIN_MEANINGS, type Figure } from '../engine/figure';
import { code, list, paragraph, table, text, type Block, type Span, type Text } from '../engine/manual';
import { LARGEST_TABLE } from '../files/bounds';
import type { GeneralRow } from './files/figure-kinds';
import type { Ruling } from './files/rulebook';
import { USUAL_ROUNDS, USUAL_TABLE } from './layout';
import { MOST_CREATURES } from './play/state';
import { formatFigure, type Throw } from './throws';

export const PRINTED: Span = { mark: 'printed' };
export const INFERRED: Span = { mark: 'inferred' };
export const HOUSE: Span = { mark: 'house' };

export const KEY_TO_MARKS: readonly Block[] = [
  paragraph`A letter after a figure or a ruling says where it comes from:`,
  list(
    ...(['printed', 'inferred', 'house'] as const).map((mark) => text`${{ mark }} ${ORIGIN_MEANINGS[mark]}.`),
  ),
];

export const shown = ({ value, origin }: Figure<number | Throw>): Figure<string> => ({
  value: formatFigure(value),
  origin,
});

export const named = (id: string, { name }: { readonly name: string }): Text => text`${name} ${code(id)}`;

/** Ids, with spaces between them, as a list of things to type. */
export const codes = (ids: string): Text =>
  ids.split(' ').flatMap((id, at) => (at === 0 ? [code(id)] : [', ', code(id)]));

type KeyRow = readonly [keys: string, meaning: Text];

export const keyTable = (...rows: KeyRow[]): Block =>
  table(
    ['Key', 'Meaning'],
    rows.map(([keys, meaning]) => [codes(keys), meaning]),
  );

/** A line of a party file: the keys of every game, and then its own. */
export const memberKeys = (...own: KeyRow[]): Block =>
  keyTable(
    [
      'name count',
      text`What it is called, and how many there are. A party has at most ${String(MOST_CREATURES)} creatures.`,
    ],
    ['at', text`Where it starts, as ${code('[x, y]')}; otherwise somewhere in its side’s zone.`],
    ['lurks', text`Whether it starts hidden from the other side, until it moves or acts.`],
    ...own,
  );

/** `units` names the game's measure, and `ground` says what its flat terrain does. */
export const scenarioKeys = ({ scale }: Measure, units: string, ground: Text): Block => {
  const inUnits = (length: number) => String(Number((length * scale).toFixed(2)));
  return keyTable(
    ['name briefing', text`Its title and its story.`],
    [
      'table',
      text`Its ${code('width')} and ${code('depth')} in ${units}, up to ${inUnits(LARGEST_TABLE)}; by default ${inUnits(USUAL_TABLE)}.`,
    ],
    ['turns', text`The limit of rounds for the whole scenario; by default ${String(USUAL_ROUNDS)}.`],
    [
      'terrain',
      [
        ...text`Rectangles, with ${code('x')} and ${code('y')} at the corner nearest the origin. A ${code('rock')}, ${code('log')} or ${code('stump')} has a ${code('height')}; ${code('water')}, ${code('plants')}, ${code('earth')} and ${code('shelter')} lie flat. `,
        ...ground,
      ],
    ],
    [
      'sides',
      text`Two, each with an ${code('army')} (a party, its file or a preset’s name) and perhaps a ${code('zone')} to start in.`,
    ],
    ['limits', text`${code('false')} lets characters who break the rules fight.`],
    ['catalogue rulings', text`Changes to the figures and the switches, which a rules file can make too.`],
  );
};

export const generalTable = (rows: Readonly<Record<string, GeneralRow>>, show = shown): Block[] => [
  paragraph`These go under ${code('catalogue.general')}.`,
  table(
    ['Key', 'Figure', 'Standard'],
    Object.entries(rows).map(([id, { label, figure }]) => [[code(id)], [label], [show(figure)]]),
  ),
];

/** `reasons` say why one is as it is. */
export const switchTable = (
  rulings: Readonly<Record<string, Ruling>>,
  reasons: Readonly<Record<string, string>> = {},
): Block[] => [
  paragraph`Set these under ${code('rulings')} in a scenario or rules file.`,
  table(
    ['Switch', 'Standard', 'If true'],
    Object.entries(rulings).map(([id, { label, standard, origin }]) => [
      [code(id)],
      [{ value: String(standard), origin }],
      [`${label}. ${reasons[id] ?? ''}`.trim()],
    ]),
  ),
];
