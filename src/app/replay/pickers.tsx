// Choosing whose eyes to watch with, and which unit to trace.

import { SIDES } from '../../core/side';
import type { Viewer } from '../../table/events';
import type { Spotlight } from './spotlight';
import type { Viewing } from './viewing';

export function ViewerPicker({ viewing }: { viewing: Viewing }) {
  const { sides } = viewing.stage.record.scene;
  const choices: readonly (readonly [Viewer, string])[] = [
    ['all', 'With all secrets shown'],
    ...SIDES.map((side) => [side, `As ${sides[side].name} saw it`] as const),
    ['public', 'With no secrets shown'],
  ];
  return (
    <label class="field">
      Watch
      <select
        value={viewing.viewer.value}
        onChange={({ currentTarget }) => viewing.seeAs(choices[currentTarget.selectedIndex]![0])}
      >
        {choices.map(([viewer, label]) => (
          <option value={viewer}>{label}</option>
        ))}
      </select>
    </label>
  );
}

export function UnitPicker({ viewing, spotlight }: { viewing: Viewing; spotlight: Spotlight }) {
  const { sides } = viewing.stage.record.scene;
  const { units, unit, trailed } = spotlight;
  return (
    <div class="row unit-picker">
      <label class="field">
        Unit
        <select
          value={unit.value?.group ?? ''}
          onChange={({ currentTarget: { value } }) => spotlight.pick(value === '' ? null : Number(value))}
        >
          <option value="">Every unit</option>
          {SIDES.map((side) => (
            <optgroup label={sides[side].name}>
              {units.value
                .filter((one) => one.side === side)
                .map(({ group, name }) => (
                  <option value={group}>{name}</option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      {unit.value && (
        <label class="field">
          <input type="checkbox" checked={trailed.value} onChange={() => (trailed.value = !trailed.value)} />
          Trail
        </label>
      )}
    </div>
  );
}
