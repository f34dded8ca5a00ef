import { untracked } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { SIDES } from '../../core/side';
import { PERSON } from '../../engine/record';
import { AnalysisPanel, ChanceGraph } from '../analysis/analysis-panel';
import { Thinker } from '../bots/thinker';
import { explainReplay } from '../bots/why';
import { DownloadButton } from '../parts/download-button';
import { SideMark } from '../parts/side-mark';
import { SmallPrint } from '../parts/small-print';
import { KeepingPanel } from '../sharing/keeping-panel';
import { useFollower, useKeys } from '../stage/hooks';
import { Screen } from '../stage/screen';
import { Stage } from '../stage/stage';
import type { SavedBattle } from '../storage';
import { Viewing } from './viewing';

const ICONS = {
  'Step back': 'M3 3h2v10H3zM13 3v10L5 8z',
  Play: 'M4 2l10 6-10 6z',
  Pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  'Step forward': 'M11 3h2v10h-2zM3 3v10l8-5z',
};

function Transport({ viewing }: { viewing: Viewing }) {
  const { at, last, playing } = viewing;
  const control = (label: keyof typeof ICONS, act: () => void) => (
    <button aria-label={label} title={label} onClick={act}>
      <svg viewBox="0 0 16 16" width={16} height={16} fill="currentColor">
        <path d={ICONS[label]} />
      </svg>
    </button>
  );
  return (
    <div class="row transport">
      {control('Step back', () => viewing.stepBack())}
      {control(playing.value ? 'Pause' : 'Play', () => viewing.toggle())}
      {control('Step forward', () => viewing.stepOn())}
      <input
        type="range"
        aria-label="Moment"
        max={last}
        value={at.value}
        onInput={({ currentTarget }) => viewing.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function ReplayScreen({
  stage,
  viewing,
  saved,
  moment,
}: {
  stage: Stage;
  viewing: Viewing;
  saved: SavedBattle;
  moment?: number;
}) {
  const { record } = stage;
  const { scene, players } = record;
  useEffect(() => () => viewing.close(), [viewing]);
  useEffect(() => explainReplay(stage, new Thinker(), saved.notes), []);
  useFollower(
    () =>
      void (
        stage.board.value && untracked(() => (moment === undefined ? viewing.toggle() : viewing.goTo(moment)))
      ),
  );
  useKeys({
    ' ': () => viewing.toggle(),
    ArrowLeft: () => viewing.stepBack(),
    ArrowRight: () => viewing.stepOn(),
    Home: () => viewing.seek(0),
    End: () => viewing.seek(viewing.last),
  });
  return (
    <Screen
      stage={stage}
      under={
        <>
          <ChanceGraph watched={viewing} saved={saved} />
          <Transport viewing={viewing} />
        </>
      }
    >
      <section class="orders replay" aria-label="Replay">
        <h2>Replay: {scene.title}</h2>
        <p>Nothing is hidden: both sides’ secrets are shown.</p>
        <ul>
          {SIDES.map((side) => (
            <li>
              <SideMark side={side} /> <strong>{scene.sides[side].name}</strong>, played by{' '}
              {players[side] === PERSON ? 'a person' : `the ${players[side]} bot`}
            </li>
          ))}
        </ul>
        <p class="aside shortcuts">
          <kbd>Space</kbd> plays or pauses, <kbd>←</kbd> <kbd>→</kbd> step, and <kbd>Home</kbd> <kbd>End</kbd>{' '}
          jump.
        </p>
        <div class="row">
          <DownloadButton record={record} />
        </div>
        <SmallPrint record={record} />
      </section>
      <AnalysisPanel watched={viewing} saved={saved} />
      <KeepingPanel watched={viewing} saved={saved} />
    </Screen>
  );
}

export function screenFor(saved: SavedBattle, moment?: number) {
  const stage = new Stage(saved.game, saved.record);
  return <ReplayScreen stage={stage} viewing={new Viewing(stage)} saved={saved} moment={moment} />;
}
