// Addresses live in the hash, so that they work on any static host.

export interface Route {
  readonly screen: 'armies' | 'battle' | 'lab' | 'replay' | 'rules' | 'workshop';
  /** Which army, stored battle, chapter of the rules or page of the Lab or Workshop; empty for their beginning. */
  readonly id: string;
}

export const HOME = '#/';

export const ARMIES = '#/armies';

export const LAB = '#/lab';

export const RULES = '#/rules';

export const WORKSHOP = '#/workshop';

export const addressOf = (screen: Route['screen'], id: string): string => `#/${screen}/${id}`;

/** Null for Home, which is also where an unknown address leads. */
export function routeOf(address: string): Route | null {
  const [, screen, id = ''] = address.split('/');
  if (screen === 'armies' || screen === 'lab' || screen === 'rules' || screen === 'workshop')
    return { screen, id };
  return id && (screen === 'battle' || screen === 'replay') ? { screen, id } : null;
}
