import type { Circle, Point } from '../core/geometry';
import type { Shape } from './scene';

/** Ground picked out on the board to explain a choice. */
export interface Area {
  /**
   * `zone`: where it may be placed. `forbidden`: where it may not. `walk`, `run`: how far it can go.
   * `range`: how far it can shoot. `blast`: what an explosion, a line or a ram would reach.
   * `threat`: how far an enemy can strike.
   */
  readonly role: 'zone' | 'forbidden' | 'walk' | 'run' | 'range' | 'blast' | 'threat';
  readonly shape: Shape;
}

/** A ring round a token, with what it is the limit of, such as `Run 10"`. */
export interface Reach extends Circle {
  readonly role: Area['role'];
  readonly label: string;
}

/** An enemy token that could attack something standing `at` a point. */
export interface Threat {
  readonly token: number;
  readonly at: Point;
  /** It would have to move first. */
  readonly supposed: boolean;
  /** What it attacks would be in cover from it. */
  readonly cover: boolean;
}
