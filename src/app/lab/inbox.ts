// The way into the Lab from other screens. It is light, so that they need not load the Lab to offer it.

import { signal } from '@preact/signals';
import type { TextFile } from '../../library';
import { LAB } from '../route';

/** Armies that have been sent, until the Lab takes them. */
export const inbox = signal<readonly TextFile[]>([]);

/** Opens the Lab with these armies chosen. */
export function sendToLab(armies: readonly TextFile[]): void {
  inbox.value = armies;
  location.hash = LAB;
}
