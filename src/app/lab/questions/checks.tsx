// Whether a comparison's verdict holds under another bot and other rulings.

import { signal } from '@preact/signals';
import { capitalised } from '../../../core/words';
import type { CompareQuestion, Comparison } from '../../../lab/compare';
import type { Matchup } from '../../../lab/matchup';
import { checkVerdict, type Check, type Robustness } from '../../../lab/robustness';
import type { Run } from '../run';
import { Tallies } from '../scores';
import { Status } from '../status';

const RESULTS: Readonly<Record<Check['result'], string>> = {
  holds: 'Holds',
  unclear: 'Unclear',
  overturned: 'Overturned',
};

const latest = signal<{ of: Run; checking: Run<Robustness> } | null>(null);

const checkingOf = (run: Run) => (latest.value?.of === run ? latest.value.checking : undefined);

/** What to add to a matchup's name if it is one of the checks'. */
export function checkOf(run: Run, matchup: Matchup): string {
  const checks = checkingOf(run)?.answer.value?.checks ?? [];
  const check = checks.find(({ comparison }) => comparison.matchups.some((each) => each === matchup));
  return check ? `, with ${check.label}` : '';
}

export function Checks({
  run,
  asked,
  comparison,
}: {
  run: Run;
  asked: CompareQuestion;
  comparison: Comparison;
}) {
  const checking = checkingOf(run);
  const found = checking?.answer.value;
  function check() {
    const { terms } = run;
    latest.value = {
      of: run,
      checking: run.followWith((study, follow) =>
        checkVerdict(study, asked, comparison, terms.bench.revise, follow),
      ),
    };
  }
  return (
    <section class={checking ? '' : 'live'} aria-label="Does the verdict hold?">
      <h3>Does the verdict hold?</h3>
      {checking ? (
        <Status run={checking}>
          {checking.state.value !== 'done' && <button onClick={check}>Check again</button>}
        </Status>
      ) : (
        <div class="status">
          <p>Play it again under another bot, and with each ruling that bears on it turned the other way.</p>
          <button onClick={check}>Check the verdict</button>
        </div>
      )}
      {found && found.checks.length > 0 && (
        <>
          <p class="conclusion" data-settled={!checking.running}>
            {found.verdict}
          </p>
          <Tallies
            run={run}
            caption="Checks"
            headings={['With', 'The verdict', 'Matchup']}
            rows={found.checks.flatMap(({ label, result, comparison }) =>
              comparison.matchups.map((matchup) => ({
                label: capitalised(label),
                more: [RESULTS[result], `${matchup.army} v ${matchup.opponent}`],
                matchup,
              })),
            )}
          />
        </>
      )}
    </section>
  );
}
