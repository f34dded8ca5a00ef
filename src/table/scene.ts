// What is on the table, in terms that suit any rule set. Lengths are hundredths of a table unit.

import type { Body, Point, Rect } from '../core/geometry';
import type { Measure } from '../core/inches';
import type { Pair, Side } from '../core/side';
import type { Piece } from './terrain';

export interface Gauge {
  readonly label: string;
  readonly value: number;
  readonly max: number;
}

export interface Token extends Body {
  readonly id: number;
  readonly name: string;
  /** Which picture to draw, such as `drone`. */
  readonly art: string;
  /** Pictures of what it carries, such as `pulse-gun`, the most prominent first. */
  readonly carries: readonly string[];
  readonly side: Side;
  /** Tokens of one group act together. */
  readonly group: number;
  /** A direction, of any length but zero. */
  readonly facing: Point;
  readonly gauges: readonly Gauge[];
  /** Conditions to show on the model, in alphabetical order. */
  readonly badges: readonly string[];
  /** What it knows that others of its kind may not, such as the powers it rolled. */
  readonly knows: readonly string[];
  /** How far from its centre a field about it reaches; 0 for none. */
  readonly aura: number;
  /** A fallen token stays in the scene, as debris where it fell. */
  readonly fallen: boolean;
}

export interface ScenePiece extends Piece {
  /** Such as `log`, for a piece that is not built as its kind usually is. */
  readonly look?: string;
  readonly gauges: readonly Gauge[];
}

export interface SceneSide {
  readonly name: string;
  readonly faction: string;
  readonly zone: Rect;
}

/** Ground that matters. */
export interface Landmark {
  readonly label: string;
  /** Such as `water`, for ground that is more than a marking. */
  readonly look?: string;
  readonly shape: Shape;
}

export type Shape =
  | { readonly kind: 'circle'; readonly x: number; readonly y: number; readonly radius: number }
  | ({ readonly kind: 'rect' } & Rect)
  | { readonly kind: 'line'; readonly from: Point; readonly to: Point; readonly width: number };

/** How much of a party did not come home. */
export type Losses = 'none' | 'some' | 'all';

export interface Outcome {
  /** Null for a draw. */
  readonly winner: Side | null;
  /** Why, as a sentence. */
  readonly reason: string;
  readonly turns: number;
  readonly survivors: Pair<number>;
  /** Only in a game of characters. */
  readonly losses?: Pair<Losses>;
}

export interface Scene {
  readonly title: string;
  readonly width: number;
  readonly depth: number;
  readonly measure: Measure;
  readonly sides: Pair<SceneSide>;
  /** The scenario's story, if it has one. */
  readonly briefing?: string;
  /** How the battle is won, in a sentence or two. */
  readonly goal: string;
  readonly landmarks: readonly Landmark[];
  readonly terrain: readonly ScenePiece[];
  /** In order of id. */
  readonly tokens: readonly Token[];
  /** What the game calls a turn, if not that. */
  readonly turnWord?: string;
  /** Turn 0 is for setting up. */
  readonly turn: number;
  readonly lastTurn: number;
  /** The phases of a turn, by name. */
  readonly phases: readonly string[];
  readonly phase: string;
  readonly outcome: Outcome | null;
}

/** The token or piece with this id. */
export const findInScene = (scene: Scene, id: number): Token | ScenePiece | undefined =>
  scene.tokens.find((token) => token.id === id) ?? scene.terrain.find((piece) => piece.id === id);
