// The buttons that play, pause and step a replay.

import type { Span } from '../../replay/stops';
import { turnWordOf } from '../words';
import type { Viewing } from './viewing';

const [PLAY, PAUSE] = ['M4 2l10 6-10 6z', 'M3 2h4v12H3zM9 2h4v12H9z'];

/** Each points forward, and is mirrored for going back. */
const spansOf = (
  turn: string,
): readonly {
  span: Span;
  caption?: string;
  labels: readonly [string, string];
  keys: readonly [string, string];
  icon: string;
}[] => [
  { span: 'action', labels: ['Step back', 'Step forward'], keys: ['←', '→'], icon: 'M5 3v10l7-5z' },
  {
    span: 'phase',
    labels: ['Back a phase', 'Forward a phase'],
    keys: ['Shift ←', 'Shift →'],
    icon: 'M2 3v10l6-5zM8 3v10l6-5z',
  },
  {
    span: 'turn',
    caption: turn,
    labels: [`Back a ${turn}`, `Forward a ${turn}`],
    keys: ['Page Up', 'Page Down'],
    icon: 'M1 3v10l6-5zM7 3v10l6-5zM13 3h2v10h-2z',
  },
];

interface ControlProps {
  readonly label: string;
  readonly keys: string;
  readonly icon: string;
  readonly caption?: string;
  readonly class?: string;
  readonly act: () => void;
}

const Control = ({ label, keys, icon, caption, act, class: kind }: ControlProps) => (
  <button class={kind} aria-label={label} title={`${label} (${keys})`} data-caption={caption} onClick={act}>
    <svg viewBox="0 0 16 16" width={16} height={16} fill="currentColor">
      <path d={icon} />
    </svg>
  </button>
);

export function Transport({ viewing }: { viewing: Viewing }) {
  const playing = viewing.playing.value;
  const spans = spansOf(turnWordOf(viewing.stage.record.scene));
  return (
    <div class="row transport" role="group" aria-label="Playback">
      {spans.toReversed().map(({ span, caption = span, labels, keys, icon }) => (
        <Control
          class="back"
          label={labels[0]}
          keys={keys[0]}
          icon={icon}
          caption={caption}
          act={() => viewing.stepBack(span)}
        />
      ))}
      <Control
        class="play"
        label={playing ? 'Pause' : 'Play'}
        keys="Space"
        icon={playing ? PAUSE : PLAY}
        act={() => viewing.toggle()}
      />
      {spans.map(({ span, caption = span, labels, keys, icon }) => (
        <Control
          label={labels[1]}
          keys={keys[1]}
          icon={icon}
          caption={caption}
          act={() => void viewing.stepOn(span)}
        />
      ))}
    </div>
  );
}
