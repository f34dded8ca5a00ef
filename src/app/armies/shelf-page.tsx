// Every army there is: the player's own, and those that ship.

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { decodeFile } from '../../library';
import { checkSize, LARGEST_YAML } from '../../library/text-file';
import { downloadText, slugOf } from '../download';
import { FileButton } from '../parts/file-button';
import { addressOf, HOME } from '../route';
import { messageOf } from '../words';
import { fileOf, listOf, type Arsenal, type List } from './armoury';
import { download, keepNew, recordFor } from './keeping';
import { Legality, Portrait, summaryOf, Unsaved } from './marks';
import { notice } from './notice';
import { PlayButtons } from './play';
import { discard, isUnsaved, put, shelved, type Shelved } from './shelf';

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
    keepNew(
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
      {isUnsaved(id) && <Unsaved download={() => download(fileOf(list))} />}
    </li>
  );
}

/** The list, or why it cannot be had. */
export function listIn(arsenal: Arsenal, { army }: Shelved): List | string {
  try {
    return army ? arsenal.read(army) : 'This army’s record is damaged, or is from a newer Hivefront.';
  } catch (error) {
    return messageOf(error);
  }
}

function SavedTile({ arsenal, saved }: { arsenal: Arsenal; saved: Shelved }) {
  const { id, record, army } = saved;
  const list = useMemo(() => listIn(arsenal, saved), [record]);
  const name = army?.name ?? 'An unreadable army';
  const remove = () => {
    discard(id);
    const undo = () => {
      if (put(id, record) === 'overtaken') keepNew(record);
    };
    notice.value = { text: `${name} has been deleted.`, undo };
  };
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
  const rescue = () =>
    downloadText(`${slugOf(name)}.${army ? 'yaml' : 'txt'}`, army?.text ?? record, 'text/plain');
  return (
    <li class="army-tile" aria-label={name}>
      <h3>{name}</h3>
      <p class="problem">{list}</p>
      <div class="row">
        <button onClick={rescue}>Download</button>
        {deleteButton}
      </div>
    </li>
  );
}

/** Each good file is kept as it was written. One that comes alone is opened. */
export async function importFiles(arsenal: Arsenal, files: readonly File[]): Promise<void> {
  const [ids, lines]: [string[], string[]] = [[], []];
  for (const file of files) {
    try {
      checkSize(file.name, file.size, LARGEST_YAML);
      const given = decodeFile(file.name, await file.arrayBuffer());
      ids.push(keepNew(recordFor(arsenal.read(given), given)));
      lines.push(`${file.name} is now among your armies.`);
    } catch (error) {
      lines.push(messageOf(error));
    }
  }
  if (files.length === 1 && ids[0]) location.hash = addressOf('armies', ids[0]);
  else notice.value = { text: lines.join('\n'), bad: ids.length < files.length };
}

export function ShelfPage({ arsenal }: { arsenal: Arsenal }) {
  const saved = useSignal(shelved());
  const refresh = () => void (saved.value = shelved());
  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  // Whatever changes the shelf in this tab also puts up a notice, or takes one down.
  useEffect(refresh, [notice.value]);
  const begin = (list: List) => (location.hash = addressOf('armies', keepNew(recordFor(list))));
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
          <FileButton label="Import…" open={(file) => void importFiles(arsenal, [file])} />
        </div>
      </header>
      <main class="army-shelf">
        <h2>Your armies</h2>
        {saved.value.length === 0 && (
          <p class="briefing">
            None yet. Begin a new one, change a shipped one to make it yours, or drop army files on this page.
          </p>
        )}
        <ul aria-label="Your armies">
          {saved.value.map((each) => (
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
