// A line of the sandbox: a few fields, and the button that acts on them.

import type { ComponentChildren } from 'preact';
import type { Point } from '../../core/geometry';
import { fromInches, toInches } from '../../core/inches';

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

export const SpotEntry = ({ verb, at, act }: { verb: string; at: Point; act: (point: Point) => void }) => (
  <Entry verb={verb} act={(field) => act({ x: fromInches(field('Across')), y: fromInches(field('Down')) })}>
    <Figure label="Across" value={toInches(at.x)} />
    <Figure label="Down" value={toInches(at.y)} />
  </Entry>
);
