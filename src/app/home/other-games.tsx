// The games of characters, below the main game's scenarios. Their tables are fetched once they come into view.

import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { shelfOf, type RulesetId } from '../../library/rulesets';
import { CHARACTER_GAMES } from '../character-games';
import { Loaded } from '../parts/loaded';
import { makerAddressOf, rulesAddressOf } from '../route';
import { Tile } from './tile';

type Choose = (scenario: { given: string }) => void;

async function tilesOf(game: RulesetId, choose: Choose) {
  const { tiles } = await import('./other-tiles');
  return tiles
    .filter(({ ruleset }) => ruleset === game)
    .map((tile) => <Tile key={tile.name} {...tile} open={() => choose({ given: tile.name })} />);
}

export function OtherGames({ choose }: { choose: Choose }) {
  const games = useRef<HTMLDivElement>(null);
  const seen = useSignal(false);
  useEffect(() => {
    const watch = new IntersectionObserver((entries) => {
      seen.value ||= entries.some(({ isIntersecting }) => isIntersecting);
    });
    watch.observe(games.current!);
    return () => watch.disconnect();
  }, []);
  return (
    <>
      <h2>More games on the same table</h2>
      <p>
        Small role-playing games of bugs and beasts. Make characters, try an encounter before game night, and
        learn whether it will kill the party.
      </p>
      <div class="other-games" ref={games}>
        {CHARACTER_GAMES.map((game) => {
          const { title } = shelfOf(game);
          return (
            <section aria-label={title}>
              <header class="row">
                <h3>{title}</h3>
                <a class="button primary" href={makerAddressOf(game)}>
                  Make characters
                </a>
                <a class="button" href={rulesAddressOf(game)}>
                  How to play
                </a>
              </header>
              <ul class="gallery">{seen.value && <Loaded load={() => tilesOf(game, choose)} />}</ul>
            </section>
          );
        })}
      </div>
    </>
  );
}
