import { useSignal } from '@preact/signals';
import { Fragment } from 'preact';
import type { Advice } from '../../engine/game';
import type { TableEvent, Viewer } from '../../table/events';
import { AdviceNote } from '../bots/advice-note';
import { Asking } from '../bots/asking';
import { SideMark } from '../parts/side-mark';
import type { Stage } from './stage';

export function LogPanel({ stage }: { stage: Stage }) {
  const asked = useSignal<{ event: TableEvent; asker?: Viewer; asking: Asking<Advice> } | null>(null);
  const margin = stage.margin.value;
  const answered = asked.value?.asker === margin?.asker() ? asked.value : null;
  // A phase in which nothing happened is not worth a heading.
  const entries = stage.log.value.filter(
    ({ event }, at, all) => event.type !== 'phase' || all[at + 1]?.event.type !== 'phase',
  );

  /** Only a step's first line stands for its decision. That of ending a phase is the next one's heading. */
  const stepBegunAt = (at: number) => {
    const [event, previous] = [entries[at]!.event, entries[at - 1]?.event];
    const step = stage.stepOf(event);
    return previous && stage.stepOf(previous) === step ? undefined : step;
  };

  const controls = (event: TableEvent, step: number) => {
    const [why, rewind] = [event.type !== 'phase' && margin?.why(step), margin?.rewind(step)];
    const open = answered?.event === event;
    return (
      <>
        {rewind && (
          <button
            class="rewind"
            aria-label="Go back to before this"
            title="Go back to before this"
            onClick={rewind}
          />
        )}
        {why && (
          <button
            class="why"
            aria-label="Why?"
            aria-expanded={open}
            onClick={() =>
              (asked.value = open ? null : { event, asker: margin?.asker(), asking: new Asking(why()) })
            }
          />
        )}
      </>
    );
  };

  return (
    <section class="log" role="log" aria-label="Battle log" tabIndex={0}>
      <div>
        {entries.map(({ index, event, text, side }, at) => {
          const step = stepBegunAt(at);
          const buttons = step !== undefined && controls(event, step);
          if (event.type === 'phase')
            return (
              <div key={index}>
                {buttons}
                <h3>{text}</h3>
              </div>
            );
          return (
            <Fragment key={index}>
              <p data-type={event.type}>
                {buttons}
                {side !== null && <SideMark side={side} />}
                {text}
              </p>
              {answered?.event === event && <AdviceNote asking={answered.asking} />}
            </Fragment>
          );
        })}
      </div>
    </section>
  );
}
