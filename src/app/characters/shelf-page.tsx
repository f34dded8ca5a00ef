// A game's parties: the player's own, and those that ship.

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { sumBy } from '../../core/sums';
import { counted } from '../../core/words';
import type { Company } from '../../engine/maker';
import { presetNames } from '../../library/presets';
import { Portrait, Standing } from '../armies/marks';
import { CHARACTER_GAMES } from '../character-games';
import { SHELVES } from '../keeping/shelf';
import { notice } from '../lists/notice';
import { copyName, savedFor } from '../lists/saved';
import { importFiles, SavedTile } from '../lists/saved-tile';
import { FileButton } from '../parts/file-button';
import { GameTabs } from '../parts/game-tabs';
import { HOME, makerAddressOf, rulesAddressOf } from '../route';
import type { CharacterGame } from './character-game';
import { freshDice } from './desk';

const MOST_PORTRAITS = 7;

interface TileProps {
  readonly game: CharacterGame;
  readonly id: string;
  readonly party: Company;
  readonly children?: ComponentChildren;
}

function Tile({ game, id, party, children }: TileProps) {
  const { name, members } = party;
  const heads = sumBy(members, ({ count }) => count);
  const duplicate = () => {
    SHELVES.army.add(game.recordFor({ ...party, name: copyName(name) }));
    notice.value = { text: `A copy of ${name} is now first among your parties.` };
  };
  return (
    <li class="army-tile" aria-label={name}>
      <a href={makerAddressOf(game.ruleset, id)}>
        <h3>{name}</h3>
        <Standing problems={game.kit.problemsOf(party, game.setup)} />
        <small>
          {counted(heads, 'member')}: {members.map((member) => game.nameOf(member)).join(', ')}
        </small>
        <span class="faces">
          {members.slice(0, MOST_PORTRAITS).map((member) => (
            <Portrait art={game.sheetOf(member).art} faction={game.ruleset} />
          ))}
        </span>
      </a>
      <div class="row">
        <button onClick={duplicate}>Duplicate</button>
        {children}
      </div>
    </li>
  );
}

export function ShelfPage({ game }: { game: CharacterGame }) {
  const { ruleset, maker, setup } = game;
  const saved = savedFor((id) => id === ruleset);
  const shipped = useMemo(
    () => presetNames('army', ruleset).map((id) => ({ id, party: game.read(id) })),
    [game],
  );
  const begin = () => {
    const party = { name: 'New party', members: [maker.rolled(setup, freshDice())] };
    location.hash = makerAddressOf(ruleset, SHELVES.army.add(game.recordFor(party)));
  };
  return (
    <>
      <header class="masthead">
        <a class="button" href={HOME}>
          Home
        </a>
        <h1>Characters</h1>
        <div class="row">
          <button class="primary" onClick={begin}>
            New party
          </button>
          <FileButton label="Import…" multiple open={(...files) => void importFiles(files)} />
          <a class="button" href={rulesAddressOf(ruleset)}>
            Rules
          </a>
        </div>
      </header>
      <main class="army-shelf">
        <GameTabs games={CHARACTER_GAMES} current={ruleset} addressOf={makerAddressOf} />
        <h2>Your parties</h2>
        {saved.length === 0 && (
          <p class="briefing">
            None yet. Begin a new one, change a shipped one to make it yours, or drop party files on this
            page.
          </p>
        )}
        <ul aria-label="Your parties">
          {saved.map((each) => (
            <SavedTile key={each.id} saved={each} read={() => game.partyIn(each)}>
              {(party, deleteButton) => (
                <Tile game={game} id={each.id} party={party}>
                  {deleteButton}
                </Tile>
              )}
            </SavedTile>
          ))}
        </ul>
        <h2>Shipped parties and foes</h2>
        <ul aria-label="Shipped parties">
          {shipped.map((each) => (
            <Tile key={each.id} game={game} {...each} />
          ))}
        </ul>
      </main>
    </>
  );
}
