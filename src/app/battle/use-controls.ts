// Ties a battle's controls to its board: the overlay, the keys, the framing and the focus.

import { untracked, type ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { INCH } from '../../core/inches';
import { useFollower, useKeys } from '../parts/hooks';
import { Controls } from './controls';
import { declines, type Orders } from './orders';
import type { Play } from './play';

export const COARSE = INCH;
export const FINE = INCH / 10;

/** How far a key pans, in CSS pixels. */
const PAN = 80;

type Action = (event: KeyboardEvent) => void;

const focusBoard = () => document.querySelector<HTMLElement>('.board-host')?.focus({ preventScroll: true });

function keysFor(controls: Controls): Record<string, Action> {
  const { stage, orders } = controls;
  /** Takes the focus to the board, so that Enter confirms and does not press the last button used. */
  const onBoard =
    (act: Action): Action =>
    (event) => {
      stage.byTouch.value = false;
      stage.byKeys.value = true;
      focusBoard();
      act(event);
    };
  const cycling = (next: (step: number) => void) => onBoard(({ shiftKey }) => next(shiftKey ? -1 : 1));
  const nudging = (across: number, down: number) =>
    onBoard(({ shiftKey }) =>
      controls.nudge(across * (shiftKey ? FINE : COARSE), down * (shiftKey ? FINE : COARSE)),
    );
  const panning = (across: number, down: number) => () => stage.board.value?.panBy(across * PAN, down * PAN);
  /** A key that gives an order must not give the next unit's too, by being held a little long. */
  const once =
    (act: (orders: Orders) => void): Action =>
    ({ repeat }) =>
      void (!repeat && !controls.lens.value && orders.value && act(orders.value));
  return {
    ArrowLeft: nudging(-1, 0),
    ArrowRight: nudging(1, 0),
    ArrowUp: nudging(0, -1),
    ArrowDown: nudging(0, 1),
    j: panning(-1, 0),
    l: panning(1, 0),
    i: panning(0, -1),
    k: panning(0, 1),
    n: cycling((step) => controls.nextUnit(step)),
    t: cycling((step) => controls.nextTarget(step)),
    o: cycling((step) => orders.value?.nextOption(step)),
    c: cycling((step) => orders.value?.nextLead(step)),
    x: onBoard(once(({ singly }) => (singly.value = !singly.value))),
    p: onBoard(once((orders) => orders.press(orders.actor.value?.options.find(declines)))),
    e: onBoard(once((orders) => orders.press(orders.prompt.buttons.find(declines)))),
    y: onBoard(once((orders) => orders.accept())),
    v: onBoard(() => controls.toggle('inspect')),
    r: onBoard(() => controls.toggle('ruler')),
    '?': () => (controls.helping.value = true),
    Enter: onBoard(({ repeat }) => !repeat && controls.tool.value?.confirm()),
    Escape: () => controls.cancel(),
  };
}

function frame(controls: Controls, orders: Orders | null, acting: number): void {
  const { stage, play, lens } = controls;
  const board = stage.board.value;
  if (lens.value) {
    if (lens.value.name === 'inspect') board?.attend([]);
  } else if (orders) {
    if (!orders.dragging) board?.attend(orders.concerned, controls.nearestEnemies);
  } else if (!play.people.some((side) => side === acting)) board?.attend([]);
}

export function useControls(play: Play, orders: ReadonlySignal<Orders | null>): Controls {
  const controls = useMemo(() => new Controls(play, orders), [play]);
  const { stage } = controls;
  useKeys(useMemo(() => keysFor(controls), [controls]));
  useFollower(() => void (stage.overlay.value = controls.overlay));
  useFollower(() => {
    void [controls.tool.value, orders.value?.lead, orders.value?.oneAtATime];
    controls.dropCursor();
  });
  useFollower(() => void (stage.byKeys.value || controls.dropCursor()));
  useFollower(() => {
    const [now, acting] = [orders.value, play.driver.acting.value];
    void [stage.board.value, now?.option.value, controls.lens.value];
    untracked(() => frame(controls, now, acting));
  });
  // The button that gave the last order is gone, and would leave the focus nowhere.
  useFollower(() => void (orders.value && document.activeElement === document.body && focusBoard()));
  return controls;
}
