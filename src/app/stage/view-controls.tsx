// Speed, sound and zoom.

import { useFollower, useKeys } from '../parts/hooks';
import { muted, speed, SPEEDS } from './preferences';
import type { Stage } from './stage';

const ZOOM_STEP = 1.4;

export function ViewControls({ stage }: { stage: Stage }) {
  const zoomIn = () => stage.board.value?.zoomBy(ZOOM_STEP);
  const zoomOut = () => stage.board.value?.zoomBy(1 / ZOOM_STEP);
  const fit = () => stage.board.value?.fit();
  useKeys({ '+': zoomIn, '=': zoomIn, '-': zoomOut, f: fit });
  useFollower(() => stage.board.value?.setMuted(muted.value));
  return (
    <div class="row view-controls">
      <label class="field">
        Speed
        <select
          value={speed.value}
          onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
        >
          {SPEEDS.map(({ label, pace }) => (
            <option value={pace}>{label}</option>
          ))}
        </select>
      </label>
      <button
        aria-label="Mute"
        aria-pressed={muted.value}
        title={muted.value ? 'Sound is off' : 'Sound is on'}
        onClick={() => (muted.value = !muted.value)}
      >
        <svg viewBox="0 0 16 16" width={16} height={16} fill="none" stroke="currentColor" stroke-width={1.4}>
          <path d="M1.5 6h2.5l3.5-3v10l-3.5-3h-2.5z" fill="currentColor" />
          <path d={muted.value ? 'M10.5 6l4 4m0-4l-4 4' : 'M10 5.5q2 2.5 0 5M12.5 3.5q3.5 4.5 0 9'} />
        </svg>
      </button>
      <button aria-label="Zoom out" title="Zoom out (−)" onClick={zoomOut}>
        −
      </button>
      <button aria-label="Zoom in" title="Zoom in (+)" onClick={zoomIn}>
        +
      </button>
      <button title="Show the whole table (F)" onClick={fit}>
        Fit
      </button>
    </div>
  );
}
