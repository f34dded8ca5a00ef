import '../styles/rules.css';
import type { ReadonlySignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { anchorOf, type Manual } from '../../engine/manual';
import { loadManual } from '../../library';
import { RULESET_IDS } from '../../library/rulesets';
import { GameTabs } from '../parts/game-tabs';
import { HOME, manualAt, routeOf, rulesAddressOf } from '../route';
import { BlockView } from './blocks';

interface Props {
  readonly manual: Manual;
  readonly address: ReadonlySignal<string>;
  /** The screen that the reader came from. */
  readonly back: string;
}

const placeIn = (address: string) => manualAt(routeOf(address) ?? { screen: 'rules', id: '' });

function wayBack(address: string): string {
  const screen = routeOf(address)?.screen;
  return !screen ? 'Home' : screen === 'battle' || screen === 'replay' ? 'Back to the battle' : 'Back';
}

function RulesScreen({ manual: { title, preface, chapters }, address, back }: Props) {
  const { game, chapter: wanted } = placeIn(address.value);
  useEffect(() => (document.getElementById(wanted) ?? document.body).scrollIntoView(), [wanted]);
  return (
    <div class="manual">
      <nav aria-label="Contents">
        <a class="button" href={back}>
          ← {wayBack(back)}
        </a>
        <ol>
          {chapters.map((chapter) => (
            <li>
              <a href={rulesAddressOf(game, anchorOf(chapter))} aria-current={anchorOf(chapter) === wanted}>
                {chapter.title}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <main>
        <GameTabs games={RULESET_IDS} current={game} addressOf={rulesAddressOf} />
        <h1>{title}</h1>
        {preface.map(BlockView)}
        {chapters.map((chapter) => (
          <>
            <h2 id={anchorOf(chapter)}>{chapter.title}</h2>
            {chapter.blocks.map(BlockView)}
          </>
        ))}
      </main>
    </div>
  );
}

export const rulesScreen = async (address: Props['address'], back = HOME) => (
  <RulesScreen manual={await loadManual(placeIn(address.value).game)} address={address} back={back} />
);
