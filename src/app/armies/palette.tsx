// What can be added to the list, each in one press.

import type { Desk } from './desk';
import { Portrait } from './marks';

/** The parts that models can go to, by their numbers, and a new one as the empty value. */
export const Destinations = ({ desk, except }: { desk: Desk; except?: number }) => (
  <>
    {desk.list.sheet.parts.map(
      ({ takesModels, name, title }, index) =>
        takesModels && index !== except && <option value={index}>{name ?? title}</option>,
    )}
    <option value="">A new squad</option>
  </>
);

export const destinationIn = (value: string): number | null => (value === '' ? null : Number(value));

export function Palette({ desk }: { desk: Desk }) {
  const { armoury, army, sheet } = desk.list;
  const recruits = armoury.builder.recruitsOf(army, armoury.setup);
  const chosen = desk.selected.value?.[0] ?? -1;
  const to = sheet.parts[chosen]?.takesModels ? chosen : null;
  const aim = (part: number | null) => (desk.selected.value = part === null ? null : [part, 0]);
  return (
    <section class="palette" aria-label="Units">
      <label class="field">
        Add to
        <select value={to ?? ''} onChange={({ currentTarget }) => aim(destinationIn(currentTarget.value))}>
          <Destinations desk={desk} />
        </select>
      </label>
      <div class="recruits">
        {[...new Set(recruits.map(({ group }) => group))].map((group) => (
          <>
            <h2>{group}</h2>
            {recruits
              .filter((recruit) => recruit.group === group)
              .map((recruit) => (
                <button class="army-line" onClick={() => desk.take(recruit.added(to))}>
                  <span class="unseen">Add </span>
                  <Portrait art={recruit.art} faction={sheet.faction} />
                  <span>
                    <strong>{recruit.name}</strong> <small>{recruit.extras.join(', ')}</small>
                  </span>
                  <span class="points">{recruit.cost}</span>
                </button>
              ))}
          </>
        ))}
      </div>
    </section>
  );
}
