import { useSignal } from '@preact/signals';
import { useId } from 'preact/hooks';
import { ORIGINS } from '../../engine/figure';
import type { EntrySheet, SectionSheet } from '../../engine/workshop';
import { isUnder } from '../../library/drafts/paths';
import { essenceOf } from '../../library/names';
import { OriginMark } from '../parts/origin-mark';
import type { Bench } from './bench';
import { EntryCard } from './entry-card';
import { Faults } from './faults';
import { Choice } from './fields';
import { invent } from './inventing';

function Invention({ bench, section }: { bench: Bench; section: SectionSheet }) {
  const nameId = useId();
  const name = useSignal('');
  const chosen = useSignal('');
  const refusal = useSignal<string | undefined>(undefined);
  const like = (section.entries.find(({ id }) => id === chosen.value) ?? section.entries[0]!).id;
  const title = `Invent new ${section.name.toLowerCase()}`;
  return (
    <form
      class="addition"
      aria-label={title}
      onSubmit={(event) => {
        event.preventDefault();
        refusal.value = invent(bench, section, like, name.value);
        if (!refusal.value) name.value = '';
      }}
    >
      <h3>{title}</h3>
      <div class="entries">
        <div class="labelled" data-holds="name">
          <label for={nameId}>Its name</label>
          <input
            id={nameId}
            autocomplete="off"
            value={name.value}
            onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          />
        </div>
        <Choice
          label="It is like"
          value={like}
          options={section.entries}
          choose={(id) => (chosen.value = id)}
        />
      </div>
      {refusal.value && <Faults faults={[{ reason: refusal.value }]} />}
      <div class="row">
        <button>Invent</button>
        <small>It takes that one’s figures, special rules and picture.</small>
      </div>
    </form>
  );
}

/** The figures for which each word is found in their own wording or in their entry's name. */
function matching({ name, figures }: EntrySheet, query: string) {
  const words = query.split(/\s+/).map(essenceOf);
  return figures.filter(({ label, about, path }) =>
    words.every((word) => essenceOf(`${name}/${label}/${about}/${path.at(-1)}`).includes(word)),
  );
}

const CHANGED = 'changed';

export function FiguresPage({ bench }: { bench: Bench }) {
  const { sections } = bench.review.rulebook;
  const asked = bench.selected.peek();
  const first = sections.find(({ entries }) => asked && entries.some(({ path }) => isUnder(asked, path)));
  const shelf = useSignal((first ?? sections[0]!).id);
  const query = useSignal('');
  const searching = query.value.trim() !== '';
  const isChanged = ({ path }: EntrySheet) => bench.valueAt(path) !== undefined;
  const changes = sections.flatMap(({ entries }) => entries.filter(isChanged)).length;

  const shown = sections.flatMap((section) => {
    const whole = !searching && section.id === shelf.value;
    const cards = section.entries
      .filter((entry) => whole || searching || (shelf.value === CHANGED && isChanged(entry)))
      .toSorted((a, b) => Number(b.like !== null) - Number(a.like !== null))
      .map((entry) => ({ entry, figures: matching(entry, query.value) }))
      .filter(({ figures }) => !searching || figures.length > 0);
    return cards.length > 0 ? [{ section, cards, whole }] : [];
  });

  return (
    <div class="form-page">
      <div class="row shelves" role="group" aria-label="Show">
        <input
          aria-label="Search the figures"
          placeholder="Search: trooper hp, range…"
          value={query.value}
          onInput={({ currentTarget }) => (query.value = currentTarget.value)}
        />
        {[...sections, { id: CHANGED, name: `Changed (${changes})` }].map(({ id, name }) => (
          <button
            aria-pressed={!searching && shelf.value === id}
            onClick={() => {
              shelf.value = id;
              query.value = '';
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <p class="row aside">
        Where a figure comes from:
        {ORIGINS.map((origin) => (
          <span>
            <OriginMark origin={origin} /> {origin === 'custom' ? 'yours' : origin}
          </span>
        ))}
      </p>
      {shown.length === 0 && <p>{searching ? 'No figure matches that.' : 'Every figure is as it ships.'}</p>}
      {shown.map(({ section, cards, whole }) => (
        <section key={section.id}>
          <h2>{section.name}</h2>
          <div class="cards" data-single={section.entries.length === 1}>
            {whole && section.inventions && <Invention bench={bench} section={section} />}
            {cards.map(({ entry, figures }) => (
              <EntryCard key={entry.id} bench={bench} entry={entry} figures={figures} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
