// The remark beside a dragged unit or a target: inches, odds, or why not.

import '../styles/callout.css';
import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Stage } from '../stage/stage';
import type { Orders } from './orders';
import type { Remark } from './tool';

/** Enough to leave the subject's neighbours in view. */
const CLEARANCE = 48;
const MARGIN = 6;

interface Props {
  readonly stage: Stage;
  readonly orders: Orders;
}

function Pinned({ stage, orders, remark }: Props & { remark: Remark }) {
  const { beside, title, headline, lines = [], refusal, confirm, staged } = remark;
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
    void computePosition({ getBoundingClientRect: () => subject }, callout, {
      // Outward, since the fighting tends to be in the middle.
      placement: subject.x + subject.width / 2 < board.x + board.width / 2 ? 'left' : 'right',
      middleware: [
        offset(CLEARANCE),
        flip({ ...within, crossAxis: false, fallbackAxisSideDirection: 'start' }),
        shift({ ...within, crossAxis: true }),
      ],
    }).then(({ x, y }) => callout.style.setProperty('--at', `${Math.round(x)}px ${Math.round(y)}px`));
  });

  return (
    <div class="callout" role="status" ref={element}>
      {title && <small>{title}</small>}
      {headline && <strong>{headline}</strong>}
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      {refusal && <p class="refusal">{refusal}</p>}
      {staged && (
        <div class="row">
          {confirm && (
            <button class="primary" title="Enter" onClick={() => orders.tool.value?.confirm()}>
              {confirm}
            </button>
          )}
          <button title="Escape" onClick={() => orders.cancel()}>
            Cancel
          </button>
        </div>
      )}
    </div>
  );
}

export function Callout(props: Props) {
  const { remark } = props.orders;
  return remark && <Pinned {...props} remark={remark} />;
}
