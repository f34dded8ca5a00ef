// Facts about a battle, each with its resulting values, so that watching needs no rules.

import type { Point } from '../core/geometry';
import type { Pair, Side } from '../core/side';
import type { Outcome, ScenePiece, Token } from './scene';

export interface Modifier {
  readonly label: string;
  readonly value: number;
}

/** A die rolled against a number: it passes when `face` plus the modifiers reaches `need`. */
export interface Roll {
  readonly sides: number;
  readonly face: number;
  readonly need: number;
  readonly modifiers: readonly Modifier[];
  /** Instead, `face` passes at or under `need`, which is the sum of the modifiers. */
  readonly under?: true;
  /** Each die, if `face` is the total of several. */
  readonly faces?: readonly number[];
  /** The opposing roll, whose total is `need`. */
  readonly against?: { readonly face: number; readonly modifiers: readonly Modifier[] };
  /** Before any die was rolled. Without it, the share of one die's faces that pass. */
  readonly chance?: number;
  /** Such as `a critical hit`. */
  readonly remark?: string;
}

export interface PhaseEvent {
  readonly type: 'phase';
  readonly turn: number;
  readonly phase: string;
}

/** Both sides roll against each other. */
export interface ContestEvent {
  readonly type: 'contest';
  readonly what: string;
  readonly faces: Pair<number>;
  readonly bonuses: Pair<number>;
  /** Null for a tie. */
  readonly winner: Side | null;
}

/** Tokens come onto the table, or replace what was known of them. */
export interface PlaceEvent {
  readonly type: 'place';
  /** Such as `deploy`, `hide`, `reveal`, `shift` or `fall`. */
  readonly how: string;
  /** Who is placed, as the log would name them. */
  readonly who: string;
  readonly tokens: readonly Token[];
}

export interface Stride {
  readonly token: number;
  /** The end of each leg; the token ends facing along the last. */
  readonly path: readonly Point[];
  /** The height of the surface it ends on. */
  readonly z: number;
  /** The movement spent, climbing included. */
  readonly cost: number;
}

/** Tokens move at the same time. */
export interface MoveEvent {
  readonly type: 'move';
  /** Such as `walk`, `run` or `dash`. */
  readonly how: string;
  readonly who: string;
  readonly strides: readonly Stride[];
}

/** A roll that is not an attack. */
export interface TestEvent {
  readonly type: 'test';
  readonly token: number;
  /** Such as `hesitation`, `leap`, `heal`, `repair`, `hold`, `wave` or `push`. */
  readonly what: string;
  /** The other token concerned, such as a patient. */
  readonly other?: number;
  readonly roll: Roll;
  readonly passed: boolean;
  /** The result in a word or two, to be said over the token; empty for nothing. */
  readonly verdict?: string;
}

export interface AttackEvent {
  readonly type: 'attack';
  readonly token: number;
  /** A token or a piece of terrain. */
  readonly target: number;
  /** The spot aimed at, which the attacker turns to face. */
  readonly at: Point;
  readonly weapon: string;
  /** How to draw it: `pulse`, `laser`, `grenade`, `rocket`, `blade`, `claw`, `needle`, `bomb`, `graze`, `grab` or `ram`. */
  readonly look: string;
  /** Null when it hits without a roll. */
  readonly roll: Roll | null;
  readonly hit: boolean;
  /** How many beams landed, for a weapon that rolls for them. */
  readonly beams: number | null;
}

export interface BlastEvent extends Point {
  readonly type: 'blast';
  /** The token that went off or fired. */
  readonly token: number;
  /** `detonation`, `burst` or `bomb`. */
  readonly look: string;
  /** From the centre: every base that the circle touches is in reach. */
  readonly radius: number;
}

/** A gauge on a token or a piece of terrain changes. */
export interface GaugeEvent {
  readonly type: 'gauge';
  readonly target: number;
  readonly gauge: string;
  /** Negative for damage. */
  readonly change: number;
  readonly value: number;
  /** What armour kept off. */
  readonly absorbed: number;
  /** Such as `hit`, `burst`, `blast` or `fall`. */
  readonly cause: string;
  /** The token whose doing it is, in a game that says so. */
  readonly by?: number;
}

export interface BadgeEvent {
  readonly type: 'badge';
  readonly tokens: readonly number[];
  readonly badge: string;
  readonly on: boolean;
}

/** A power is used. One that can be answered is `declared` first, and each `answer` comes before its fate. */
export interface PowerEvent {
  readonly type: 'power';
  readonly token: number;
  readonly name: string;
  /** How to draw it: the power's own id, such as `playful-slap`. */
  readonly look: string;
  readonly stage: 'declared' | 'answer' | 'cast' | 'negated';
  readonly target: number | null;
  /** The spot aimed at, or the end of the line. */
  readonly at: Point | null;
}

/** A lasting effect begins or ends. */
export interface EffectEvent {
  readonly type: 'effect';
  readonly what: string;
  readonly on: boolean;
  /** The token that caused it, and that token's side at the time. */
  readonly source: number;
  readonly side: Side;
  /** Whoever it is on, as they now are. */
  readonly tokens: readonly Token[];
}

/** A token joins another group. */
export interface RegroupEvent {
  readonly type: 'regroup';
  readonly token: number;
  readonly group: number;
  readonly side: Side;
}

export interface FallEvent {
  readonly type: 'fall';
  readonly token: number;
}

/** A token goes from the table alive. */
export interface LeaveEvent {
  readonly type: 'leave';
  readonly token: number;
  /** It is still in the battle, but only its own side knows where. */
  readonly hides: boolean;
}

/** What is left of a destroyed piece of terrain or, under a new id, of a vehicle. */
export interface CollapseEvent {
  readonly type: 'collapse';
  readonly piece: ScenePiece;
}

/** Something for the log that changes nothing on the table. */
export interface NoteEvent {
  readonly type: 'note';
  readonly what: string;
  readonly who: string;
  readonly side: Side;
  readonly detail?: string;
}

/** A playtester stepped in. */
export interface AsideEvent {
  readonly type: 'aside';
  readonly text: string;
}

export interface EndEvent {
  readonly type: 'end';
  readonly outcome: Outcome;
}

export type TableEvent = (
  | PhaseEvent
  | ContestEvent
  | PlaceEvent
  | MoveEvent
  | TestEvent
  | AttackEvent
  | BlastEvent
  | GaugeEvent
  | BadgeEvent
  | PowerEvent
  | EffectEvent
  | RegroupEvent
  | FallEvent
  | LeaveEvent
  | CollapseEvent
  | NoteEvent
  | AsideEvent
  | EndEvent
) & {
  /** The only side that may know of it. */
  readonly secret?: Side;
};

/** Whose eyes a battle is seen through: one side's, an onlooker's who knows no secret, or one who knows all. */
export type Viewer = Side | 'public' | 'all';

export const isSeenBy = (event: TableEvent, viewer: Viewer): boolean =>
  event.secret === undefined || viewer === 'all' || event.secret === viewer;
