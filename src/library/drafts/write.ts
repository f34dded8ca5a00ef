// Drafts as files: tidy YAML that says only what differs from the defaults.

import { Document, Scalar, visit } from 'yaml';
import { toInches } from '../../core/inches';
import { SIDES } from '../../core/side';
import type { Draft, Path, Rulebook, Workshop } from '../../engine/workshop';
import { needsQuotes, plainSpaced } from '../yaml-tree';
import { draftRectOf, layoutOf } from './layout';
import { entriesIn, isKeyed, valueAt, withValue } from './paths';

/** Any other key is one of the rule set's switches, and goes where the star stands. */
const ORDER = 'name ruleset briefing table turns * terrain objective catalogue rulings sides'.split(' ');

/** A short list or entry, by its length in JSON, goes on one line. */
const LONGEST_FLOW = 130;

const rankOf = (key: string): number => ORDER.indexOf(ORDER.includes(key) ? key : '*');

export function yamlOf(file: object): string {
  const entries = entriesIn(file).sort(([a], [b]) => rankOf(a) - rankOf(b));
  const document = new Document(
    Object.fromEntries(entries),
    (_, value: unknown) => (typeof value === 'string' ? plainSpaced(value) : value),
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && needsQuotes(scalar.value)) scalar.type = Scalar.QUOTE_DOUBLE;
    },
    Collection(_, node, ancestors) {
      const inner = Object.values(node.toJSON() as object);
      node.flow =
        ancestors.length > 1 && !inner.flat().some(isKeyed) && JSON.stringify(inner).length <= LONGEST_FLOW;
    },
  });
  return document.toString({ lineWidth: 0 });
}

function defaultsOf(draft: Draft, workshop: Workshop, rulebook: Rulebook): [Path, unknown][] {
  const { table } = layoutOf(draft, workshop, rulebook);
  const at = (path: Path, value: unknown): [Path, unknown] => [path, value];
  return [
    at(['briefing'], ''),
    at(['table'], {}),
    at(['table', 'width'], toInches(workshop.table.width)),
    at(['table', 'depth'], toInches(workshop.table.depth)),
    at(['turns'], workshop.turns),
    at(['terrain'], []),
    at(['rulings'], {}),
    ...workshop.switches.map(({ id, standard }) => at([id], standard)),
    ...workshop.rulings.map(({ id, standard }) => at(['rulings', id], standard.value)),
    ...SIDES.map((side) => at(['sides', side, 'zone'], draftRectOf(workshop.zoneOf(side, table)))),
    ...(draft.terrain ?? []).flatMap(({ kind }, index) => {
      const { name, height, sp } = rulebook.terrain[kind];
      return entriesIn({ name, height, ...(sp > 0 && { sp }) }).map(([key, value]) =>
        at(['terrain', index, key], value),
      );
    }),
  ];
}

export const withoutDefaults = (draft: Draft, workshop: Workshop, rulebook: Rulebook): Draft =>
  defaultsOf(draft, workshop, rulebook).reduce(
    (lean, [path, standard]) =>
      JSON.stringify(valueAt(lean, path)) === JSON.stringify(standard)
        ? withValue(lean, path, undefined)
        : lean,
    draft,
  );

/** The part of a draft that can stand in a rules file. */
export const rulesIn = ({ ruleset, catalogue, rulings }: Draft) => ({ ruleset, catalogue, rulings });
