import { SideMark } from '../parts/side-mark';
import type { Stage } from './stage';

export function LogPanel({ stage }: { stage: Stage }) {
  // A phase in which nothing happened is not worth a heading.
  const entries = stage.log.value.filter(
    ({ event }, at, all) => event.type !== 'phase' || all[at + 1]?.event.type !== 'phase',
  );
  return (
    <section class="log" role="log" aria-label="Battle log" tabIndex={0}>
      <div>
        {entries.map(({ index, event, text, side }) =>
          event.type === 'phase' ? (
            <h3 key={index}>{text}</h3>
          ) : (
            <p key={index} data-type={event.type}>
              {side !== null && <SideMark side={side} />}
              {text}
            </p>
          ),
        )}
      </div>
    </section>
  );
}
