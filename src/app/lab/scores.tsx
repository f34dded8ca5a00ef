// Scores, and the counts of battles that they come from.

import type { ComponentChildren } from 'preact';
import { counted, grouped } from '../../core/words';
import type { Matchup } from '../../lab/matchup';
import type { Interval } from '../../lab/statistics';
import { percent, percentRange } from '../../lab/wording';
import type { Run } from './run';

interface Props {
  readonly run: Run;
  readonly matchup: Matchup;
  /** As the opponent sees it. */
  readonly turned?: boolean;
}

/** Once the run is over, it opens the battles behind it. */
export function Score({ run, matchup, turned }: Props) {
  if (matchup.score === null) return <span class="score">–</span>;
  const [low, high] = matchup.interval;
  const interval: Interval = turned ? [1 - high, 1 - low] : [low, high];
  const figures = (
    <>
      <strong data-lean={interval[0] > 0.5 ? 'ahead' : interval[1] < 0.5 ? 'behind' : 'even'}>
        {percent(turned ? 1 - matchup.score : matchup.score)}
      </strong>{' '}
      <small>{percentRange(interval)}</small>
    </>
  );
  if (run.running) return <span class="score">{figures}</span>;
  function open() {
    run.chosen.value = matchup;
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.behind')?.focus());
  }
  return (
    <button class="score" title="Show the battles behind this score" onClick={open}>
      {figures}
    </button>
  );
}

export const Sheet = ({ caption, children }: { caption: string; children: ComponentChildren }) => (
  <div class="score-sheet" role="group" aria-label={caption} tabIndex={0}>
    <table>
      <caption>{caption}</caption>
      {children}
    </table>
  </div>
);

export const Headings = ({ names }: { names: readonly string[] }) => (
  <thead>
    <tr>
      {names.map((name) => (
        <th scope="col">{name}</th>
      ))}
    </tr>
  </thead>
);

interface TallyProps {
  readonly run: Run;
  readonly caption: string;
  /** Of the first column, and of each that `more` fills. */
  readonly headings: readonly [string, ...string[]];
  readonly rows: readonly { label: string; matchup: Matchup; more?: readonly string[] }[];
}

export function Tallies({ run, caption, headings, rows }: TallyProps) {
  const failures = new Set(
    rows.flatMap(({ label, matchup }) =>
      matchup.failures.map(({ seed, message }) => `${label}, seed ${seed}: ${message}`),
    ),
  );
  return (
    <>
      <Sheet caption={caption}>
        <Headings names={[...headings, 'Score', 'Wins', 'Losses', 'Draws', 'Errors', 'Battles']} />
        <tbody class="tallies">
          {rows.map(({ label, matchup, more = [] }) => (
            <tr>
              <th scope="row">{label}</th>
              {more.map((text) => (
                <td>{text}</td>
              ))}
              <td>
                <Score run={run} matchup={matchup} />
              </td>
              {(['wins', 'losses', 'draws', 'errors', 'battles'] as const).map((count) => (
                <td data-count={count}>{grouped(matchup[count])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Sheet>
      {failures.size > 0 && (
        <p class="problem">
          {['Some battles failed, and count in no score. The first of them:', ...failures].join('\n')}
        </p>
      )}
    </>
  );
}

/** For a question that plays more battles than its tables show. */
export const Errors = ({ errors, battles }: { errors: number; battles: number }) =>
  errors > 0 ? (
    <p class="problem">
      {grouped(errors)} of the {counted(battles, 'battle')} failed.
    </p>
  ) : null;
