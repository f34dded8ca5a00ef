// The remark beside a dragged unit or a target: inches, odds, or why not.

import '../styles/callout.css';
import { computePosition, flip, offset, shift, type Side } from '@floating-ui/dom';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../core/geometry';
import type { Stage } from '../stage/stage';
import type { Controls } from './controls';
import type { Remark } from './tool';

/** Enough to leave the subject's neighbours in view. */
const CLEARANCE = 48;
const MARGIN = 6;
const AROUND: readonly Side[] = ['left', 'right', 'top', 'bottom'];

/** The sides of `point` that face `other`, the best first. */
function sidesFacing(point: Point, other: Point): Side[] {
  const [across, down] = [point.x - other.x, point.y - other.y];
  const sides: Side[] = [across > 0 ? 'left' : 'right', down > 0 ? 'top' : 'bottom'];
  return Math.abs(across) > Math.abs(down) ? sides : sides.reverse();
}

/** The sides where least is hidden: beyond the end of a ruler, or behind a moving unit. None if there is neither. */
function clearSides(stage: Stage): Side[] {
  const { ruler, ghosts } = stage.overlay.peek();
  if (ruler) return sidesFacing(ruler.from, ruler.to);
  const ghost = ghosts?.[0]?.token;
  const start = ghost && stage.standing(ghost.id);
  return ghost && start ? sidesFacing(ghost, start) : [];
}

/** How many models a callout would hide on one side of its subject. Both are measured from the board's corner. */
function hiddenOn(
  side: Side,
  subject: DOMRect,
  { offsetWidth, offsetHeight }: HTMLElement,
  stage: Stage,
): number {
  const across = side === 'left' ? -1 : side === 'right' ? 1 : 0;
  const down = side === 'top' ? -1 : side === 'bottom' ? 1 : 0;
  const middleX = subject.x + subject.width / 2 + across * (CLEARANCE + (subject.width + offsetWidth) / 2);
  const middleY = subject.y + subject.height / 2 + down * (CLEARANCE + (subject.height + offsetHeight) / 2);
  return stage.scene.peek().tokens.filter((token) => {
    const { x, y } = stage.toScreen(token);
    const radius = stage.toScreen({ x: token.x + token.radius, y: token.y }).x - x;
    return (
      !token.fallen &&
      Math.abs(x - middleX) < offsetWidth / 2 + radius &&
      Math.abs(y - middleY) < offsetHeight / 2 + radius
    );
  }).length;
}

function Pinned({ controls, remark }: { controls: Controls; remark: Remark }) {
  const { stage } = controls;
  const { beside, title, headline, lines = [], danger = [], refusal, confirm, staged, choosing } = remark;
  // On a phone the remark lies over the button that would put a lens away.
  const lensed = controls.lens.value !== null && stage.byTouch.value;
  const element = useRef<HTMLDivElement>(null);
  const corners = beside.flatMap(({ x, y, radius }) =>
    [-radius, radius].map((reach) => stage.toScreen({ x: x + reach, y: y + reach })),
  );

  useLayoutEffect(() => {
    const callout = element.current!;
    const boundary = callout.parentElement!;
    const board = boundary.getBoundingClientRect();
    const [xs, ys] = [corners.map(({ x }) => board.x + x), corners.map(({ y }) => board.y + y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const subject = new DOMRect(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
    const within = { boundary, padding: MARGIN };
    // The fighting tends to be in the middle.
    const outward = subject.x + subject.width / 2 < board.x + board.width / 2 ? 'left' : 'right';
    // A hand hides what is below and beside its finger.
    const byTouch = stage.byTouch.peek();
    const clear = clearSides(stage);
    const onBoard = new DOMRect(left - board.x, top - board.y, subject.width, subject.height);
    const hidden = (side: Side) => hiddenOn(side, onBoard, callout, stage);
    // Once a creature's move is staged, nothing need be kept clear but the others.
    const sides =
      staged && stage.ofCharacters && clear.length > 0
        ? [...new Set([...clear, ...AROUND])].sort((a, b) => hidden(a) - hidden(b))
        : clear;
    const [placement = byTouch ? 'top' : outward, ...fallbacks] = sides.filter(
      (side) => !byTouch || side !== 'bottom',
    );
    const fallbackPlacements = fallbacks.length > 0 ? fallbacks : undefined;
    void computePosition({ getBoundingClientRect: () => subject }, callout, {
      placement,
      middleware: [
        offset(CLEARANCE),
        flip({ ...within, crossAxis: false, fallbackPlacements, fallbackAxisSideDirection: 'start' }),
        shift({ ...within, crossAxis: true }),
      ],
    }).then(({ x, y }) => callout.style.setProperty('--at', `${Math.round(x)}px ${Math.round(y)}px`));
  });

  return (
    <div class="callout" role="status" aria-live="off" ref={element}>
      {title && <small>{title}</small>}
      {headline && <strong>{headline}</strong>}
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      {danger.map((line) => (
        <p class="danger">{line}</p>
      ))}
      {refusal && <p class="refusal">{refusal}</p>}
      {(staged || lensed) && (
        <div class="row">
          {confirm && (
            <button class="primary" title="Enter" onClick={() => controls.tool.value?.confirm()}>
              {confirm}
            </button>
          )}
          {choosing && (
            <button title="T" onClick={() => controls.nextTarget(1)}>
              Next target
            </button>
          )}
          <button title="Escape" onClick={() => controls.cancel()}>
            {lensed ? 'Done' : 'Cancel'}
          </button>
        </div>
      )}
    </div>
  );
}

export function Callout({ controls }: { controls: Controls }) {
  const remark = controls.remark.value;
  return remark && <Pinned controls={controls} remark={remark} />;
}
