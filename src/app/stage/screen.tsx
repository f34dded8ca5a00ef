// The screen of a battle in progress.

import { Briefing } from './briefing';
import { CardPanel } from './card-panel';
import { Frame, type FrameProps } from './frame';
import { LogPanel } from './log-panel';
import { SafetyNet } from './safety-net';
import { ViewControls } from './view-controls';

interface Props extends FrameProps {
  /** The briefing lies open. */
  readonly briefs?: boolean;
}

export const Screen = ({ stage, briefs = false, hands, over, under, children }: Props) => (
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
      <div class="panels">
        {children}
        <Briefing scene={stage.record.scene} open={briefs} />
        <CardPanel stage={stage} />
      </div>
      <LogPanel stage={stage} />
    </Frame>
  </SafetyNet>
);
