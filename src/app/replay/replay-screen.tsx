import { useEffect } from 'preact/hooks';
import { AnalysisPanel, ChanceGraph } from '../analysis/analysis-panel';
import type { SavedBattle } from '../keeping/saving';
import { KeepingPanel } from '../sharing/keeping-panel';
import { SafetyNet } from '../stage/safety-net';
import { Stage } from '../stage/stage';
import { firstViewer } from './first-viewer';
import { offerReasons } from './reasons';
import { Theatre } from './theatre';
import { Viewing } from './viewing';

function ReplayScreen({ viewing, saved, plays }: { viewing: Viewing; saved: SavedBattle; plays: boolean }) {
  useEffect(() => offerReasons(viewing, saved.notes), []);
  return (
    <SafetyNet stage={viewing.stage}>
      <Theatre
        viewing={viewing}
        plays={plays}
        graph={<ChanceGraph watched={viewing} />}
        panels={{
          Analysis: <AnalysisPanel watched={viewing} saved={saved} />,
          'Notes & share': <KeepingPanel watched={viewing} saved={saved} />,
        }}
      />
    </SafetyNet>
  );
}

/** It plays from the beginning, or is paused at `moment`. */
export function screenFor(saved: SavedBattle, moment?: number) {
  const { game, record } = saved;
  const viewing = new Viewing(new Stage(game, record), firstViewer(record), moment);
  return <ReplayScreen viewing={viewing} saved={saved} plays={moment === undefined} />;
}
