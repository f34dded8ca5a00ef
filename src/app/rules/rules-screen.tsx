import '../styles/rules.css';
import type { ReadonlySignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { anchorOf, type Manual } from '../../engine/manual';
import { loadManual } from '../../library';
import { addressOf, HOME, routeOf } from '../route';
import { BlockView } from './blocks';

interface Props {
  readonly manual: Manual;
  readonly address: ReadonlySignal<string>;
  /** The screen that the reader came from. */
  readonly back: string;
}

function RulesScreen({ manual: { title, preface, chapters }, address, back }: Props) {
  const wanted = routeOf(address.value)?.id ?? '';
  useEffect(() => (document.getElementById(wanted) ?? document.body).scrollIntoView(), [wanted]);
  return (
    <div class="manual">
      <nav aria-label="Contents">
        <a class="button" href={back}>
          ← {routeOf(back) ? 'Back to the battle' : 'Home'}
        </a>
        <ol>
          {chapters.map((chapter) => (
            <li>
              <a href={addressOf('rules', anchorOf(chapter))} aria-current={anchorOf(chapter) === wanted}>
                {chapter.title}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <main>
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
  <RulesScreen manual={await loadManual()} address={address} back={back} />
);
