// A game's form for rolling or buying a character.

import { useSignal } from '@preact/signals';
import { useId } from 'preact/hooks';
import type { Field, Named } from '../../engine/maker';
import { TypedField } from '../lists/typed-field';
import { freshDice, type PartyDesk } from './desk';

interface Props<Kind extends Field['kind'] = Field['kind']> {
  readonly desk: PartyDesk;
  readonly field: Field<Named> & { readonly kind: Kind };
}

function Stepper({ desk, field }: Props<'number'>) {
  const { label, value, least, most } = field;
  const set = (wanted: number, run?: string) =>
    desk.change(field.set(Math.max(least, Math.min(most, wanted))), run);
  // Not `disabled`, which would drop a keyboard's focus at the limit.
  const step = (by: number, sign: string, words: string, spent: boolean) => (
    <button aria-label={`${words} ${label}`} aria-disabled={spent} onClick={() => spent || set(value + by)}>
      {sign}
    </button>
  );
  return (
    <span class="stepper">
      {step(-1, '−', 'Less', value <= least)}
      <TypedField
        desk={desk}
        label={label}
        inputMode={least < 0 ? undefined : 'numeric'}
        value={String(value)}
        enter={(text) => /^-?\d+$/.test(text) && set(Number(text), label)}
      />
      {step(1, '+', 'More', value >= most)}
    </span>
  );
}

function RollField({ desk, field }: Props<'roll'>) {
  const told = useSignal('');
  const roll = () => {
    const rolled = field.roll(freshDice());
    if (desk.change(rolled.character)) told.value = rolled.told;
  };
  return (
    <div class="rolling">
      <button onClick={roll}>{field.label}</button>
      <small role="status">{told.value || field.detail}</small>
    </div>
  );
}

function FieldRow({ desk, field }: Props) {
  const id = useId();
  const detail = field.detail && <small>{field.detail}</small>;
  switch (field.kind) {
    case 'roll':
      return <RollField desk={desk} field={field} />;
    case 'tick':
      return (
        <label class="ticking" data-taken={field.value}>
          <input
            type="checkbox"
            checked={field.value}
            onChange={() => desk.change(field.set(!field.value))}
          />
          <strong>{field.label}</strong>
          {detail}
        </label>
      );
    case 'number':
      return (
        <div>
          <strong>{field.label}</strong>
          <Stepper desk={desk} field={field} />
          {detail}
        </div>
      );
    case 'choice':
      return (
        <div class="choosing">
          <label for={id}>
            <strong>{field.label}</strong>
          </label>
          <select
            id={id}
            value={field.value}
            onChange={({ currentTarget }) => desk.change(field.set(currentTarget.value))}
          >
            {field.options.map(([value, label]) => (
              <option value={value}>{label}</option>
            ))}
          </select>
          {detail}
        </div>
      );
  }
}

export function Form({ desk }: { desk: PartyDesk }) {
  const { maker, setup } = desk.game;
  return (
    <div class="character-form">
      {maker.formOf(desk.character, setup).map(({ title, note, fields }) => (
        <section key={title} aria-label={title}>
          <header>
            <h3>{title}</h3>
            <small aria-live="polite">{note}</small>
          </header>
          <div class="fields">
            {fields.map((field) => (
              <FieldRow key={field.label} desk={desk} field={field} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
