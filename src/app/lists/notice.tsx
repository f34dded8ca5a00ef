// One message at a time, held in view at the foot of the window.

import '../styles/notice.css';
import { signal } from '@preact/signals';
import { messageOf } from '../words';

interface Notice {
  readonly text: string;
  readonly bad?: boolean;
  readonly undo?: () => void;
}

export const notice = signal<Notice | null>(null);

export const complain = (error: unknown): void => void (notice.value = { text: messageOf(error), bad: true });

export function NoticeBar() {
  const shown = notice.value;
  const undo = () => {
    notice.value = null;
    shown?.undo?.();
  };
  return (
    <div class="toast" role="status">
      {shown && (
        <div class="notice" data-bad={shown.bad}>
          <p>{shown.text}</p>
          {shown.undo && <button onClick={undo}>Undo that</button>}
          <button onClick={() => (notice.value = null)}>Dismiss</button>
        </div>
      )}
    </div>
  );
}
