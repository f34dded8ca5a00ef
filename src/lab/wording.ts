import { hasPoints, type ArmyKit } from '../engine/army-kit';
import type { Scene } from '../table/scene';
import type { Interval } from './statistics';

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const percentRange = ([low, high]: Interval): string => `${percent(low)} to ${percent(high)}`;

/** A difference between two scores, in percentage points. */
export const swing = (share: number): string => `${share < 0 ? '−' : '+'}${Math.abs(100 * share).toFixed(1)}`;

/** The game's word, in the plural. */
export const turnsIn = ({ turnWord = 'Turn' }: Scene): string => `${turnWord.toLowerCase()}s`;

const OF_ARMIES = { army: 'army', anArmy: 'an army', armies: 'armies', models: 'models' };
const OF_PARTIES = { army: 'party', anArmy: 'a party', armies: 'parties', models: 'members' };

export const wordsOf = (kit: ArmyKit) => (hasPoints(kit) ? OF_ARMIES : OF_PARTIES);

/** A ruling's value reads better as on or off. */
export const spoken = (value: string): string => ({ true: 'on', false: 'off' })[value] ?? value;
