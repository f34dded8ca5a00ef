// The viewer, whether in the app or on a page of its own. It needs no storage and no worker.

import '../styles/aids.css';
import '../styles/replay.css';
import '../styles/replay-narrow.css';
import { untracked, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { titleOf } from '../../replay/battle-file';
import { SmallPrint } from '../parts/small-print';
import { CardPanel } from '../stage/card-panel';
import { Frame } from '../stage/frame';
import { useFollower } from '../parts/hooks';
import { following } from '../stage/preferences';
import { ToolButton } from '../stage/tool-button';
import { ViewControls } from '../stage/view-controls';
import { About } from './about';
import { Chronicle } from './chronicle';
import { useLooseFocus } from './loose-focus';
import { UnitPicker, ViewerPicker } from './pickers';
import { rehearse } from './rehearse';
import { Scrubber } from './scrubber';
import { useShortcuts } from './shortcuts';
import { Spotlight } from './spotlight';
import { Tabs, type Panels } from './tabs';
import { Transport } from './transport';
import type { Viewing } from './viewing';

interface Props {
  readonly viewing: Viewing;
  /** It plays as soon as there is a board. */
  readonly plays: boolean;
  readonly alone?: boolean;
  /** Lies on the timeline, and is as wide. */
  readonly graph?: ComponentChildren;
  readonly panels?: Panels;
}

function Tools({ spotlight }: { spotlight: Spotlight }) {
  const ruler = spotlight.ruler.value;
  return (
    <>
      <div class="board-tools" role="group" aria-label="Tools">
        <ToolButton
          label="Follow"
          title="The camera follows the action (C)"
          pressed={following.value}
          act={() => (following.value = !following.value)}
        />
        <ToolButton
          label="Ruler"
          title="Measure anything (R)"
          pressed={ruler !== null}
          act={() => spotlight.toggleRuler()}
        />
      </div>
      {ruler && (
        <p class="ruling" aria-live="polite">
          {ruler.remark?.headline ?? ruler.hint}
        </p>
      )}
    </>
  );
}

export function Theatre({ viewing, plays, alone, graph, panels }: Props) {
  const { stage } = viewing;
  const spotlight = useMemo(() => new Spotlight(viewing), [viewing]);
  const tab = useSignal('Log');
  const looseFocus = useLooseFocus();
  useShortcuts(viewing, spotlight, () => (tab.value = 'About'));
  useEffect(() => () => viewing.close(), [viewing]);
  useFollower(() => {
    if (!stage.board.value) return;
    untracked(() => (plays && viewing.heading.value === 0 ? void viewing.play() : viewing.refresh()));
  });
  useFollower(() => rehearse(viewing));
  useFollower(() => void (stage.guides.value = spotlight.overlay));
  useFollower(() => {
    const board = stage.board.value;
    if (!following.value) return board?.fit();
    void viewing.action.value;
    board?.follow(untracked(() => spotlight.groundOfAction()));
  });

  const log = (
    <>
      <UnitPicker viewing={viewing} spotlight={spotlight} />
      <Chronicle viewing={viewing} spotlight={spotlight} />
      <CardPanel stage={stage} subject={() => spotlight.subject} />
    </>
  );
  return (
    <div class="theatre" {...looseFocus}>
      <Frame
        stage={stage}
        alone={alone}
        hands={() => spotlight.hands}
        over={<Tools spotlight={spotlight} />}
        under={
          <div class="console">
            <div class="axis">
              {graph}
              <Scrubber viewing={viewing} />
            </div>
            <div class="strip">
              <Transport viewing={viewing} />
              <ViewControls stage={stage} />
            </div>
          </div>
        }
      >
        <section class="billing" aria-label="Replay">
          <h2>{titleOf({ record: stage.record, caption: viewing.caption.value })}</h2>
          <SmallPrint record={stage.record} />
          <ViewerPicker viewing={viewing} />
        </section>
        <Tabs chosen={tab} panels={{ Log: log, ...panels, About: <About record={stage.record} /> }} />
      </Frame>
    </div>
  );
}
