// One message at a time, held in view at the foot of the window.

import '../styles/notice.css';
import type { Signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { Reason } from './reason';

export interface Notice {
  readonly text: string;
  readonly bad?: boolean;
  readonly undo?: () => void;
  readonly offers?: readonly { readonly label: string; readonly take: () => void }[];
}

/** Tells of the change just made, with whatever saving it had to say, and offers to take it back. */
export function announce(notice: Signal<Notice | null>, text: string, undo: () => void): void {
  notice.value = { text: [text, notice.value?.text].filter(Boolean).join(' '), undo };
}

export function Toast({ notice }: { notice: Signal<Notice | null> }) {
  const shown = notice.value;
  const toast = useRef<HTMLDivElement>(null);
  // Whatever else is held at the foot of the window stands on `--toast`.
  useEffect(() => {
    const box = toast.current!;
    const { style } = box.parentElement!;
    const observer = new ResizeObserver(() =>
      style.setProperty('--toast', box.offsetHeight > 0 ? `calc(${box.offsetHeight}px + var(--wide))` : null),
    );
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  const button = (label: string, take?: () => void) => (
    <button
      onClick={() => {
        notice.value = null;
        take?.();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="toast" role="status" ref={toast}>
      {shown && (
        <div class="notice" data-bad={shown.bad}>
          <p>{shown.bad ? <Reason text={shown.text} /> : shown.text}</p>
          {shown.offers?.map(({ label, take }) => button(label, take))}
          {shown.undo && button('Undo that', shown.undo)}
          {button('Dismiss')}
        </div>
      )}
    </div>
  );
}
