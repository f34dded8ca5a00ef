// What a person or a bot can say, and whose word is wanted.

import type { Point } from '../../core/geometry';
import type { Side } from '../../core/side';

export interface Way {
  readonly gait: string;
  /** The end of each leg. */
  readonly path: readonly Point[];
}

export type Edit = { readonly type: 'edit' } & (
  | { readonly edit: 'move'; readonly creature: number; readonly to: Point }
  | { readonly edit: 'remove'; readonly creature: number }
  | { readonly edit: 'life'; readonly creature: number; readonly value: number }
  | { readonly edit: 'add'; readonly sheet: number; readonly side: Side; readonly at: Point }
);

export interface Act {
  readonly type: 'act';
  readonly action: string;
  readonly target: number;
  /** A move made first. */
  readonly way?: Way;
}

/** All but an edit are for whoever must choose. */
export type Command = Act | { readonly type: 'move'; readonly way: Way } | { readonly type: 'pass' } | Edit;

export const actOn = (action: { readonly id: string }, target: { readonly id: number }): Act => ({
  type: 'act',
  action: action.id,
  target: target.id,
});

export interface Decision {
  readonly side: Side;
  readonly creature: number;
}
