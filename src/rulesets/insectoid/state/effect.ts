// Whatever lasts on a model is a record here, read through queries. Its own figures never change.

import type { Side } from '../../../core/side';

/** Each is also the badge that shows it. */
export const EFFECT_KINDS = [
  'carapace',
  'controlled',
  'disabled',
  'down',
  'forgetful',
  'held',
  'intrusion',
  'muscle',
  'protected',
  'shrouded',
  'silenced',
] as const;

export type EffectKind = (typeof EFFECT_KINDS)[number];

export interface Effect {
  readonly kind: EffectKind;
  /** The model that caused it, its side then, and the turn. */
  readonly source: number;
  readonly side: Side;
  readonly turn: number;
  /** NONE for an effect on the battle as a whole. */
  readonly target: number;
  /** The cast that it came from, and the power's name; NONE for what is physical, and so cannot be negated. */
  readonly discipline: number;
  readonly name: string;
  /** Extra HP left, Strength added, the radius protected, or the slot of the pincers that hold. */
  readonly amount: number;
}

export const bitOf = (kind: EffectKind): number => 1 << EFFECT_KINDS.indexOf(kind);

interface Affected {
  readonly conditions: number;
}

const HELPLESS = bitOf('down') | bitOf('forgetful') | bitOf('disabled');

const PINNED = HELPLESS | bitOf('held');

export const suffers = ({ conditions }: Affected, kind: EffectKind): boolean =>
  conditions !== 0 && (conditions & bitOf(kind)) !== 0;

/** It can do nothing at all. */
export const isHelpless = ({ conditions }: Affected): boolean => (conditions & HELPLESS) !== 0;

/** It cannot move. */
export const isPinned = ({ conditions }: Affected): boolean => (conditions & PINNED) !== 0;

export function effectOn(
  effects: readonly Effect[],
  model: Affected & { readonly id: number },
  kind: EffectKind,
): Effect | undefined {
  return suffers(model, kind)
    ? effects.find((effect) => effect.target === model.id && effect.kind === kind)
    : undefined;
}
