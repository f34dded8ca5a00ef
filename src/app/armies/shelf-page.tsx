// Every army there is: the player's own, and those that ship.

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { SHELVES, type Shelved } from '../keeping/shelf';
import { openFiles } from '../opening';
import { FileButton } from '../parts/file-button';
import { addressOf, HOME } from '../route';
import { messageOf } from '../words';
import { listOf, type Arsenal, type List } from './armoury';
import { recordFor } from './keeping';
import { Legality, Portrait, summaryOf } from './marks';
import { notice } from './notice';
import { PlayButtons } from './play';

const MOST_PORTRAITS = 6;

/** Leaves room in a name for what marks a copy. */
const LONGEST_STEM = 90;

interface TileProps {
  readonly arsenal: Arsenal;
  readonly id: string;
  readonly list: List;
  readonly children?: ComponentChildren;
}

function Tile({ arsenal, id, list, children }: TileProps) {
  const { armoury, army, sheet } = list;
  const arts = new Set(sheet.parts.flatMap(({ carded }) => carded.flatMap(({ art }) => art ?? [])));
  const duplicate = () => {
    SHELVES.army.add(
      recordFor(listOf(armoury, armoury.kit.renamed(army, `${sheet.name.slice(0, LONGEST_STEM)} (copy)`))),
    );
    notice.value = { text: `A copy of ${sheet.name} is now first among your armies.` };
  };
  return (
    <li class="army-tile" aria-label={sheet.name}>
      <a href={addressOf('armies', id)}>
        <h3>{sheet.name}</h3>
        <Legality sheet={sheet} />
        <small>{summaryOf(sheet)}</small>
        <span class="faces">
          {[...arts].slice(0, MOST_PORTRAITS).map((art) => (
            <Portrait art={art} faction={sheet.faction} />
          ))}
        </span>
      </a>
      <div class="row">
        <PlayButtons arsenal={arsenal} list={list} />
        <button onClick={duplicate}>Duplicate</button>
        {children}
      </div>
    </li>
  );
}

/** The list, or why it cannot be had. */
export function listIn(arsenal: Arsenal, { kept }: Shelved): List | string {
  try {
    return kept ? arsenal.read(kept) : 'This army’s record is damaged, or is from a newer Hivefront.';
  } catch (error) {
    return messageOf(error);
  }
}

function SavedTile({ arsenal, saved }: { arsenal: Arsenal; saved: Shelved }) {
  const { id, record, kept } = saved;
  const list = useMemo(() => listIn(arsenal, saved), [record]);
  const name = kept?.name ?? 'An unreadable army';
  const remove = () => (notice.value = { text: `${name} has been deleted.`, undo: SHELVES.army.discard(id) });
  const deleteButton = (
    <button class="drastic" onClick={remove}>
      Delete
    </button>
  );
  if (typeof list !== 'string')
    return (
      <Tile arsenal={arsenal} id={id} list={list}>
        {deleteButton}
      </Tile>
    );
  return (
    <li class="army-tile" aria-label={name}>
      <h3>{name}</h3>
      <p class="problem">{list}</p>
      <div class="row">
        <button onClick={() => SHELVES.army.download(record)}>Download</button>
        {deleteButton}
      </div>
    </li>
  );
}

export async function importFiles(files: readonly File[]): Promise<void> {
  const outcome = await openFiles(files, { kinds: ['army'] });
  if (outcome) notice.value = outcome;
}

export function ShelfPage({ arsenal }: { arsenal: Arsenal }) {
  const saved = SHELVES.army.all();
  const begin = (list: List) => (location.hash = addressOf('armies', SHELVES.army.add(recordFor(list))));
  return (
    <>
      <header class="masthead">
        <a class="button" href={HOME}>
          Home
        </a>
        <h1>Armies</h1>
        <div class="row">
          {arsenal.armouries.flatMap((armoury) =>
            armoury.builder.factions.map(({ id, name }) => (
              <button class="primary" onClick={() => begin(listOf(armoury, armoury.builder.blank(id)))}>
                New {name}
              </button>
            )),
          )}
          <FileButton label="Import…" multiple open={(...files) => void importFiles(files)} />
        </div>
      </header>
      <main class="army-shelf">
        <h2>Your armies</h2>
        {saved.length === 0 && (
          <p class="briefing">
            None yet. Begin a new one, change a shipped one to make it yours, or drop army files on this page.
          </p>
        )}
        <ul aria-label="Your armies">
          {saved.map((each) => (
            <SavedTile key={each.id} arsenal={arsenal} saved={each} />
          ))}
        </ul>
        <h2>Shipped armies</h2>
        <ul aria-label="Shipped armies">
          {[...arsenal.shipped].map(([id, list]) => (
            <Tile arsenal={arsenal} id={id} list={list} />
          ))}
        </ul>
      </main>
    </>
  );
}
