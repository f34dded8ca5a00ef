// Every army there is: the player's own, and those that ship.

import type { ComponentChildren } from 'preact';
import { hasParties } from '../../library/rulesets';
import { SHELVES, type Shelved } from '../keeping/shelf';
import { notice } from '../lists/notice';
import { copyName, savedFor } from '../lists/saved';
import { importFiles, SavedTile } from '../lists/saved-tile';
import { FileButton } from '../parts/file-button';
import { addressOf, HOME } from '../route';
import { messageOf } from '../words';
import { listOf, recordFor, type Arsenal, type List } from './armoury';
import { Legality, Portrait, summaryOf } from './marks';
import { PlayButtons } from './play';

const MOST_PORTRAITS = 6;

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
    SHELVES.army.add(recordFor(listOf(armoury, armoury.kit.renamed(army, copyName(sheet.name)))));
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

export function ShelfPage({ arsenal }: { arsenal: Arsenal }) {
  const saved = savedFor((game) => !hasParties(game));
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
            <SavedTile key={each.id} saved={each} read={() => listIn(arsenal, each)}>
              {(list, deleteButton) => (
                <Tile arsenal={arsenal} id={each.id} list={list}>
                  {deleteButton}
                </Tile>
              )}
            </SavedTile>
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
