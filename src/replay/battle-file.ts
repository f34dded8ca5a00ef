// A battle as it is stored and passed on: its record, and what people have added to it.

import type { Side } from '../core/side';
import type { BattleRecord } from '../engine/record';

export const BATTLE_FORMAT = 'hivefront-battle';

export const BATTLE_VERSION = 1;

export const LONGEST_NAME = 100;

export const LONGEST_REMARK = 2000;

export interface StandingOrder {
  readonly side: Side;
  /** The label of one of a prompt's routines. */
  readonly label: string;
  /** The step that it first answered. */
  readonly since: number;
  /** It lapses when the phase ends. */
  readonly brief: boolean;
}

/** How people played it. None of this is needed to verify or to watch. */
export interface PlayNotes {
  /** If people play both sides, they are two who keep secrets from each other. */
  readonly twoPeople: boolean;
  readonly standing: readonly StandingOrder[];
  /** Steps of a person's side that are no action of their own, such as a volley's later shots. */
  readonly follows: readonly number[];
  /** Steps that the bot made on a person's behalf. */
  readonly deputed: readonly number[];
}

export const NO_PLAY_NOTES: PlayNotes = { twoPeople: false, standing: [], follows: [], deputed: [] };

/** What someone has written about the moment after so many steps. */
export interface Remark {
  readonly moment: number;
  readonly text: string;
}

export interface Caption {
  /** Empty if it goes by its scenario's title. */
  readonly name: string;
  readonly remarks: readonly Remark[];
}

export const NO_CAPTION: Caption = { name: '', remarks: [] };

export interface BattleFile {
  readonly record: BattleRecord;
  readonly notes: PlayNotes;
  readonly caption: Caption;
}

export const titleOf = ({ record, caption }: Omit<BattleFile, 'notes'>): string =>
  caption.name || record.scene.title;

/** In the file, `notes` are the caption's remarks, as the app calls them, and `play` is the `PlayNotes`. */
export const writeBattle = (record: BattleRecord, play?: PlayNotes, { name, remarks } = NO_CAPTION): string =>
  `${JSON.stringify({
    format: BATTLE_FORMAT,
    version: BATTLE_VERSION,
    ...(name && { name }),
    ...(remarks.length > 0 && { notes: remarks }),
    play,
    ...record,
  })}\n`;
