// How the board moves and sounds, remembered from one visit to the next.

import { signal, type Signal } from '@preact/signals';
import { orNothing } from '../or-nothing';

export const SPEEDS: readonly { readonly label: string; readonly pace: number }[] = [
  { label: 'Slow', pace: 0.5 },
  { label: 'Normal', pace: 1 },
  { label: 'Fast', pace: 3 },
  { label: 'Instant', pace: Infinity },
];

function remembered<Value>(name: string, choices: readonly Value[], usual: Value): Signal<Value> {
  const key = `hivefront.${name}`;
  const kept = orNothing(() => localStorage.getItem(key));
  const setting = signal(choices.find((choice) => String(choice) === kept) ?? usual);
  let last = setting.value;
  // Only a choice is kept, so that the usual value can still follow the system's.
  setting.subscribe((value) => {
    if (value !== last) orNothing(() => localStorage.setItem(key, String((last = value))));
  });
  return setting;
}

export const speed = remembered(
  'speed',
  SPEEDS.map(({ pace }) => pace),
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ? Infinity : 1,
);

export const muted = remembered('muted', [true, false], false);

/** In a replay, the camera follows the action. */
export const following = remembered('following', [true, false], false);
