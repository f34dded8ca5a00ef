import { useKeys } from './hooks';
import { speed, SPEEDS } from './speed';
import type { Stage } from './stage';

const ZOOM_STEP = 1.4;

export function ViewControls({ stage }: { stage: Stage }) {
  const zoomIn = () => stage.board.value?.zoomBy(ZOOM_STEP);
  const zoomOut = () => stage.board.value?.zoomBy(1 / ZOOM_STEP);
  const fit = () => stage.board.value?.fit();
  useKeys({ '+': zoomIn, '=': zoomIn, '-': zoomOut, f: fit });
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
