// Addresses live in the hash, so that they work on any static host.

import { DEFAULT_RULESET, RULESET_IDS, type RulesetId } from '../library/rulesets';

const SECTIONS = ['armies', 'characters', 'lab', 'replays', 'rules', 'shared', 'workshop'] as const;

/** These need an id. */
const BATTLES = ['battle', 'replay'] as const;

export interface Route {
  readonly screen: (typeof SECTIONS | typeof BATTLES)[number];
  /** Which army, battle, game, chapter of the rules or page of the Lab or Workshop; empty for their beginning. */
  readonly id: string;
  /** Which party, or chapter of the rules, of the game that `id` names. */
  readonly part?: string;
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

const within = (address: string, ...parts: readonly string[]): string =>
  [address, ...parts.filter(Boolean)].join('/');

export const makerAddressOf = (game: RulesetId, party = ''): string => within('#/characters', game, party);

export const rulesAddressOf = (game: RulesetId, chapter = ''): string =>
  within(RULES, game === DEFAULT_RULESET ? '' : game, chapter);

export const manualAt = ({ id, part = '' }: Route): { game: RulesetId; chapter: string } =>
  RULESET_IDS.includes(id) ? { game: id, chapter: part } : { game: DEFAULT_RULESET, chapter: id };

/** The moment comes first, so that an address which is cut off loses what has a checksum. */
export const sharedAddressOf = (link: string, moment: number): string => `#/shared/${moment}/${link}`;

const momentIn = (text: string): number | undefined => (/^\d+$/.test(text) ? Number(text) : undefined);

/** Null for Home, which is also where an unknown address leads. */
export function routeOf(address: string): Route | null {
  const [, first, second = '', third = ''] = address.split('/');
  const screen = [...SECTIONS, ...(second ? BATTLES : [])].find((known) => known === first);
  if (screen === 'shared') return { screen, id: third, moment: momentIn(second) };
  return screen ? { screen, id: second, part: third, moment: momentIn(third) } : null;
}
