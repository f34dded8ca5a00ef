// Addresses live in the hash, so that they work on any static host.

const SECTIONS = ['armies', 'lab', 'replays', 'rules', 'shared', 'workshop'] as const;

/** These need an id. */
const BATTLES = ['battle', 'replay'] as const;

export interface Route {
  readonly screen: (typeof SECTIONS | typeof BATTLES)[number];
  /** Which army, battle, chapter of the rules or page of the Lab or Workshop; empty for their beginning. */
  readonly id: string;
  /** Where a replay opens. */
  readonly moment?: number;
}

export const HOME = '#/';

export const ARMIES = '#/armies';

export const LAB = '#/lab';

export const REPLAYS = '#/replays';

export const RULES = '#/rules';

export const WORKSHOP = '#/workshop';

export const addressOf = (screen: Route['screen'], id: string, moment?: number): string =>
  `#/${screen}/${id}${moment === undefined ? '' : `/${moment}`}`;

/** The moment comes first, so that an address which is cut off loses what has a checksum. */
export const sharedAddressOf = (link: string, moment: number): string => `#/shared/${moment}/${link}`;

const momentIn = (text: string): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);

/** Null for Home, which is also where an unknown address leads. */
export function routeOf(address: string): Route | null {
  const [, first, second = '', third = ''] = address.split('/');
  const screen = [...SECTIONS, ...(second ? BATTLES : [])].find((known) => known === first);
  if (screen === 'shared') return { screen, id: third, moment: momentIn(second) };
  return screen ? { screen, id: second, moment: momentIn(third) } : null;
}
