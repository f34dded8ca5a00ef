// A replay's keys.

import { useKeys } from '../parts/hooks';
import type { Shortcut } from '../stage/key-list';
import { following, speed, SPEEDS } from '../stage/preferences';
import type { Spotlight } from './spotlight';
import type { Viewing } from './viewing';

export const shortcutsOf = (turn: string): readonly Shortcut[] => [
  ['Space', 'Play or pause'],
  ['← →', 'Step by an action; with Shift, by a phase'],
  ['PgUp PgDn', `Step by a ${turn}`],
  ['Home End', 'The beginning, the end'],
  ['↑ ↓', 'In the log, step by its lines'],
  ['N', 'Next mark; with Shift, the one before'],
  ['U', 'Next unit; with Shift, the one before'],
  [', .', 'Slower, faster'],
  ['C', 'Camera follows the action'],
  ['R', 'Ruler'],
  ['+ − F', 'Zoom in, zoom out, fit'],
  ['Esc', 'Put away the ruler, or the unit'],
  ['?', 'This page'],
];

function changeSpeed(by: number): void {
  speed.value = SPEEDS[SPEEDS.findIndex(({ pace }) => pace === speed.value) + by]?.pace ?? speed.value;
}

export function useShortcuts(viewing: Viewing, spotlight: Spotlight, help: () => void): void {
  useKeys({
    ' ': () => viewing.toggle(),
    ArrowLeft: ({ shiftKey }) => viewing.stepBack(shiftKey ? 'phase' : 'action'),
    ArrowRight: ({ shiftKey }) => void viewing.stepOn(shiftKey ? 'phase' : 'action'),
    PageUp: () => viewing.stepBack('turn'),
    PageDown: () => void viewing.stepOn('turn'),
    Home: () => viewing.goTo(0),
    End: () => viewing.goTo(viewing.last),
    n: ({ shiftKey }) => viewing.skip(shiftKey ? -1 : 1),
    u: ({ shiftKey }) => spotlight.pickNext(shiftKey ? -1 : 1),
    ',': () => changeSpeed(-1),
    '.': () => changeSpeed(1),
    c: () => (following.value = !following.value),
    r: () => spotlight.toggleRuler(),
    Escape: () => (spotlight.ruler.value ? spotlight.toggleRuler() : spotlight.pick(null)),
    '?': help,
  });
}
