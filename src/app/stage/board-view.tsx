// The board as a component: it makes one for the stage, and passes on its gestures.

import { batch, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { createBoard, NoWebGl } from '../../tabletop';
import type { Gestures } from '../../tabletop/board';
import { Trouble } from '../parts/trouble';
import { messageOf } from '../words';
import { useFollower } from '../parts/hooks';
import { speed } from './preferences';
import type { Stage } from './stage';

/** The gestures that mean something to a player. Hovering and reframing are the stage's own. */
export type Hands = Omit<Gestures, 'hover' | 'reframe'>;

interface Props {
  readonly stage: Stage;
  /** Whoever has a use for gestures at the moment. */
  readonly hands?: () => Partial<Hands> | null;
  readonly children: ComponentChildren;
}

const NO_WEBGL =
  'Hivefront draws its table with WebGL, which this browser lacks or has switched off. ' +
  'Turn on graphics acceleration in its settings, or try another browser.';

const gesturesFor = ({ stage, hands }: Props): Gestures => ({
  hover: (point, id) =>
    batch(() => {
      stage.byKeys.value = false;
      stage.pointer.value = point;
      stage.hovered.value = id;
    }),
  tap(point, id) {
    stage.tapped.value = id;
    hands?.()?.tap?.(point, id);
  },
  grab: (...grip) => hands?.()?.grab?.(...grip) ?? false,
  pull: (point) => hands?.()?.pull?.(point) ?? false,
  drag: (point) => hands?.()?.drag?.(point),
  drop: (point) => hands?.()?.drop?.(point),
  cancel: () => hands?.()?.cancel?.(),
  reframe: () => (stage.framing.value = stage.framing.peek() + 1),
});

export function BoardView(props: Props) {
  const { stage, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const trouble = useSignal('');
  const lost = useSignal(false);

  useEffect(() => {
    const made = createBoard(host.current!, gesturesFor(props)).then(
      (board) => (stage.board.value = board),
      (error) => void (trouble.value = error instanceof NoWebGl ? NO_WEBGL : messageOf(error)),
    );
    return () => void made.then((board) => board?.destroy());
  }, []);
  useEffect(() => {
    // These do not bubble.
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      host.current!.addEventListener(type, () => (lost.value = type === 'webglcontextlost'), true);
  }, []);
  useFollower(() => stage.board.value?.setSpeed(speed.value));
  useFollower(() => stage.board.value?.setOverlay({ ...stage.guides.value, ...stage.overlay.value }));

  return (
    <div class="board">
      <div
        class="board-host"
        ref={host}
        role="application"
        aria-label="The table"
        tabIndex={0}
        onPointerDown={({ pointerType }) => {
          stage.byTouch.value = pointerType === 'touch';
          stage.byKeys.value = false;
          // Or Enter would press the last button used, and not confirm what is now staged.
          if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        }}
      />
      {children}
      {lost.value && (
        <p class="problem blackout" role="alert">
          The browser has taken back its graphics. The table should return in a moment; if not, reload the
          page.
        </p>
      )}
      {trouble.value && <Trouble message={trouble.value} />}
    </div>
  );
}
