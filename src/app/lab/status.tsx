import type { ComponentChildren } from 'preact';
import { counted, grouped } from '../../core/words';
import { Alert } from '../parts/alert';
import type { Run } from './run';

const timeOf = (seconds: number): string =>
  seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

/** Seconds before the pace is steady enough to guess from. */
const SETTLING = 2;

/** How a run is going or how it ended, with `children` offered once it is over. */
export function Status({ run, children }: { run: Run; children?: ComponentChildren }) {
  const { battles, expected, seconds } = run.progress.value;
  const played = counted(battles, 'battle');
  const left = seconds > SETTLING ? `, ${timeOf((seconds * (expected - battles)) / battles)} to go` : '';
  const stopped = battles > 0 ? ` after ${played}. The figures are from those alone.` : '.';
  const words = {
    running: 'Working…',
    done: battles > 0 ? `Finished: ${played} in ${timeOf(seconds)}.` : 'Finished.',
    cancelled: `Cancelled${stopped}`,
    failed: battles > 0 ? `Stopped${stopped}` : 'Not answered.',
  };
  return (
    <>
      <div class="status">
        <p>
          <span role="status">{words[run.state.value]}</span>
          {run.running &&
            battles > 0 &&
            ` ${grouped(battles)} of about ${counted(Math.round(expected), 'battle')}${left}`}
        </p>
        {run.running ? <button onClick={() => run.cancel()}>Cancel</button> : children}
        {run.running && <progress aria-label="Battles played" value={battles} max={expected || 1} />}
      </div>
      {run.problem.value && <Alert>{run.problem}</Alert>}
    </>
  );
}
