// The pieces that the questions' forms are made of.

import { signal, type Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Length } from '../../lab/length';
import { USUAL } from '../../lab/usual';

interface FieldProps {
  readonly label: string;
  readonly hint?: ComponentChildren;
}

function Field({ label, hint, control }: FieldProps & { control: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      {control(id)}
      {hint && <small>{hint}</small>}
    </div>
  );
}

type Options = readonly (readonly [value: string, text: string])[];

export const optionsOf = (options: Options) =>
  options.map(([value, text]) => <option value={value}>{text}</option>);

interface ChoiceProps extends FieldProps {
  readonly value: string;
  readonly options: Options;
  readonly choose: (value: string) => void;
}

export const Choice = ({ value, options, choose, ...field }: ChoiceProps) => (
  <Field
    {...field}
    control={(id) => (
      <select id={id} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {optionsOf(options)}
      </select>
    )}
  />
);

/** Binds a `Choice` to a signal. */
export const bound = (text: Signal<string>) => ({
  value: text.value,
  choose: (value: string) => void (text.value = value),
});

const FORMS = {
  count: { inputMode: 'numeric', pattern: '[1-9][0-9]{0,7}', title: 'A whole number, from 1 up.' },
  seed: { inputMode: 'numeric', pattern: '-?[0-9]{1,15}', title: 'A whole number.' },
  length: { inputMode: 'decimal', pattern: '[0-9]{1,2}([.][0-9]{1,2})?', title: 'A length under 100.' },
  free: {},
} as const;

export const TextField = ({
  text,
  form,
  ...field
}: FieldProps & { text: Signal<string>; form: keyof typeof FORMS }) => (
  <Field
    {...field}
    control={(id) => (
      <input
        id={id}
        required
        autocomplete="off"
        {...FORMS[form]}
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
    )}
  />
);

const MARGINS: Options = [
  [String(USUAL.margin), `To within ±${100 * USUAL.margin} point`],
  ['0.02', 'To within ±2 points (quicker)'],
  ['0.05', 'To within ±5 points (a glance)'],
  ['', 'A set number of battles'],
];

/** How far a run goes. `each` says what a number of battles is for. */
export function lengthField(each: string) {
  const margin = signal(MARGINS[0]![0]);
  const battles = signal('2000');
  return {
    length: (): Length =>
      margin.value ? { margin: Number(margin.value) } : { battles: Number(battles.value) },
    LengthField: () => (
      <>
        <Choice label="How exactly" options={MARGINS} {...bound(margin)} />
        {!margin.value && <TextField label={`Battles for each ${each}`} text={battles} form="count" />}
      </>
    ),
  };
}

export const RemoveButton = ({ name, remove }: { name: string; remove: () => void }) => (
  <button type="button" aria-label={`Remove ${name}`} title="Remove" onClick={remove}>
    ×
  </button>
);

interface AdderProps {
  readonly label: string;
  readonly text: string;
  readonly add: (value: string) => void;
  readonly children: ComponentChildren;
}

/** A menu that adds to a list, and then is blank again. */
export const Adder = ({ label, text, add, children }: AdderProps) => (
  <select
    class="adder"
    aria-label={label}
    onChange={({ currentTarget }) => {
      add(currentTarget.value);
      currentTarget.value = '';
    }}
  >
    <option value="">{text}</option>
    {children}
  </select>
);
