// Addresses live in the hash, so that they work on any static host.

export interface Route {
  readonly screen: 'battle' | 'replay';
  /** Which stored battle. */
  readonly id: string;
}

export const HOME = '#/';

export const addressOf = (screen: Route['screen'], id: string): string => `#/${screen}/${id}`;

/** Null for Home, which is also where an unknown address leads. */
export function routeOf(address: string): Route | null {
  const [, screen, id] = address.split('/');
  return id && (screen === 'battle' || screen === 'replay') ? { screen, id } : null;
}
