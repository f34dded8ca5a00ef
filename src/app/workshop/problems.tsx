// Every fault of the draft in one list, each with a way to the thing at fault.

import { SIDES } from '../../core/side';
import type { Path } from '../../engine/workshop';
import { isUnder } from '../../library/drafts/paths';
import { Reason } from '../parts/reason';
import { addressOf } from '../route';
import type { Bench } from './bench';
import { plotAt, sideName } from './plots';

interface Place {
  readonly page: 'table' | 'armies' | 'figures';
  readonly name: string;
  /** The label of the field at fault, if it is one. */
  readonly label?: string;
}

export function placeOf(bench: Bench, path: Path): Place {
  const plot = plotAt(bench, path);
  if (plot) return { page: 'table', name: plot.name };
  const side = SIDES.find((one) => isUnder(path, ['sides', one]));
  if (side !== undefined) return { page: 'armies', name: sideName(bench, side) };
  if (!isUnder(path, ['catalogue']))
    return { page: 'table', name: path[0] === 'objective' ? 'Victory' : 'Scenario' };
  const entry = bench.review.rulebook.sections
    .flatMap(({ entries }) => entries)
    .find((one) => isUnder(path, one.path));
  const label = entry?.figures.find((line) => isUnder(path, line.path))?.label;
  return { page: 'figures', name: entry?.name ?? 'Figures', label };
}

export function Problems({ bench, shown }: { bench: Bench; shown: () => void }) {
  return (
    <ul class="faults" aria-label="Problems">
      {bench.review.faults.map(({ path, reason }) => {
        const { page, name, label } = placeOf(bench, path);
        // A file may hold a key that no field edits.
        const stray = page === 'figures' && !label && bench.valueAt(path) !== undefined;
        const go = () => {
          bench.selected.value = path;
          shown();
        };
        return (
          <li>
            <a href={addressOf('workshop', page)} onClick={go}>
              {name}
            </a>
            : <Reason text={reason} label={label} />{' '}
            {stray && <button onClick={() => bench.set(path, undefined)}>Take it out</button>}
          </li>
        );
      })}
    </ul>
  );
}
