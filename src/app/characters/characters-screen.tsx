// The character maker: a game's parties, or the one that the address names.

import '../styles/masthead.css';
import '../styles/armies.css';
import '../styles/characters.css';
import '../styles/character-form.css';
import '../styles/character-sheet.css';
import { useSignalEffect, type ReadonlySignal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { rulesFor } from '../../library/load';
import { presetNames } from '../../library/presets';
import { notice, NoticeBar } from '../lists/notice';
import { importFiles } from '../lists/saved-tile';
import { SHELVES } from '../keeping/shelf';
import { useFileDrop } from '../parts/file-drop';
import { makerAddressOf, routeOf } from '../route';
import { rulesInForce } from '../keeping/rules-in-force';
import { PartyDesk } from './desk';
import { CHARACTER_GAMES } from '../character-games';
import { CharacterGame } from './character-game';
import { PartyPage, recruit } from './party-page';
import { ShelfPage } from './shelf-page';

/** The desk, or why there is none. */
function deskAt(game: CharacterGame, id: string): PartyDesk | string {
  const saved = SHELVES.army.find(id);
  const party = saved
    ? game.partyIn(saved)
    : presetNames('army', game.ruleset).includes(id)
      ? game.read(id)
      : 'This browser keeps no party at this address. To pass one on, export it.';
  return typeof party === 'string'
    ? party
    : new PartyDesk(game, party, { id, record: saved?.record ?? null });
}

function OpenParty({ desk, address }: { desk: PartyDesk; address: ReadonlySignal<string> }) {
  // A party that has been saved under a new id takes its address with it.
  useSignalEffect(() => {
    const home = makerAddressOf(desk.game.ruleset, desk.home.value.id);
    if (home !== address.peek()) location.replace(home);
  });
  return <PartyPage desk={desk} />;
}

function CharactersScreen({ game, address }: { game: CharacterGame; address: ReadonlySignal<string> }) {
  const id = routeOf(address.value)?.part ?? '';
  const last = useRef<PartyDesk | null>(null);
  const opened = useMemo(
    () => (last.current?.home.peek().id === id ? last.current : id && deskAt(game, id)),
    [id],
  );
  const desk = (last.current = opened instanceof PartyDesk ? opened : null);
  const drop = useFileDrop((files) => (desk ? recruit(desk, files) : void importFiles(files)));
  const rules = rulesFor(game.ruleset, rulesInForce.value);
  useEffect(() => {
    scrollTo(0, 0);
    return () => void (notice.value = null);
  }, [opened]);

  return (
    <div class="army-screen" {...drop}>
      {rules && (
        <p class="notice in-force">Characters are made and played by your own rules: {rules.name}.</p>
      )}
      {!id && <ShelfPage game={game} />}
      {desk && <OpenParty key={desk} desk={desk} address={address} />}
      {id && typeof opened === 'string' && (
        <main class="trouble">
          <h2>This party cannot be opened</h2>
          <p role="alert">{opened}</p>
          <a class="button" href={makerAddressOf(game.ruleset)}>
            All parties
          </a>
        </main>
      )}
      <NoticeBar />
    </div>
  );
}

export async function charactersScreen(address: ReadonlySignal<string>) {
  const wanted = routeOf(address.value)?.id;
  const game = await CharacterGame.load(CHARACTER_GAMES.find((id) => id === wanted) ?? CHARACTER_GAMES[0]!);
  return <CharactersScreen game={game} address={address} />;
}
