// Choosing one army, or several.

import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { GROUPS, type Desk } from './desk';
import { Adder, optionsOf, RemoveButton } from './fields';

const labelOf = (group: (typeof GROUPS)[number], { words }: Desk): string =>
  ({ brought: 'Brought here', saved: `Your ${words.armies}`, shipped: `Shipped ${words.armies}` })[group];

const ArmyOptions = ({ desk }: { desk: Desk }) => (
  <>
    {GROUPS.map((group) => {
      const options = desk.entries.value
        .filter((entry) => entry.group === group)
        .map(({ id, name, points }) => [id, points === null ? name : `${name}, ${points} points`] as const);
      return (
        options.length > 0 && (
          <optgroup key={group} label={labelOf(group, desk)}>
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
  /** What it is called to choose none, if one may. */
  readonly none?: string;
  readonly children?: ComponentChildren;
}

export function ArmySelect({ desk, label, id, choose, none, children }: SelectProps) {
  const problems = desk.entry(id)?.problems ?? [];
  return (
    <>
      <div class="chosen">
        <select
          aria-label={label}
          required={!none}
          value={id}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {none && <option value="">{none}</option>}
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

export function fieldWords({ priced, kit, bench }: Desk): string {
  if (priced) return 'The field: every shipped army of about the same points.';
  const names = bench.value.field(0).map((party) => kit.nameOf(party));
  return `The opposition as written: ${names.join(', ')}.`;
}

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
      text={ids.value.length === 0 ? `+ Choose ${desk.words.anArmy}…` : '+ Add another…'}
      add={(id) => (ids.value = [...ids.value, id])}
    >
      <ArmyOptions desk={desk} />
    </Adder>
  </fieldset>
);

export const Opponents = (props: Pick<ListProps, 'desk' | 'ids' | 'none' | 'children'>) => (
  <ArmyList legend="Against" each="Opponent" none={fieldWords(props.desk)} {...props} />
);
