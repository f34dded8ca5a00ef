import type { ListDesk } from './list-desk';

const WORDS = {
  'not yet': 'Any change makes a copy of your own.',
  commented: 'Its file has comments, so any change makes a copy.',
  saved: 'Saved in this browser',
  failed: 'Not saved',
};

/** Whether the list being edited is saved. */
export function Saving({ desk }: { desk: ListDesk<unknown> }) {
  const { saving } = desk;
  return (
    <>
      {saving === 'not yet' && <button onClick={() => desk.keep()}>Keep a copy</button>}
      <small>{WORDS[saving]}</small>
    </>
  );
}
