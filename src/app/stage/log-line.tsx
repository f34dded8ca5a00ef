// One line of a log, with whatever can be opened from it.

import '../styles/log.css';
import { useSignal, type Signal } from '@preact/signals';
import { signed } from '../../core/words';
import type { Advice } from '../../engine/game';
import type { TableEvent, Viewer } from '../../table/events';
import { AdviceNote } from '../bots/advice-note';
import { Asking } from '../bots/asking';
import { SideMark } from '../parts/side-mark';
import type { LogEntry } from './log-entry';
import { workingOf, type Working } from './roll';
import type { LogActions, Stage } from './stage';

/** The one "Why?" of a log that lies open. */
export type Asked = Signal<{ event: TableEvent; asker?: Viewer; asking: Asking<Advice> } | null>;

const reveal = (note: Element | null): void => note?.scrollIntoView({ block: 'nearest' });

const RollNote = ({ sums, verdict }: Working) => (
  <div class="roll" role="group" aria-label="Roll" ref={reveal}>
    {sums.map(({ side, name, die, faces, modifiers, total }) => (
      <div class="sum">
        {side !== undefined && <SideMark side={side} />}
        {faces.map((face) => (
          <span>
            <b class="die">{face}</b> {die}
          </span>
        ))}
        {modifiers.map(({ label, value }) => (
          <span>
            <b>{signed(value)}</b> {label}
          </span>
        ))}
        {faces.length + modifiers.length > 1 && (
          <span>
            <b>= {total}</b> {name}
          </span>
        )}
      </div>
    ))}
    <div>{verdict}</div>
  </div>
);

/** Only a step's first line stands for its decision. That of ending a phase is the next one's heading. */
export function stepBegunAt(stage: Stage, entries: readonly LogEntry[], at: number): number | undefined {
  const [step, previous] = [stage.stepOf(entries[at]!.event), entries[at - 1]];
  return previous && stage.stepOf(previous.event) === step ? undefined : step;
}

interface Props {
  readonly entry: LogEntry;
  readonly asked: Asked;
  readonly asker: Viewer | undefined;
  readonly why?: ReturnType<LogActions['why']>;
  readonly rewind?: ReturnType<LogActions['rewind']>;
  /** In a replay: whether it belongs to the action on show, or is still to come. */
  readonly when?: 'now' | 'coming';
}

export function Line({ entry: { index, event, text, side }, asked, asker, why, rewind, when }: Props) {
  // The event, since a battle that is taken back puts another in its place.
  const opened = useSignal<TableEvent | null>(null);
  const working = workingOf(event);
  const answer = asked.value?.event === event && asked.value.asker === asker ? asked.value : null;
  const place = { 'data-index': index, 'data-when': when, 'aria-current': when === 'now' || undefined };
  const back = rewind && (
    <button
      class="rewind"
      aria-label="Go back to before this"
      title="Go back to before this"
      onClick={rewind}
    />
  );
  if (event.type === 'phase')
    return (
      <div {...place}>
        {back}
        <h3>{text}</h3>
      </div>
    );
  const open = opened.value === event;
  return (
    <>
      <p data-type={event.type} {...place}>
        {back}
        {why && (
          <button
            class="why"
            aria-label="Why?"
            aria-expanded={answer !== null}
            onClick={() => (asked.value = answer ? null : { event, asker, asking: new Asking(why()) })}
          />
        )}
        {working && (
          <button
            class="dice"
            aria-label="Show the roll"
            title="Show the roll"
            aria-expanded={open}
            onClick={() => (opened.value = open ? null : event)}
          />
        )}
        {side !== null && <SideMark side={side} />}
        {text}
      </p>
      {open && working && <RollNote {...working} />}
      {answer && <AdviceNote asking={answer.asking} />}
    </>
  );
}
