// An encounter at one moment.

import * as z from 'zod';
import type { Measure } from '../../../core/inches';
import type * as Encounter from '../../../encounter/play/state';
import { NONE } from '../../../encounter/play/state';
import { wholeBetween } from '../../../files/bounds';
import { BLOW_KINDS } from '../army/blows';
import type { Party } from '../army/party';
import type { Sheet } from '../army/sheet';
import type { General } from '../catalogue/general';
import type { Catalogue, RULINGS } from '../catalogue/standard';

export type Setup = Encounter.Setup<Party, Catalogue, keyof typeof RULINGS>;

export const MEASURE: Measure = { symbol: ' yd', scale: 1 };

/** The three ways of attacking all-out. */
export const STANCES = ['sure', 'hard', 'twice'] as const;

export type Stance = (typeof STANCES)[number] | null;

const count = z.int().min(0);

export const storedAnimal = z.object({
  /** Settles its place in the order among those of the same Move and Speed. */
  lot: count,
  /** How far it has gone this turn; 0 if it has not moved. */
  went: count,
  /** Kept until its next turn. */
  stance: z.enum(STANCES).nullable(),
  /** Blows struck this turn. */
  struck: count,
  /** Its turn goes on, for a second blow. */
  again: z.boolean(),
  /** The penalty that its wounds put on its next turn. */
  shock: count,
  /** How much of that it began this turn with, which the turn uses up. */
  felt: count,
  /** Turns that it must spend to get up, and that it stays frozen. */
  rising: count,
  frozenFor: count,
  /** It has had its Fright Check. */
  faced: z.boolean(),
  /** A gun has gone off since its last turn. */
  startled: z.boolean(),
  /** Each is open once between its turns. */
  retreated: z.boolean(),
  tumbled: z.boolean(),
  /** Whom it has in its teeth, or pinned. */
  holds: z.int().min(NONE),
  pins: z.boolean(),
  /** The injury of the bite that took hold. */
  grip: count,
  /** The hold has lasted to its next turn, and either may rip. */
  settled: z.boolean(),
  /** It has left with prey, or has been taken as prey. */
  fed: z.boolean(),
  taken: z.boolean(),
});

export type Animal = Encounter.Creature<Sheet> & z.infer<typeof storedAnimal>;

export const freshAnimal = (): z.infer<typeof storedAnimal> => ({
  lot: 0,
  went: 0,
  stance: null,
  struck: 0,
  again: false,
  shock: 0,
  felt: 0,
  rising: 0,
  frozenFor: 0,
  faced: false,
  startled: false,
  retreated: false,
  tumbled: false,
  holds: NONE,
  pins: false,
  grip: 0,
  settled: false,
  fed: false,
  taken: false,
});

const storedHit = z.object({
  by: count,
  kind: z.enum(BLOW_KINDS),
  /** Added to its damage. */
  extra: wholeBetween(0, 1000),
  /** A raptor's blow that is no swoop. */
  halved: z.boolean(),
});

/** A blow that is on target, and has yet to be dodged. */
export type Hit = Readonly<z.infer<typeof storedHit>>;

export interface State extends Encounter.State<Animal, Setup> {
  /** Those yet to act this round, in order. */
  queue: readonly number[];
  /** The actor's turn is over, once any answer has been given. */
  spent: boolean;
  hit: Hit | null;
}

export const storedState = z
  .object({
    queue: z.array(count).max(1000),
    spent: z.boolean(),
    hit: storedHit.nullable(),
    asked: z.int(),
    creatures: z.array(z.unknown()),
  })
  .refine(
    ({ hit, asked, creatures }) => (hit ? asked !== NONE && hit.by < creatures.length : asked === NONE),
    'The blow and whoever must answer it do not agree',
  )
  .transform(({ queue, spent, hit }) => ({ queue, spent, hit }));

export const generalOf = ({ setup }: State): General => setup.catalogue.general;
