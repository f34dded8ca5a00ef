import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

/** The full path of a file of the project, with slashes as Vite writes its ids. */
export const fromRoot = (path: string): string =>
  normalizePath(fileURLToPath(new URL(`../${path}`, import.meta.url)));
