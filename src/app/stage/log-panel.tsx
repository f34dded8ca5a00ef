import { useSignal } from '@preact/signals';
import { Fragment } from 'preact';
import type { Advice } from '../../engine/game';
import type { TableEvent } from '../../table/events';
import { AdviceNote } from '../bots/advice-note';
import { Asking } from '../bots/asking';
import { SideMark } from '../parts/side-mark';
import type { Stage } from './stage';

export function LogPanel({ stage }: { stage: Stage }) {
  const asked = useSignal<{ event: TableEvent; asking: Asking<Advice> } | null>(null);
  const margin = stage.margin.value;
  // A phase in which nothing happened is not worth a heading.
  const entries = stage.log.value.filter(
    ({ event }, at, all) => event.type !== 'phase' || all[at + 1]?.event.type !== 'phase',
  );

  /** Only a step's first line stands for its decision, and not one that comes after its phase has ended. */
  const stepBegunAt = (at: number) => {
    const [event, previous] = [entries[at]!.event, entries[at - 1]?.event];
    const step = stage.stepOf(event);
    return previous && stage.stepOf(previous) === step ? undefined : step;
  };

  const controls = (event: TableEvent, step: number) => {
    const [why, rewind] = [margin?.why(step), margin?.rewind(step)];
    const open = asked.value?.event === event;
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
            onClick={() => (asked.value = open ? null : { event, asking: new Asking(why()) })}
          />
        )}
      </>
    );
  };

  return (
    <section class="log" role="log" aria-label="Battle log" tabIndex={0}>
      <div>
        {entries.map(({ index, event, text, side }, at) => {
          if (event.type === 'phase') return <h3 key={index}>{text}</h3>;
          const step = stepBegunAt(at);
          return (
            <Fragment key={index}>
              <p data-type={event.type}>
                {step !== undefined && controls(event, step)}
                {side !== null && <SideMark side={side} />}
                {text}
              </p>
              {asked.value?.event === event && <AdviceNote asking={asked.value.asking} />}
            </Fragment>
          );
        })}
      </div>
    </section>
  );
}
