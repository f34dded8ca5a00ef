import '../styles/dialog.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  readonly close: () => void;
  /** The buttons that stand beside "Close". */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Dialog({ title, close, actions, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="dialog" aria-label={title} ref={dialog} onClose={close}>
      <h2>{title}</h2>
      {children}
      <div class="row">
        {actions}
        <button onClick={() => dialog.current?.close()}>Close</button>
      </div>
    </dialog>
  );
}
