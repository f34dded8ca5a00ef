// A squad or a vehicle in the list.

import type { Entry, Part, Place, Step } from '../../engine/builder';
import { TypedField } from '../lists/typed-field';
import type { Desk } from './desk';
import { carry, NEW_PART, over } from './dragging';
import { Portrait, Problems } from './marks';

interface RowProps {
  readonly desk: Desk;
  readonly entry: Entry;
  readonly place: Place;
  readonly inspect: () => void;
}

function Row({ desk, entry, place, inspect }: RowProps) {
  const { name, extras, art, count, cost, more, fewer, moved, removed } = entry;
  const button = (label: string, sign: string, step: () => Step) => (
    <button aria-label={`${label} ${name}`} onClick={() => desk.take(step())}>
      {sign}
    </button>
  );
  const grip = (press: PointerEvent) =>
    art && moved && carry(press, art, (to) => to !== place[0] && desk.take(moved(to, 1)));
  return (
    <li aria-current={desk.selected.value?.join() === place.join()}>
      <button
        class="army-line"
        onClick={() => {
          desk.selected.value = place;
          inspect();
        }}
      >
        <span
          class="grip"
          data-movable={Boolean(moved)}
          title={moved && 'Drag one to another squad'}
          onPointerDown={grip}
        >
          {art && <Portrait art={art} faction={desk.list.sheet.faction} />}
        </span>
        <span>
          <strong>{name}</strong> <small>{extras.join(', ')}</small>
        </span>
      </button>
      {more && fewer ? (
        <span class="stepper">
          {button('One fewer', '−', fewer)}
          <b>{count}</b>
          {button('One more', '+', more)}
        </span>
      ) : (
        removed && button('Remove', '×', removed)
      )}
      <span class="points">{cost}</span>
    </li>
  );
}

type Props = Pick<RowProps, 'desk' | 'inspect'> & { readonly part: Part; readonly index: number };

export function PartCard({ desk, part, index, inspect }: Props) {
  const title = part.name ?? part.title;
  return (
    <section
      class="part"
      aria-label={title}
      data-chosen={desk.selected.value?.[0] === index}
      data-drop={part.takesModels ? index : undefined}
      data-over={over.value === String(index)}
    >
      <header>
        <TypedField
          desk={desk}
          label={`Name of ${part.title}`}
          placeholder={part.title}
          value={part.name ?? ''}
          enter={(name) => desk.take(part.renamed(name || null), `name of ${index}`)}
        />
        <button aria-label={`Copy ${title}`} onClick={() => desk.take(part.copied())}>
          Copy
        </button>
        <button aria-label={`Remove ${title}`} onClick={() => desk.take(part.removed())}>
          Remove
        </button>
        <strong class="points">{part.cost}</strong>
      </header>
      <ul>
        {part.entries.map((entry, row) => (
          <Row desk={desk} entry={entry} place={[index, row]} inspect={inspect} />
        ))}
      </ul>
      <Problems problems={part.problems} />
    </section>
  );
}

export const NewPart = ({ desk, showUnits }: { desk: Desk; showUnits: () => void }) => (
  <button
    class="new-part"
    data-drop={NEW_PART}
    data-over={over.value === NEW_PART}
    aria-pressed={desk.selected.value === null}
    onClick={() => {
      desk.selected.value = null;
      showUnits();
    }}
  >
    <strong>New squad</strong>
    <small>
      {desk.selected.value ? 'Press here and pick a unit, or drag a model here.' : 'Pick a unit to begin it.'}
    </small>
  </button>
);
