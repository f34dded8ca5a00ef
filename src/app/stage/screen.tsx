// The screen of a battle in progress.

import { useComputed } from '@preact/signals';
import { Briefing } from './briefing';
import { CardPanel, pointedIn } from './card-panel';
import { Frame, type FrameProps } from './frame';
import { LogPanel } from './log-panel';
import { SafetyNet } from './safety-net';
import type { Stage } from './stage';
import { ViewControls } from './view-controls';

interface Props extends FrameProps {
  /** The briefing lies open. */
  readonly briefs: boolean;
}

/** The one place for a card or the briefing. Whatever is pointed at comes first. */
function Lectern({ stage, briefs }: { stage: Stage; briefs: boolean }) {
  const pointed = useComputed(() => pointedIn(stage)).value;
  return (
    <div class="lectern" data-pointed={pointed}>
      {briefs && !pointed ? <Briefing scene={stage.record.scene} /> : <CardPanel stage={stage} />}
    </div>
  );
}

export const Screen = ({ stage, briefs, hands, over, under, children }: Props) => (
  <SafetyNet stage={stage}>
    <Frame
      stage={stage}
      hands={hands}
      over={over}
      under={
        <div class="strip">
          {under}
          <ViewControls stage={stage} />
        </div>
      }
    >
      {/* Turning to the orders puts away a tapped card, which may lie over them. */}
      <div class="panels scrolls" onClick={() => (stage.tapped.value = null)}>
        {children}
      </div>
      <Lectern stage={stage} briefs={briefs} />
      <LogPanel stage={stage} />
    </Frame>
  </SafetyNet>
);
