// The chosen entry: what it may take, what can be done with it, and its card.

import { useSignal } from '@preact/signals';
import type { Entry, OptionGroup, Step } from '../../engine/builder';
import { Section } from '../stage/card-panel';
import type { Desk } from './desk';
import { destinationIn, Destinations } from './palette';

function Options({ desk, group: { title, options } }: { desk: Desk; group: OptionGroup }) {
  const refusals = new Set(options.flatMap(({ toggled }) => ('refusal' in toggled ? toggled.refusal : [])));
  return (
    <section class="options" aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {options.map(({ name, cost, detail, held, toggled, again }) => (
          <li>
            <button
              class="army-line"
              aria-pressed={held > 0}
              aria-disabled={'refusal' in toggled}
              onClick={() => desk.take(toggled)}
            >
              <span>
                <strong>{held > 1 ? `${held} × ${name}` : name}</strong> <small>{detail}</small>
              </span>
              <span class="points">{cost || ''}</span>
            </button>
            {again && (
              <button
                aria-label={`Another ${name}`}
                title={`Another ${name}`}
                onClick={() => desk.take(again)}
              >
                +1
              </button>
            )}
          </li>
        ))}
      </ul>
      {refusals.size > 0 && <p class="aside">Why some are not offered: {[...refusals].join(' ')}</p>}
    </section>
  );
}

function Handling({ desk, entry, part }: { desk: Desk; entry: Entry; part: number }) {
  const to = useSignal('');
  const { count, copied, split, removed, moved } = entry;
  const button = (label: string, step: (() => Step) | undefined) =>
    step && <button onClick={() => desk.take(step())}>{label}</button>;
  const move = (many: number) => moved && (() => moved(destinationIn(to.value), many));
  return (
    <>
      <div class="row">
        {button('Copy one', copied)}
        {button('Split one off', split)}
        {button('Remove', removed)}
      </div>
      {moved && (
        <div class="row moving">
          {button(count > 1 ? 'Move one' : 'Move', move(1))}
          {count > 1 && button('Move all', move(count))}
          <label class="field">
            to
            <select
              aria-label="Move to"
              value={to.value}
              onChange={({ currentTarget }) => (to.value = currentTarget.value)}
            >
              <Destinations desk={desk} except={part} />
            </select>
          </label>
        </div>
      )}
    </>
  );
}

interface Props {
  readonly desk: Desk;
  /** On a narrow screen it covers the list, so it shows only when asked for. */
  readonly open: boolean;
  readonly close: () => void;
}

export function Inspector({ desk, open, close }: Props) {
  const { parts } = desk.list.sheet;
  const [part, row] = desk.selected.value ?? [-1, -1];
  const entry = parts[part]?.entries[row];
  return (
    <aside class="inspector" aria-label="Options" tabIndex={-1} data-open={open && entry !== undefined}>
      {entry ? (
        <>
          <header>
            <h2>{entry.count > 1 ? `${entry.count} × ${entry.name}` : entry.name}</h2>
            <button onClick={close}>Done</button>
          </header>
          <Handling key={`${part} of ${parts.length}`} desk={desk} entry={entry} part={part} />
          {entry.options().map((group) => (
            <Options desk={desk} group={group} />
          ))}
          <div class="card">{entry.card().map(Section)}</div>
        </>
      ) : (
        <p class="briefing">
          Press a line of the list for its weapons, options and card. Drag a model by its picture to move it
          to another squad.
        </p>
      )}
    </aside>
  );
}
