// The frame of a battle or a replay: the track above, the board, and the panels beside it.

import '../styles/screen.css';
import '../styles/panels.css';
import '../styles/orders.css';
import type { ComponentChildren } from 'preact';
import { HOME, rulesAddressOf } from '../route';
import { verdictOf } from '../words';
import { BoardView, type Hands } from './board-view';
import { Roster } from './roster';
import type { Stage } from './stage';
import { Strength, Track } from './track';

export interface FrameProps {
  readonly stage: Stage;
  /** The page is on its own, with no other screen to link to. */
  readonly alone?: boolean;
  readonly hands?: () => Partial<Hands> | null;
  /** Shown over the board, under it, and beside it. */
  readonly over?: ComponentChildren;
  readonly under: ComponentChildren;
  readonly children: ComponentChildren;
}

function Verdict({ stage }: { stage: Stage }) {
  const { outcome, sides } = stage.scene.value;
  return (
    outcome && (
      <p class="verdict" data-side={outcome.winner}>
        {verdictOf(outcome, sides)}
      </p>
    )
  );
}

export const Frame = ({ stage, alone, hands, over, under, children }: FrameProps) => (
  <div
    class={stage.ofCharacters ? 'screen encounter' : 'screen'}
    style={{ '--depth': stage.record.scene.depth / stage.record.scene.width }}
  >
    <header>
      <a class="wordmark" {...(!alone && { href: HOME, title: 'Home. The battle is kept.' })}>
        Hivefront
      </a>
      <Strength stage={stage} side={0} />
      <Track stage={stage} />
      <Strength stage={stage} side={1} />
      {!alone && (
        <a class="to-rules" href={rulesAddressOf(stage.record.ruleset)} title="The battle is kept.">
          Rules
        </a>
      )}
    </header>
    <main>
      <BoardView stage={stage} hands={hands}>
        <Roster stage={stage} />
        <Verdict stage={stage} />
        {over}
      </BoardView>
      {under}
    </main>
    <aside class="scrolls">{children}</aside>
  </div>
);
