import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { messageOf } from '../words';

interface Props {
  readonly task: () => Promise<void> | void;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** Does its task once at a time, and says beside itself if that fails. */
export function TaskButton({ task, label, children }: Props) {
  const busy = useSignal(false);
  const problem = useSignal('');
  async function press() {
    if (busy.value) return;
    busy.value = true;
    problem.value = '';
    try {
      await task();
    } catch (error) {
      problem.value = messageOf(error);
    }
    busy.value = false;
  }
  return (
    <>
      <button type="button" aria-label={label} aria-busy={busy.value} onClick={() => void press()}>
        {children}
      </button>
      {problem.value && (
        <span class="problem" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}
