// Every shortcut, and what the marks on the board mean.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatLength, type Measure } from '../../core/inches';
import { KeyList, type Shortcut } from '../stage/key-list';
import type { Stage } from '../stage/stage';
import { showTipsAgain } from './tips';
import { COARSE, FINE } from './use-controls';

type Row = readonly [keys: string, meaning: string, ofCharacters?: string];

/** A third entry is what the row says in a game of characters. An empty meaning leaves the row out. */
const fitted = (rows: readonly Row[], ofCharacters: boolean): Shortcut[] =>
  rows
    .map(([name, meaning, other = meaning]): Shortcut => [name, ofCharacters ? other : meaning])
    .filter(([, meaning]) => meaning);

const keysOf = (measure: Measure): Readonly<Record<string, readonly Row[]>> => ({
  Choosing: [
    ['N', 'Next unit that may act', ''],
    ['O', 'Next option, weapon or power', 'Next thing to do'],
    ['T', 'Next target'],
    ['C', 'Next model of the unit', ''],
    ['Shift', 'With any of those, the one before'],
    ['X', 'One model at a time, or the whole unit', ''],
  ],
  Ordering: [
    [
      '← ↑ ↓ →',
      `Move the cursor, and whoever is in hand, by ${formatLength(COARSE, measure)}; with Shift, by ${formatLength(FINE, measure)}`,
    ],
    ['Enter', 'Confirm'],
    ['Esc', 'Cancel, or put a tool away'],
    ['P', 'This unit does nothing', 'End this creature’s turn'],
    ['E', 'End the phase, or decline an interrupt', ''],
    ['Y', 'Accept an interrupt: detonate, leap or negate', 'Out of turn, give the first answer'],
    ['Tab', 'Go through the panels’ buttons'],
  ],
  Looking: [
    ['V', 'Inspect a model: N for the next, T for its odds'],
    ['R', 'Ruler: Enter sets each end'],
    ['I J K L', 'Pan up, left, down and right'],
    ['+ −', 'Zoom'],
    ['F', 'Fit the whole table'],
    ['?', 'This sheet'],
  ],
  'The battle': [
    ['Ctrl Z', 'Undo, or offer a rewind'],
    ['Space', 'Pause or go on, when two bots play'],
  ],
});

const MARKS: readonly Row[] = [
  ['Red ring', 'A target, tagged with your best chance to hit'],
  ['Filled pink arrow', 'Can attack the dragged unit from where it stands: exact odds', ''],
  ['Hollow pink arrow', 'Could attack after a move of its own: a forecast', ''],
  ['Rings on the ground', '', 'How far a creature can move, or reach with what is in hand'],
  ['Dashed line', 'The target is in cover', ''],
];

const DRAGGING = 'Drag a model to move its unit, or with Shift just that model.';

const PICKING =
  'Pick what to do, then click its target: a creature walks up to it if need be. To move alone, drag it.';

const GESTURES =
  'Drag the table to pan; scroll or pinch to zoom. By touch, a first tap shows what would happen and a second commits.';

export function HelpSheet({ stage, close }: { stage: Stage; close: () => void }) {
  const { ofCharacters } = stage;
  const sheet = useRef<HTMLDialogElement>(null);
  const shut = () => sheet.current?.close();
  useLayoutEffect(() => sheet.current?.showModal(), []);
  return (
    <dialog
      class="help-sheet"
      aria-label="Help"
      ref={sheet}
      onClose={close}
      onClick={({ target }) => target === sheet.current && shut()}
    >
      <header>
        <h2>Keys and marks</h2>
        <button onClick={shut}>Close</button>
      </header>
      <div>
        <section>
          <h3>Mouse and touch</h3>
          <p>
            {ofCharacters ? PICKING : DRAGGING} {GESTURES}
          </p>
        </section>
        <section>
          <h3>Marks on the board</h3>
          {fitted(MARKS, ofCharacters).map(([mark, meaning]) => (
            <p>
              <strong>{mark}.</strong> {meaning}.
            </p>
          ))}
        </section>
        {Object.entries(keysOf(stage.record.scene.measure)).map(([title, rows]) => (
          <section>
            <h3>{title}</h3>
            <KeyList shortcuts={fitted(rows, ofCharacters)} />
          </section>
        ))}
        <button
          onClick={() => {
            showTipsAgain();
            shut();
          }}
        >
          Show the first-battle tips again
        </button>
      </div>
    </dialog>
  );
}
