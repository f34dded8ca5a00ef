// The frame of a battle or a replay: the track above, the board, and the panels beside it.

import '../styles/screen.css';
import '../styles/panels.css';
import type { ComponentChildren } from 'preact';
import { DownloadButton } from '../parts/download-button';
import { Trouble } from '../parts/trouble';
import { HOME, RULES } from '../route';
import { storageFailed } from '../storage';
import { messageOf, verdictOf } from '../words';
import { BoardView, type Hands } from './board-view';
import { Briefing } from './briefing';
import { CardPanel } from './card-panel';
import { useFault } from './hooks';
import { LogPanel } from './log-panel';
import { Roster } from './roster';
import type { Stage } from './stage';
import { Strength, Track } from './track';
import { ViewControls } from './view-controls';

interface Props {
  readonly stage: Stage;
  /** The briefing lies open. */
  readonly briefs?: boolean;
  readonly hands?: () => Partial<Hands> | null;
  /** Shown over the board, and in the strip under it. */
  readonly over?: ComponentChildren;
  readonly under: ComponentChildren;
  /** The first panel. */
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

export function Screen({ stage, briefs = false, hands, over, under, children }: Props) {
  const fault = useFault();
  if (fault !== undefined) {
    return (
      <Trouble message={`${messageOf(fault)} The battle can be downloaded as it stood.`}>
        <DownloadButton record={stage.record} />
      </Trouble>
    );
  }
  return (
    <div class="screen">
      <header>
        <a class="wordmark" href={HOME} title="Home. The battle is kept.">
          Hivefront
        </a>
        <Strength stage={stage} side={0} />
        <Track stage={stage} />
        <Strength stage={stage} side={1} />
        <a class="to-rules" href={RULES} title="The battle is kept.">
          Rules
        </a>
      </header>
      <main>
        <BoardView stage={stage} hands={hands}>
          <Roster stage={stage} />
          <Verdict stage={stage} />
          {over}
        </BoardView>
        <div class="strip">
          {under}
          <ViewControls stage={stage} />
        </div>
      </main>
      <aside>
        {storageFailed.value && (
          <p class="problem" role="alert">
            This browser would not save the battle, so a reload will lose it.{' '}
            <DownloadButton record={stage.record} />
          </p>
        )}
        <div class="panels">
          {children}
          <Briefing scene={stage.record.scene} open={briefs} />
          <CardPanel stage={stage} />
        </div>
        <LogPanel stage={stage} />
      </aside>
    </div>
  );
}
