import type { BattleRecord } from '../engine/record';

export const BATTLE_FORMAT = 'hivefront-battle';

export const BATTLE_VERSION = 1;

export const writeBattle = (record: BattleRecord): string =>
  `${JSON.stringify({ format: BATTLE_FORMAT, version: BATTLE_VERSION, ...record })}\n`;
