// Addresses live in the hash, so that they work on any static host.

export interface Route {
  readonly screen: 'battle' | 'replay' | 'rules';
  /** Which stored battle, or which chapter of the rules; empty for their beginning. */
  readonly id: string;
}

export const HOME = '#/';

export const RULES = '#/rules';

export const addressOf = (screen: Route['screen'], id: string): string => `#/${screen}/${id}`;

/** Null for Home, which is also where an unknown address leads. */
export function routeOf(address: string): Route | null {
  const [, screen, id = ''] = address.split('/');
  return screen === 'rules' || (id && (screen === 'battle' || screen === 'replay')) ? { screen, id } : null;
}
