// The way into the Lab from other screens. It is light, so that they need not load the Lab to offer it.

import { signal } from '@preact/signals';
import type { TextFile } from '../../library';
import { LAB } from '../route';

/** What the armies were sent from. */
export interface Occasion {
  /** A preset's name or a file. */
  readonly scenario?: string | TextFile;
  /** That of a battle which they fought. */
  readonly setup?: unknown;
}

/** What has been sent, until the Lab takes it. */
export const inbox = signal<(Occasion & { readonly armies: readonly TextFile[] }) | null>(null);

/** Opens the Lab at their game, with these armies or parties chosen. */
export function sendToLab(armies: readonly TextFile[], occasion?: Occasion): void {
  inbox.value = { armies, ...occasion };
  location.hash = LAB;
}
