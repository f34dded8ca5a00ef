import '../styles/flow.css';
import type { ComponentChildren } from 'preact';
import type { Advice } from '../../engine/game';
import type { Asking } from './asking';

export const Thinking = () => <span class="thinking">Thinking…</span>;

/** A bot's reasons, as a note in the margin. */
export function AdviceNote({ asking, children }: { asking: Asking<Advice>; children?: ComponentChildren }) {
  const advice = asking.answer.value;
  return (
    <div
      class="advice"
      role="note"
      aria-live="polite"
      ref={(note) => note?.scrollIntoView({ block: 'nearest' })}
    >
      <p>{advice?.reason ?? (asking.problem.value || <Thinking />)}</p>
      {advice?.alternative && <p class="aside">{advice.alternative}</p>}
      {children}
    </div>
  );
}
