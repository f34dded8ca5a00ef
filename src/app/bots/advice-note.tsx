import '../styles/flow.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Advice } from '../../engine/game';
import type { Asking } from './asking';

export const Thinking = () => <span class="thinking">Thinking…</span>;

/** A bot's reasons, as a note in the margin. */
export function AdviceNote({ asking, children }: { asking: Asking<Advice>; children?: ComponentChildren }) {
  const advice = asking.answer.value;
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => void note.current?.scrollIntoView({ block: 'nearest' }), [asking, advice]);
  return (
    <div class="advice" role="note" aria-live="polite" ref={note}>
      <p>{advice?.reason ?? (asking.problem.value || <Thinking />)}</p>
      {advice?.alternative && <p class="aside">{advice.alternative}</p>}
      {children}
    </div>
  );
}
