import { useSignal } from '@preact/signals';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { EntrySheet, FigureLine } from '../../engine/workshop';
import { isUnder } from '../../library/drafts/paths';
import { portraitUrl } from '../../tabletop/art';
import { OriginMark } from '../parts/origin-mark';
import type { Bench } from './bench';
import { Faults } from './faults';
import { Choice, Field, OwnFaults } from './fields';
import { discard } from './inventing';

function FigureField({ bench, line }: { bench: Bench; line: FigureLine }) {
  const { path, label, about, standard, choices } = line;
  const written = bench.valueAt(path) as string | number | undefined;
  const origin = written === undefined ? standard?.origin : 'custom';
  const mark = origin && <OriginMark origin={origin} />;
  const notes = (
    <>
      {written !== undefined && (
        <button
          class="was"
          aria-label={`Reset ${label} to ${standard?.value ?? 'none'}`}
          title="Reset"
          onClick={() => bench.set(path, undefined)}
        >
          ↺ was {standard?.value ?? 'none'}
          {standard && <OriginMark origin={standard.origin} />}
        </button>
      )}
      {about && <small>{about}</small>}
    </>
  );
  return choices ? (
    <Choice
      label={label}
      value={String(written ?? standard?.value)}
      options={choices}
      choose={(id) => bench.set(path, id === standard?.value ? undefined : id)}
      mark={mark}
    >
      {notes}
      <Faults faults={bench.faultsUnder(path)} />
    </Choice>
  ) : (
    <Field bench={bench} path={path} label={label} standard={standard?.value} holds="figure" mark={mark}>
      {notes}
    </Field>
  );
}

export function EntryCard({
  bench,
  entry,
  figures,
}: {
  bench: Bench;
  entry: EntrySheet;
  figures: readonly FigureLine[];
}) {
  const { path, name, like, art } = entry;
  const title = useId();
  const refusal = useSignal<string | undefined>(undefined);
  const card = useRef<HTMLElement>(null);
  // One that was just invented, or whose fault was asked for, comes into view.
  useEffect(() => {
    if (!isUnder(bench.selected.peek() ?? [], path)) return;
    card.current?.scrollIntoView({ block: 'center' });
    bench.selected.value = null;
  }, []);
  const changed = bench.valueAt(path) !== undefined;
  return (
    <article ref={card} class="sheet-card" aria-labelledby={title} data-changed={changed}>
      <header>
        {art && <img src={portraitUrl(art.name, art.faction)} alt="" />}
        <h3 id={title}>{name}</h3>
        {like && <small>yours, like {like}</small>}
        {changed && (
          <button
            onClick={() => (like ? (refusal.value = discard(bench, entry)) : bench.set(path, undefined))}
          >
            {like ? 'Delete' : 'Reset all'}
          </button>
        )}
      </header>
      {refusal.value && <Faults faults={[{ reason: refusal.value }]} />}
      <OwnFaults bench={bench} path={path} />
      <div class="entries">
        {like && <Field bench={bench} path={[...path, 'name']} label="Name" holds="name" standard={name} />}
        {figures.map((line) => (
          <FigureField key={line.label} bench={bench} line={line} />
        ))}
      </div>
    </article>
  );
}
