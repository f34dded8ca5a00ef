// An encounter at one moment. A game adds fields to a creature and to the state; a clone copies both one level
// deep, so those fields are plain JSON that is replaced and never changed in place.

import type { Body, Point } from '../../core/geometry';
import type { Pair, Side } from '../../core/side';
import type { Gauge, Outcome } from '../../table/scene';
import type { Field, Layout } from '../layout';

/** In place of an id. */
export const NONE = -1;

/** On a side, and again in the sandbox. */
export const MOST_CREATURES = 200;

/** One line of a party file. A game adds what its characters are made of. */
export interface Member {
  readonly name?: string | undefined;
  readonly count: number;
  /** As the file has it, in the game's own measure. */
  readonly at?: readonly number[] | undefined;
  /** It begins hidden from the other side. */
  readonly lurks?: boolean | undefined;
  /** From 1, in a game that has waves. */
  readonly wave?: number | undefined;
}

export interface Party<M extends Member = Member> {
  readonly name: string;
  readonly members: readonly M[];
  /** What a game that has waves says of each. */
  readonly waves?: readonly object[] | undefined;
}

export interface Setup<P extends Party = Party, Catalogue = object, Ruling extends string = string> {
  readonly layout: Layout;
  readonly parties: Pair<P>;
  readonly catalogue: Catalogue;
  readonly rulings: Readonly<Record<Ruling, boolean>>;
}

/** What never changes about a creature. A game adds its figures. */
export interface Sheet {
  /** Alike names are numbered. */
  readonly name: string;
  readonly art: string;
  readonly side: Side;
  /** The line of the party file that it comes from; null for one that is called up in play. */
  readonly member: Member | null;
  readonly radius: number;
  readonly height: number;
  /** Its weight in the lab's reports. */
  readonly cost: number;
  /** At the start. The first is its life. */
  readonly gauges: readonly Gauge[];
  readonly knows: readonly string[];
  /** How it begins: in plain view, hidden from the other side, or off the table until the game brings it on. */
  readonly begins: 'standing' | 'lurking' | 'waiting';
}

export interface Creature<S extends Sheet = Sheet> extends Body {
  readonly id: number;
  readonly name: string;
  readonly sheet: S;
  readonly side: Side;
  /** `unseen` is an enemy lurker, as a view has it. `gone` has left the table alive. */
  status: Sheet['begins'] | 'unseen' | 'dead' | 'gone';
  // Changed only through `changes.ts`, which logs what the board must show.
  x: number;
  y: number;
  z: number;
  facing: Point;
  gauges: readonly Gauge[];
  badges: readonly string[];
  /** For the lab: the harm that it has done, and the cost of those it killed. */
  dealt: number;
  destroyed: number;
}

export interface State<C extends Creature = Creature, S extends Setup = Setup> {
  readonly setup: S;
  readonly field: Field;
  readonly sheets: readonly C['sheet'][];
  /** By id. */
  readonly creatures: C[];
  round: number;
  phase: string;
  /** Whose turn it is. */
  actor: number;
  /** Who must answer out of turn, as with a dodge. */
  asked: number;
  outcome: Outcome | null;
}

export type CreatureOf<S extends State> = S['creatures'][number];

export const isPresent = ({ status }: Creature): boolean => status === 'standing' || status === 'lurking';

export const has = ({ badges }: Creature, badge: string): boolean => badges.includes(badge);

/** Lying on the ground, awake or not. */
export const isDown = (creature: Creature): boolean => has(creature, 'down');

export const waveOf = ({ wave = 1 }: Member): number => wave;

export const firstWaveOf = ({ members }: Party): number => Math.min(...members.map(waveOf));

export const lifeOf = ({ gauges }: Creature): number => gauges[0]!.value;

/** Those in plain view. */
export const enemiesOf = <S extends State>({ creatures }: S, { side }: Creature): CreatureOf<S>[] =>
  creatures.filter((other) => other.side !== side && other.status === 'standing');

/** Itself among them. */
export const friendsOf = <S extends State>({ creatures }: S, { side }: Creature): CreatureOf<S>[] =>
  creatures.filter((other) => other.side === side && isPresent(other));

/** Whether any of its side, itself included, passes a test. A side is mustered together, so the search starts there. */
export function anyOfSide<S extends State>(
  { creatures }: S,
  { id, side }: Creature,
  passes: (friend: CreatureOf<S>) => boolean,
): boolean {
  for (let next = id; next < creatures.length; next++)
    if (creatures[next]!.side === side && passes(creatures[next]!)) return true;
  for (let next = id - 1; next >= 0; next--)
    if (creatures[next]!.side === side && passes(creatures[next]!)) return true;
  return false;
}

/** Who must choose; nobody once it is over. */
export const chooserOf = <S extends State>(state: S): CreatureOf<S> | undefined =>
  state.outcome ? undefined : state.creatures[state.asked === NONE ? state.actor : state.asked];
