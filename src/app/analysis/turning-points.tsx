import { useComputed } from '@preact/signals';
import type { TurningPoint } from '../../analysis/findings';
import { adviceOf, figuresOf, subjectOf, swingOf, titleOf, whenOf } from '../../analysis/wording';
import { signed } from '../../core/words';
import { otherSide } from '../../core/side';
import { SideMark } from '../parts/side-mark';
import type { Watched } from '../replay/watched';
import { reviewOf } from './review';

/** A swing of this many percentage points fills a bar. */
const FULL_BAR = 40;

/** The sentence beside it says the same. */
function Split({ point }: { point: TurningPoint }) {
  const { split } = figuresOf(point);
  const side = subjectOf(point);
  if (!split || point.cause === null || !point.split?.decision || !point.split.dice) return null;
  return (
    <div class="split" aria-hidden>
      {Object.entries({ Decision: split.decision, Dice: split.dice }).map(([label, points]) => (
        <>
          <span>{label}</span>
          <i
            data-side={points < 0 ? otherSide(side) : side}
            data-loss={points < 0}
            style={{ width: `${50 * Math.min(1, Math.abs(points) / FULL_BAR)}%` }}
          />
          <b>{signed(points)}</b>
        </>
      ))}
    </div>
  );
}

export function TurningPointItem({ watched, point }: { watched: Watched; point: TurningPoint }) {
  const review = reviewOf(watched);
  const { better, from, to } = point;
  const isNow = useComputed(() => watched.moment.value > from && watched.moment.value <= to).value;
  const isShown = better !== null && review.shown.value === better;
  return (
    <li aria-current={review.shown.value ? isShown : isNow}>
      <button class="link" onClick={() => watched.goTo(to)}>
        <SideMark side={subjectOf(point)} />
        <strong>{titleOf(point)}</strong>{' '}
        <span class="when">{whenOf({ ...watched.stage.record.scene, ...point })}</span>
      </button>
      <p>
        {point.happened} {swingOf(point, watched.stage.record.scene.sides)}
      </p>
      <Split point={point} />
      {better && (
        <p class="better">
          {adviceOf(better, watched.stage.record.scene)}{' '}
          <button class="link" onClick={() => review.show(isShown ? null : better)}>
            {isShown ? 'Hide it' : 'Show it on the board'}
          </button>
        </p>
      )}
    </li>
  );
}
