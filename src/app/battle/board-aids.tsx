// What lies over a battle's board: its tools, the remark, the help sheet, and the words for a screen reader.

import '../styles/aids.css';
import { Announcer } from './announcer';
import { Callout } from './callout';
import type { Controls } from './controls';
import { HelpSheet } from './help-sheet';

const ICONS = {
  Inspect: 'M1 8q7-9 14 0-7 9-14 0zM6 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  Ruler: 'M1 5h14v6H1zM4 5v3M7 5v2M10 5v3M13 5v2',
  Help: 'M5 5.5a3 3 0 1 1 4.5 2.6Q8 9 8 10.5M8 13v1',
};

interface ToolProps {
  readonly label: keyof typeof ICONS;
  readonly title: string;
  readonly pressed?: boolean;
  readonly act: () => void;
}

const ToolButton = ({ label, title, pressed, act }: ToolProps) => (
  <button title={title} aria-pressed={pressed} onClick={act}>
    <svg viewBox="0 0 16 16" aria-hidden>
      <path d={ICONS[label]} />
    </svg>
    {label}
  </button>
);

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
    {controls.helping.value && <HelpSheet close={() => (controls.helping.value = false)} />}
  </>
);

export const HintLine = ({ controls }: { controls: Controls }) => <p class="hint">{controls.hint}</p>;
