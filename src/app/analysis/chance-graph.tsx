// Each side's chance to win, over the timeline: above the middle line the first side is ahead.

import { useSignal, type Signal } from '@preact/signals';
import type { Rating } from '../../analysis/findings';
import { chanceWords } from '../../analysis/wording';
import { clamp } from '../../core/geometry';
import { SIDES } from '../../core/side';
import type { Viewer } from '../../table/events';
import { SideMark } from '../parts/side-mark';
import type { Watched } from '../replay/watched';
import { isVeiled, reviewOf } from './review';

interface Props {
  readonly watched: Watched;
}

const WAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

const lastOf = ({ stage }: Watched): number => stage.record.steps.length;

const acrossOf = (watched: Watched, moment: number): number => (100 * moment) / (lastOf(watched) || 1);

/** Unbroken runs of ratings that this viewer may see. */
function runsOf(chances: readonly Rating[], viewer: Viewer): Rating[][] {
  const runs: Rating[][] = [[]];
  for (const rating of chances) {
    if (isVeiled(rating, viewer)) runs.push([]);
    else runs.at(-1)!.push(rating);
  }
  return runs.filter(({ length }) => length > 0);
}

function Curve({ watched }: Props) {
  const { chances, turningPoints } = reviewOf(watched);
  const ratings = chances.value;
  const viewer = watched.viewer.value;
  const x = (moment: number) => acrossOf(watched, moment);
  const trace = (run: readonly Rating[]) =>
    run.map(({ moment, chance }) => `${x(moment)},${100 * (1 - chance)}`).join(' ');
  const veils = ratings.flatMap((rating, index) =>
    isVeiled(rating, viewer) ? [[ratings[index - 1] ?? rating, ratings[index + 1] ?? rating] as const] : [],
  );
  return (
    <svg aria-hidden>
      <pattern id="veil" width={6} height={6} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0 0V6" />
      </pattern>
      {veils.map(([from, to]) => (
        <rect class="veil" x={`${x(from.moment)}%`} width={`${x(to.moment - from.moment)}%`} height="100%" />
      ))}
      {SIDES.map((side) => (
        <svg
          y={`${50 * side}%`}
          height="50%"
          viewBox={`0 ${50 * side} 100 50`}
          preserveAspectRatio="none"
          data-side={side}
        >
          {runsOf(ratings, viewer).map((run) => (
            <polygon points={`${x(run[0]!.moment)},50 ${trace(run)} ${x(run.at(-1)!.moment)},50`} />
          ))}
        </svg>
      ))}
      <svg class="lines" viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d="M0 50H100" />
        {runsOf(ratings, viewer).map((run) => (
          <polyline points={trace(run)} />
        ))}
      </svg>
      {turningPoints.value.map(({ to, after }) => (
        <circle cx={`${x(to)}%`} cy={`${100 * (1 - after)}%`} r={3.5} />
      ))}
    </svg>
  );
}

/** Apart from the curve, which need not be drawn again as the moment moves. */
function Reading({ watched, pointed }: Props & { pointed: Signal<number | null> }) {
  const { chances, failure } = reviewOf(watched);
  const moment = pointed.value ?? watched.moment.value;
  const rating = chances.value.findLast((each) => each.moment <= moment);
  const veiled = rating && isVeiled(rating, watched.viewer.value);
  const words = rating && !veiled ? chanceWords(rating) : null;
  const { sides } = watched.stage.record.scene;
  const note = veiled
    ? 'Withheld: a secret is in play'
    : failure.value
      ? 'Not worked out'
      : rating
        ? ''
        : 'Working it out…';

  function key(event: KeyboardEvent): void {
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    const now = watched.moment.value;
    const beyond = chances.value.filter((each) => (each.moment - now) * way > 0);
    watched.goTo(beyond.at(way > 0 ? 0 : -1)?.moment ?? now);
  }

  return (
    <div
      class="reading"
      role="slider"
      tabIndex={0}
      aria-label="Chance to win"
      aria-valuemin={0}
      aria-valuemax={lastOf(watched)}
      aria-valuenow={moment}
      aria-valuetext={words ? SIDES.map((side) => `${sides[side].name} ${words[side]}`).join(', ') : note}
      onKeyDown={key}
    >
      <i style={{ left: `${acrossOf(watched, moment)}%` }} />
      {SIDES.map((side) => (
        <p>
          <SideMark side={side} /> <b>{words?.[side]}</b> {sides[side].name}
        </p>
      ))}
      <em>{note || 'Chance to win'}</em>
    </div>
  );
}

export function ChanceGraph({ watched }: Props) {
  const pointed = useSignal<number | null>(null);

  function momentAt({ currentTarget, clientX }: PointerEvent): number {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return Math.round(clamp((clientX - left) / width, 0, 1) * lastOf(watched));
  }

  function move(event: PointerEvent): void {
    const moment = momentAt(event);
    const held = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
    pointed.value = held ? null : moment;
    if (held && moment !== watched.moment.value) watched.goTo(moment);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    // Focus stays where it was, so that the arrows still step the replay.
    event.preventDefault();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointed.value = null;
    watched.goTo(momentAt(event));
  }

  return (
    <div
      class="chance-graph"
      onPointerDown={press}
      onPointerMove={move}
      onPointerLeave={() => (pointed.value = null)}
    >
      <Curve watched={watched} />
      <Reading watched={watched} pointed={pointed} />
    </div>
  );
}
