// Choosing one army, or several.

import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { SHELVES, type Desk } from './desk';
import { Adder, optionsOf, RemoveButton } from './fields';

const ArmyOptions = ({ desk }: { desk: Desk }) => (
  <>
    {SHELVES.map((shelf) => {
      const options = desk.entries.value
        .filter((entry) => entry.shelf === shelf)
        .map(({ id, name, points }) => [id, points === null ? name : `${name}, ${points} points`] as const);
      return (
        options.length > 0 && (
          <optgroup key={shelf} label={shelf}>
            {optionsOf(options)}
          </optgroup>
        )
      );
    })}
  </>
);

interface SelectProps {
  readonly desk: Desk;
  readonly label: string;
  readonly id: string;
  readonly choose: (id: string) => void;
  readonly children?: ComponentChildren;
}

export function ArmySelect({ desk, label, id, choose, children }: SelectProps) {
  const problems = desk.entry(id)?.problems ?? [];
  return (
    <>
      <div class="chosen">
        <select
          aria-label={label}
          required
          value={id}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <ArmyOptions desk={desk} />
        </select>
        {children}
      </div>
      {problems.length > 0 && <small class="problem">{problems.join('\n')}</small>}
    </>
  );
}

interface ListProps {
  readonly desk: Desk;
  readonly legend: string;
  /** What one of them is called, such as "Opponent". */
  readonly each: string;
  readonly ids: Signal<readonly string[]>;
  /** What it means to choose none. */
  readonly none?: string;
  readonly children?: ComponentChildren;
}

export const THE_FIELD = 'The field: every shipped army of about the same points.';

export const ArmyList = ({ desk, legend, each, ids, none, children }: ListProps) => (
  <fieldset>
    <legend>{legend}</legend>
    {children}
    {ids.value.map((id, place) => (
      <ArmySelect
        desk={desk}
        label={`${each} ${place + 1}`}
        id={id}
        choose={(other) => (ids.value = ids.value.with(place, other))}
      >
        <RemoveButton
          name={desk.entry(id)?.name ?? each}
          remove={() => (ids.value = ids.value.toSpliced(place, 1))}
        />
      </ArmySelect>
    ))}
    {ids.value.length === 0 && none && <p class="none">{none}</p>}
    <Adder
      label={`Add ${each.toLowerCase()}`}
      text={ids.value.length === 0 ? '+ Choose an army…' : '+ Add another…'}
      add={(id) => (ids.value = [...ids.value, id])}
    >
      <ArmyOptions desk={desk} />
    </Adder>
  </fieldset>
);

export const Opponents = (props: Pick<ListProps, 'desk' | 'ids' | 'none' | 'children'>) => (
  <ArmyList legend="Against" each="Opponent" none={THE_FIELD} {...props} />
);
