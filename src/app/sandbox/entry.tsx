// A line of the sandbox: a few fields, and the button that acts on them.

import type { ComponentChildren } from 'preact';
import type { Point } from '../../core/geometry';
import { fromInches, toInches, type Measure } from '../../core/inches';

interface Props {
  readonly verb: string;
  readonly act: (field: (name: string) => number) => void;
  readonly children: ComponentChildren;
}

export const Entry = ({ verb, act, children }: Props) => (
  <form
    class="entry"
    onSubmit={(event) => {
      event.preventDefault();
      const fields = new FormData(event.currentTarget);
      act((name) => Number(fields.get(name)));
    }}
  >
    {children}
    <button>{verb}</button>
  </form>
);

export const Figure = ({ label, value }: { label: string; value: number }) => (
  <label class="field">
    {label}
    <input key={value} name={label} type="number" step="any" required defaultValue={String(value)} />
  </label>
);

interface SpotProps {
  readonly verb: string;
  readonly at: Point;
  readonly measure: Measure;
  readonly act: (point: Point) => void;
}

/** In the game's own unit, as the table's edges are. */
export const SpotEntry = ({ verb, at, measure: { scale }, act }: SpotProps) => (
  <Entry
    verb={verb}
    act={(field) => act({ x: fromInches(field('Across') / scale), y: fromInches(field('Down') / scale) })}
  >
    <Figure label="Across" value={Number(toInches(at.x * scale).toFixed(4))} />
    <Figure label="Down" value={Number(toInches(at.y * scale).toFixed(4))} />
  </Entry>
);
