// The battles that the properties are checked on: legal ones drawn from the whole catalogue, and small crowded
// ones that keep to no limit, with ManDroids on either side.

import fc from 'fast-check';
import { FileError } from '../../src/library/file-error';
import { STANDARD_RULINGS } from '../../src/rulesets/insectoid/catalogue/rulings';
import type { Setup } from '../../src/rulesets/insectoid/state/setup';
import type { State } from '../../src/rulesets/insectoid/state/state';
import { TERRAIN_KINDS } from '../../src/table/terrain';
import { GEAR_IDS } from './figures';
import { generatedSetup, type Scale } from './generated';
import { between } from './property';
import { HIDDEN_MANDROID, setupOf, type Layout } from './scenario';

const quarters = (min: number, max: number) => between(min * 4, max * 4).map((count) => count / 4);

const listOf = <T>(item: fc.Arbitrary<T>, minLength: number, maxLength: number) =>
  fc.noBias(fc.array(item, { minLength, maxLength }));

const pieceOn = (width: number, depth: number) =>
  fc
    .record({
      kind: fc.constantFrom(...TERRAIN_KINDS),
      x: quarters(0, width - 5),
      y: quarters(0, depth - 5),
      width: quarters(0.25, 5),
      depth: quarters(0.25, 5),
      height: quarters(0.5, 6),
      sp: between(1, 12),
      owner: fc.constantFrom(undefined, 0, 1),
    })
    .map((piece) => (piece.kind === 'rock' || piece.kind === 'rubble' ? { ...piece, sp: undefined } : piece));

const soldier = fc.record({
  unit: fc.constantFrom('drone', 'warrior', 'monarch', 'trooper', 'trooper', 'officer'),
  gear: listOf(fc.constantFrom(...GEAR_IDS), 1, 3),
  count: between(1, 2),
});

const model = fc.oneof(
  { weight: 2, arbitrary: soldier },
  {
    weight: 1,
    arbitrary: fc.constantFrom({ unit: 'biogiant' }, { unit: 'mandroid' }, HIDDEN_MANDROID, {
      ...HIDDEN_MANDROID,
      gear: ['pulse-gun', 'blade'],
    }),
  },
);

const force = listOf(listOf(model, 1, 3), 1, 3);

const layouts: fc.Arbitrary<Layout> = fc.tuple(between(10, 24), between(14, 30)).chain(([width, depth]) =>
  fc.record({
    table: fc.constant({ width, depth }),
    terrain: listOf(pieceOn(width, depth), 0, 8),
    bugs: force,
    men: force,
    turns: between(2, 5),
    rulings: fc.record(Object.fromEntries(Object.keys(STANDARD_RULINGS).map((id) => [id, fc.boolean()]))),
  }),
);

/** A failing case prints as what made it, and not as a whole catalogue. */
const printedAs = (setup: Setup, text: string) =>
  Object.defineProperty(setup, fc.toStringMethod, { value: () => text });

/** Null where the terrain leaves an army no room. */
function read(layout: Layout) {
  try {
    return printedAs(setupOf(layout), JSON.stringify(layout));
  } catch (error) {
    if (error instanceof FileError && /no room/.test(error.message)) return null;
    throw error;
  }
}

export const crowdedSetups = fc.noBias(layouts.map(read).filter((setup) => setup !== null));

/** Near enough, and short enough, for something to happen in every turn. */
const CLOSE_QUARTERS: Scale = { points: [100, 240], edge: [18, 28], turns: [2, 5] };

export const legalSetups = between(0, 1e9).map((seed) =>
  printedAs(
    generatedSetup(seed, CLOSE_QUARTERS),
    `generatedSetup(${seed}, ${JSON.stringify(CLOSE_QUARTERS)})`,
  ),
);

export const randomSetups = fc.noBias(
  fc.oneof({ weight: 4, arbitrary: legalSetups }, { weight: 1, arbitrary: crowdedSetups }),
);

/** A vehicle in mid-move may be on a low wall, or on top of a man. */
export const isDriving = ({ tasks }: State): boolean => tasks.some(({ type }) => type === 'drive');
