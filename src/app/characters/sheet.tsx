// A character's sheet.

import type { ComponentChildren } from 'preact';
import type { Named } from '../../engine/maker';
import { Portrait, Problems } from '../armies/marks';
import { OriginKey, Section } from '../stage/card-panel';
import type { CharacterGame } from './character-game';

interface Props {
  readonly game: CharacterGame;
  readonly character: Named;
  readonly children?: ComponentChildren;
}

export function Sheet({ game, character, children }: Props) {
  const { kind, art, card, problems } = game.sheetOf(character);
  return (
    <article class="sheet" aria-label={`Sheet of ${game.nameOf(character)}`}>
      <header>
        <Portrait art={art} faction={game.ruleset} />
        <div>
          <h3>
            {game.nameOf(character)}
            {character.count > 1 && ` ×${character.count}`}
          </h3>
          <small>{character.name ? `${kind} · ${game.title}` : game.title}</small>
        </div>
      </header>
      <Problems problems={problems} />
      {children}
      {card.map(Section)}
      <OriginKey card={card} />
    </article>
  );
}
