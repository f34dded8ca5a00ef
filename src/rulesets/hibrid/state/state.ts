// An encounter at one moment.

import * as z from 'zod';
import { fromInches, type Measure } from '../../../core/inches';
import type * as Encounter from '../../../encounter/play/state';
import { isDown, isPresent, NONE } from '../../../encounter/play/state';
import type { Attack } from '../army/attacks';
import type { Build } from '../army/build';
import type { Member, Party } from '../army/party';
import type { Stats } from '../army/stats';
import type { Catalogue, RULINGS } from '../catalogue/standard';

export const METRES: Measure = { symbol: ' m', scale: 0.1 };

export const fromMetres = (metres: number): number => fromInches(metres / METRES.scale);

export type Setup = Encounter.Setup<Party, Catalogue, keyof typeof RULINGS>;

/** Places among a bug's gauges. A swarm has only the first, which counts its bugs. */
export const STUN = 0;
export const PHYS = 1;

export interface Sheet extends Encounter.Sheet, Build, Stats {
  /** Null for a swarm. */
  readonly member: Member | null;
  readonly attacks: readonly Attack[];
  /** It takes its damage at the average. */
  readonly averages: boolean;
  /** The id of the swarm that it can call. */
  readonly swarm: number;
}

export const ORDERS = ['attack', 'stop', 'flee', 'come'] as const;

export type Order = (typeof ORDERS)[number];

export const ownOfBug = z.object({
  moved: z.boolean(),
  /** It was hidden when its turn began, or will be. */
  ambush: z.boolean(),
  order: z.object({ word: z.enum(ORDERS), by: z.int().min(0) }).nullable(),
  /** The round in which it hid or fell unconscious or, for a swarm, was called. */
  since: z.int().min(0),
  felledBy: z.int().min(NONE),
});

export interface Bug extends Encounter.Creature<Sheet>, z.infer<typeof ownOfBug> {}

export const ownOfState = z.object({
  /** Those yet to act this round, in order. */
  queue: z.array(z.int().min(0)).max(2000).readonly(),
  /** The round of the last wound. */
  wounded: z.int().min(0),
});

export interface State extends Encounter.State<Bug, Setup>, z.infer<typeof ownOfState> {}

export const isSwarm = ({ sheet }: Bug): boolean => sheet.member === null;

/** Even if it is an enemy that a view does not show. */
export const isAwake = (bug: Bug): boolean => (isPresent(bug) || bug.status === 'unseen') && !isDown(bug);
