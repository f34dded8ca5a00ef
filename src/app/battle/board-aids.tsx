// What lies over a battle's board: its tools, the remark, the help sheet, and the words for a screen reader.

import '../styles/aids.css';
import { ToolButton } from '../stage/tool-button';
import { Announcer } from './announcer';
import { Callout } from './callout';
import type { Controls } from './controls';
import { HelpSheet } from './help-sheet';

function Toolbar({ controls }: { controls: Controls }) {
  const lens = controls.lens.value?.name;
  return (
    <div class="board-tools" role="group" aria-label="Tools">
      <ToolButton
        label="Inspect"
        title="Any model’s reach, sight and odds (V)"
        pressed={lens === 'inspect'}
        act={() => controls.toggle('inspect')}
      />
      <ToolButton
        label="Ruler"
        title="Measure anything (R)"
        pressed={lens === 'ruler'}
        act={() => controls.toggle('ruler')}
      />
      <ToolButton label="Help" title="Keys and marks (?)" act={() => (controls.helping.value = true)} />
    </div>
  );
}

export const BoardAids = ({ controls }: { controls: Controls }) => (
  <>
    <Toolbar controls={controls} />
    <Callout controls={controls} />
    <Announcer controls={controls} />
    {controls.helping.value && (
      <HelpSheet stage={controls.stage} close={() => (controls.helping.value = false)} />
    )}
  </>
);

export const HintLine = ({ controls }: { controls: Controls }) => <p class="hint">{controls.hint}</p>;
