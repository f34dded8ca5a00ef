import { build } from 'vite';

/** The command-line tests run the built command, so they must never meet a stale one. */
export async function setup(): Promise<void> {
  await build({ mode: 'cli' });
}
