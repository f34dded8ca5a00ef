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

export interface Decision {
  readonly side: Side;
  readonly creature: number;
}
