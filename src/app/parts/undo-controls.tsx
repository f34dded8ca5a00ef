import { useListener } from './hooks';
import type { Undoable } from './undoable';

export const UndoButtons = ({ desk }: { desk: Undoable<unknown> }) => (
  <>
    <button disabled={!desk.canStep(-1)} title="Ctrl+Z" onClick={() => desk.step(-1)}>
      Undo
    </button>
    <button disabled={!desk.canStep(1)} title="Ctrl+Shift+Z" onClick={() => desk.step(1)}>
      Redo
    </button>
  </>
);

/** The fields that `typedIn` selects keep the browser's own undo, and nothing is undone behind a dialog. */
export function useUndoKeys(desk: Undoable<unknown>, typedIn = 'input:not([type])'): void {
  useListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (event.target instanceof Element && event.target.closest(`dialog, ${typedIn}`)) return;
    event.preventDefault();
    desk.step(key === 'y' || event.shiftKey ? 1 : -1);
  });
}
