// The log of a battle in progress.

import { useSignal } from '@preact/signals';
import { withoutIdlePhases } from './log-entry';
import { Line, stepBegunAt, type Asked } from './log-line';
import type { Stage } from './stage';

export function LogPanel({ stage }: { stage: Stage }) {
  const asked: Asked = useSignal(null);
  const logActions = stage.logActions.value;
  const asker = logActions?.asker();
  const entries = withoutIdlePhases(stage.log.value);
  return (
    <section class="log" role="log" aria-label="Battle log" tabIndex={0}>
      <div>
        {entries.map((entry, at) => {
          const step = stepBegunAt(stage, entries, at);
          const controls = step !== undefined && {
            why: logActions?.why(step),
            rewind: logActions?.rewind(step),
          };
          return <Line key={entry.index} entry={entry} asked={asked} asker={asker} {...controls} />;
        })}
      </div>
    </section>
  );
}
