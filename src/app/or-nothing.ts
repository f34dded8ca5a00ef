/** For the browser's small storage, which may be refused: what it would keep then lasts until the tab closes. */
export function orNothing<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
