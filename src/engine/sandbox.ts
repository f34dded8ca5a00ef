import type { Point } from '../core/geometry';
import type { Side } from '../core/side';

/** The commands by which a playtester edits a battle in progress. Each is checked and stored like any other. */
export interface Sandbox<Command = unknown> {
  move(token: number, to: Point): Command;
  remove(token: number): Command;
  /** Sets its first gauge. */
  setGauge(token: number, value: number): Command;
  /** What can be added, under a heading each. */
  readonly recruits: readonly {
    readonly heading: string;
    readonly label: string;
    add(side: Side, at: Point): Command;
  }[];
  /** What a token can be taught, such as a power. */
  readonly gifts: readonly { readonly label: string; grant(token: number): Command }[];
}
