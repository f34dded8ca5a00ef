// The controls of any list that is being edited.

import type { ListDesk } from './list-desk';

interface Props {
  readonly desk: ListDesk<unknown>;
}

export const Saving = ({ desk }: Props) =>
  desk.saving === 'not yet' ? (
    <>
      <button onClick={() => desk.keep()}>Keep a copy</button>
      <small>Any change makes a copy of your own.</small>
    </>
  ) : (
    <small>{desk.saving === 'saved' ? 'Saved in this browser' : 'Not saved'}</small>
  );

export const UndoButtons = ({ desk }: Props) => (
  <>
    <button disabled={!desk.canStep(-1)} title="Ctrl+Z" onClick={() => desk.step(-1)}>
      Undo
    </button>
    <button disabled={!desk.canStep(1)} title="Ctrl+Shift+Z" onClick={() => desk.step(1)}>
      Redo
    </button>
  </>
);
