// The way into the Workshop with a scenario in hand. It is kept apart so that Home need not load the Workshop.

import type { TextFile } from '../../library';
import { WORKSHOP } from '../route';

let handed: string | TextFile | undefined;

export function openInWorkshop(given: string | TextFile): void {
  handed = given;
  location.hash = WORKSHOP;
}

/** Gives it once, so that coming back to the Workshop does not open it again. */
export function takeHanded(): typeof handed {
  const given = handed;
  handed = undefined;
  return given;
}
