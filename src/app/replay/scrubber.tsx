// The timeline. Across it, x is the moment's share of the whole battle, from edge to edge.

import '../styles/scrubber.css';
import { useComputed, useSignal } from '@preact/signals';
import { clamp } from '../../core/geometry';
import type { Side } from '../../core/side';
import { capitalised } from '../../core/words';
import { turnWordOf } from '../words';
import type { Viewing } from './viewing';

export const MARKS = {
  kill: {
    name: 'Model lost',
    path: 'M0-1.7 2.6-4.3 4.3-2.6 1.7 0 4.3 2.6 2.6 4.3 0 1.7-2.6 4.3-4.3 2.6-1.7 0-4.3-2.6-2.6-4.3z',
  },
  blast: {
    name: 'Blast',
    path: 'M0-7A7 7 0 1 0 0 7 7 7 0 1 0 0-7zM0-5.4A5.4 5.4 0 1 1 0 5.4 5.4 5.4 0 1 1 0-5.4z',
  },
  power: { name: 'Power', path: 'M0-5.5 3.6 0 0 5.5-3.6 0z' },
  'turning-point': { name: 'Turning point', path: 'M-6-5H6L0 6z' },
  note: { name: 'Note', path: 'M-4.5-6h9V6L0 2.5-4.5 6z' },
};

interface Mark {
  readonly kind: keyof typeof MARKS;
  readonly moment: number;
  readonly label: string;
  readonly side?: Side;
  /** How far down it is drawn, in pixels. */
  readonly y: number;
}

/** The first side's marks lie above the line and the second's below, so that colour is not needed. */
const [LANES, LINE] = [[11, 33], 22] as const;
/** How near to a mark, in pixels, a pointer is taken to mean it. */
const SNAP = 7;
const MOST_LABELS = 4;
const MOST_NUMBERED_TURNS = 15;

const shareOf = ({ last }: Viewing, moment: number): string => `${(100 * moment) / (last || 1)}%`;

function marksOf({ highlights, pins }: Viewing): Mark[] {
  const pinned = (['turning-point', 'note'] as const).flatMap((kind) =>
    (pins.value[kind] ?? []).map((pin) => ({ ...pin, kind, y: LINE })),
  );
  return [...highlights.value.map((mark) => ({ ...mark, y: LANES[mark.side] })), ...pinned];
}

function Marks({ viewing, marks }: { viewing: Viewing; marks: readonly Mark[] }) {
  const { turns } = viewing.stops.value;
  const every = Math.ceil(turns.length / MOST_NUMBERED_TURNS);
  return (
    <svg class="marks" aria-hidden>
      {turns
        .filter(({ turn }) => turn > 0 && turn % every === 0)
        .map(({ turn, moment }) => (
          <svg class="turn" x={shareOf(viewing, moment)}>
            <path d="M0 3V52" />
            <text x={3} y={52}>
              {turn}
            </text>
          </svg>
        ))}
      {marks.map(({ kind, moment, side, y }) => (
        <svg x={shareOf(viewing, moment)} y={y} data-kind={kind} data-side={side}>
          <path d={MARKS[kind].path} />
        </svg>
      ))}
    </svg>
  );
}

function Thumb({ viewing }: { viewing: Viewing }) {
  const { heading, stage, last } = viewing;
  const width = shareOf(viewing, heading.value);
  const { turn, phase } = stage.scene.value;
  return (
    <>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${capitalised(turnWordOf(stage.record.scene))} ${turn}, ${phase}. ${stage.log.value.at(-1)?.text ?? ''}`}
        max={last}
        value={heading.value}
        onInput={({ currentTarget }) => viewing.goTo(currentTarget.valueAsNumber)}
      />
      <div class="gone" style={{ width }} />
      <div class="thumb" style={{ left: width }} />
    </>
  );
}

export function Scrubber({ viewing }: { viewing: Viewing }) {
  const marks = useComputed(() => marksOf(viewing)).value;
  const pointed = useSignal<number | null>(null);
  const labels = marks.filter(({ moment }) => moment === pointed.value).map(({ label }) => label);

  /** The moment under a pointer, and that of the nearest mark if there is one close by. */
  function locate({ currentTarget, clientX, clientY }: PointerEvent) {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const off = ({ moment, y }: Mark) =>
      Math.hypot(left + (width * moment) / viewing.last - clientX, top + y - clientY);
    const [nearest] = marks.filter((mark) => off(mark) <= SNAP).sort((a, b) => off(a) - off(b));
    return {
      under: Math.round(clamp((clientX - left) / width, 0, 1) * viewing.last),
      marked: nearest?.moment,
    };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { under, marked } = locate(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointed.value = marked ?? null;
    viewing.goTo(marked ?? under);
  }

  function move(event: PointerEvent): void {
    const { under, marked } = locate(event);
    const held = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
    // A hand that trembles on a mark has not left it.
    if (held && marked !== undefined && marked === pointed.value) return;
    pointed.value = held ? null : (marked ?? null);
    if (held && under !== viewing.heading.peek()) viewing.goTo(under);
  }

  return (
    <div
      class="scrubber"
      onPointerDown={press}
      onPointerMove={move}
      onPointerLeave={() => (pointed.value = null)}
    >
      <Thumb viewing={viewing} />
      <Marks viewing={viewing} marks={marks} />
      {labels.length > 0 && (
        <ul role="tooltip" style={{ '--share': shareOf(viewing, pointed.value!) }}>
          {labels.slice(0, MOST_LABELS).map((label) => (
            <li>{label}</li>
          ))}
          {labels.length > MOST_LABELS && <li>and {labels.length - MOST_LABELS} more</li>}
        </ul>
      )}
    </div>
  );
}
