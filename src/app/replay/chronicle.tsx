// A replay's log: the whole battle, with the action on show marked and what is still to come set back.

import '../styles/chronicle.css';
import { useComputed, useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../core/geometry';
import { partPlayed } from '../../replay/units';
import { withoutIdlePhases, type LogEntry } from '../stage/log-entry';
import { Line, stepBegunAt, type Asked } from '../stage/log-line';
import type { Stage } from '../stage/stage';
import type { Spotlight } from './spotlight';
import type { Viewing } from './viewing';

/** Lines are drawn so many at a time, as they near the view, so that a seek costs the same in any battle. */
const LEAF = 20;
/** What a line that is not drawn yet is taken to need, in ems. */
const LINE_HEIGHT = 2.2;

interface LeafProps {
  readonly stage: Stage;
  readonly entries: readonly LogEntry[];
  readonly start: number;
  /** Which of its own lines are on show, and where those to come begin. */
  readonly from: number;
  readonly to: number;
  readonly wanted: boolean;
  readonly asked: Asked;
}

function Leaf({ stage, entries, start, from, to, wanted, asked }: LeafProps) {
  const element = useRef<HTMLDivElement>(null);
  const near = useSignal(false);
  useEffect(() => {
    const root = element.current!.closest('.log');
    const watcher = new IntersectionObserver((seen) => (near.value = seen.at(-1)!.isIntersecting), {
      root,
      rootMargin: '100% 0%',
    });
    watcher.observe(element.current!);
    return () => watcher.disconnect();
  }, []);
  const lines = entries.slice(start, start + LEAF);
  if (!wanted && !near.value)
    return <div ref={element} style={{ height: `${lines.length * LINE_HEIGHT}em` }} />;
  const logActions = stage.logActions.value;
  return (
    <div ref={element}>
      {lines.map((entry, at) => {
        const step = logActions ? stepBegunAt(stage, entries, start + at) : undefined;
        const when = at >= to ? 'coming' : at >= from ? 'now' : undefined;
        const why = step === undefined ? null : logActions?.why(step);
        return (
          <Line
            key={entry.index}
            entry={entry}
            asked={asked}
            asker={logActions?.asker()}
            why={why}
            when={when}
          />
        );
      })}
    </div>
  );
}

/** Brings the last line shown to the middle of the log, unless it is well in view. */
function keepInView(log: HTMLElement, index: number | undefined): void {
  const line = log.querySelector<HTMLElement>(`[data-index="${index}"]`);
  const [top, height] = [line?.offsetTop ?? 0, line?.offsetHeight ?? 0];
  const room = (log.clientHeight - height) / 5;
  if (top < log.scrollTop + room || top + height > log.scrollTop + log.clientHeight - room)
    log.scrollTop = top - (log.clientHeight - height) / 2;
}

export function Chronicle({ viewing, spotlight }: { viewing: Viewing; spotlight: Spotlight }) {
  const { stage, reel } = viewing;
  const log = useRef<HTMLElement>(null);
  const asked: Asked = useSignal(null);
  const entries = useComputed(() => {
    const part = spotlight.unit.value && partPlayed(reel.value, spotlight.unit.value);
    const listed = ({ index, event }: LogEntry) =>
      !part || part.has(index) || event.type === 'phase' || event.type === 'end';
    return withoutIdlePhases(reel.value.log.filter(listed));
  }).value;
  const linesBefore = (count: number) => entries.findLastIndex(({ index }) => index < count) + 1;
  const [from, to] = [linesBefore(viewing.action.value.from), linesBefore(viewing.action.value.to)];
  useLayoutEffect(() => {
    // It is told once at first, and again if the log is resized or its tab is opened.
    const watcher = new ResizeObserver(() => keepInView(log.current!, entries[to - 1]?.index));
    watcher.observe(log.current!);
    return () => watcher.disconnect();
  }, [entries, to]);

  const momentOf = (index: number) => reel.value.counts.findIndex((count) => count > index);

  function click({ target }: MouseEvent): void {
    const line = (target as Element).closest<HTMLElement>('button, [data-index]')?.dataset.index;
    if (line !== undefined && getSelection()?.isCollapsed) viewing.goTo(momentOf(Number(line)));
  }

  function key(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const entry = entries[event.key === 'ArrowUp' ? from - 1 : to];
    if (entry) viewing.goTo(momentOf(entry.index));
  }

  return (
    <section
      class="log chronicle"
      role="log"
      aria-label="Battle log"
      aria-live="off"
      tabIndex={0}
      ref={log}
      onClick={click}
      onKeyDown={key}
    >
      {Array.from({ length: Math.ceil(entries.length / LEAF) }, (_, leaf) => {
        const start = leaf * LEAF;
        return (
          <Leaf
            stage={stage}
            entries={entries}
            start={start}
            from={clamp(from - start, 0, LEAF)}
            to={clamp(to - start, 0, LEAF)}
            wanted={Math.abs(start + LEAF / 2 - to) <= 1.5 * LEAF}
            asked={asked}
          />
        );
      })}
    </section>
  );
}
