// Controls that each edit one value of the draft, and show its faults beside it.

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Named, Path, Written } from '../../engine/workshop';
import { writtenOf } from '../../library/drafts/open';
import { isUnder } from '../../library/drafts/paths';
import type { Bench } from './bench';
import { Faults } from './faults';

interface FieldProps {
  readonly bench: Bench;
  readonly path: Path;
  readonly label: string;
  /** What holds while the draft says nothing. */
  readonly standard?: Written;
  /** A `figure` may be dice or below zero, which a keypad cannot type. */
  readonly holds?: 'number' | 'figure' | 'name' | 'prose';
  /** In place of putting the value at the path. */
  readonly write?: (value: Written | undefined) => void;
  /** Beside the label, and under the control. */
  readonly mark?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Field({
  bench,
  path,
  label,
  standard = '',
  holds = 'number',
  write,
  mark,
  children,
}: FieldProps) {
  const id = useId();
  // What is being typed stays as typed, though the draft may take it for a number or for nothing.
  const typed = useSignal<{ text: string; draft: unknown } | null>(null);
  const isText = holds === 'name' || holds === 'prose';
  const stored = bench.valueAt(path) as Written | undefined;
  const faults = bench.faultsUnder(path);
  const control = {
    id,
    value: typed.value?.draft === bench.draft ? typed.value.text : String(stored ?? (isText ? '' : standard)),
    placeholder: String(standard),
    autocomplete: 'off',
    'aria-invalid': faults.length > 0,
    'aria-describedby': faults.length > 0 ? `${id}-faults` : undefined,
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      const written = isText ? text : writtenOf(text);
      const value =
        text.trim() === '' || (!isText && String(written) === String(standard)) ? undefined : written;
      if (write) write(value);
      else bench.type(path, value);
      typed.value = { text, draft: bench.draft };
    },
    onBlur() {
      typed.value = null;
      bench.settle();
    },
  };
  return (
    <div class="labelled" data-holds={holds} data-changed={stored !== undefined}>
      <span>
        <label for={id}>{label}</label>
        {mark}
      </span>
      {holds === 'prose' ? (
        <textarea rows={3} {...control} />
      ) : (
        <input inputMode={holds === 'number' ? 'decimal' : 'text'} {...control} />
      )}
      {children}
      <Faults id={`${id}-faults`} faults={faults} label={label} />
    </div>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  /** Those with a `group` are listed under it. */
  readonly options: readonly (Named & { readonly group?: string })[];
  /** The wording of an empty choice at the top, if there is one. */
  readonly none?: string;
  readonly choose: (id: string) => void;
  readonly mark?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Options({ options }: Pick<ChoiceProps, 'options'>) {
  const groups = [...new Set(options.map(({ group }) => group))];
  return groups.map((group) => {
    const listed = options
      .filter((one) => one.group === group)
      .map(({ id, name }) => <option value={id}>{name}</option>);
    return group ? <optgroup label={group}>{listed}</optgroup> : listed;
  });
}

export function Choice({ label, value, options, none, choose, mark, children }: ChoiceProps) {
  const id = useId();
  return (
    <div class="labelled" data-holds="choice">
      <span>
        <label for={id}>{label}</label>
        {mark}
      </span>
      <select id={id} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {none && <option value="">{none}</option>}
        <Options options={options} />
      </select>
      {children}
    </div>
  );
}

/** The faults of a thing as a whole, as against those of its fields. */
export const OwnFaults = ({ bench, path }: { bench: Bench; path: Path }) => (
  <Faults faults={bench.faultsUnder(path).filter((fault) => isUnder(path, fault.path))} />
);

interface TickProps {
  readonly bench: Bench;
  readonly path: Path;
  readonly label: string;
  readonly standard: boolean;
}

export const Tick = ({ bench, path, label, standard }: TickProps) => (
  <label class="tick">
    <input
      type="checkbox"
      checked={(bench.valueAt(path) ?? standard) === true}
      onChange={({ currentTarget: { checked } }) =>
        bench.set(path, checked === standard ? undefined : checked)
      }
    />
    {label}
  </label>
);
