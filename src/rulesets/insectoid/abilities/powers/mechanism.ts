// What every power has in common. Each mechanism lives in a file of its own.

import type { Point } from '../../../../core/geometry';
import type { Env } from '../../../../engine/ruleset';
import type { Rulings } from '../../catalogue/rulings';
import { beginEffect } from '../../mechanics/effects';
import type { EffectKind } from '../../state/effect';
import type { Power } from '../../state/power';
import { NONE, type Model, type State } from '../../state/state';

/** What a power is aimed at. This alone drives legality, the board's highlights and the bots' candidates. */
export type Targeting =
  | { readonly at: 'nothing' | 'self' | 'direction' | 'spot' }
  | { readonly at: 'line'; readonly affects: (model: Model) => boolean }
  | {
      /** A power aimed `at: 'discipline'` may be aimed at a model instead. */
      readonly at: 'model' | 'discipline';
      readonly whom: 'anyone' | 'another' | 'enemy';
      readonly needs: 'range' | 'sight' | 'touch';
      /** Not vehicles. */
      readonly afoot: boolean;
    };

/** A cast with its ids looked up. */
export interface Casting {
  readonly caster: Model;
  readonly power: Power;
  readonly target: Model | null;
  readonly at: Point | null;
  readonly discipline: number;
}

export interface Mechanism {
  readonly targeting: Targeting;
  /** What it does to the other models that it touches, if either. */
  readonly intent?: 'harm' | 'help';
  /** What it does, in a sentence for the player. */
  describe(power: Power, rulings: Rulings): string;
  /** Its own reason, beyond targeting, why this cast cannot be made. */
  objection?(state: State, casting: Casting): string | null;
  resolve(state: State, env: Env, casting: Casting): void;
}

/** Leaves an effect of the cast in hand on a model, or on the battle. */
export function leave(
  state: State,
  env: Env,
  { caster, power }: Casting,
  kind: EffectKind,
  on: Model | null,
  amount = 0,
): void {
  const { id: source, side } = caster;
  const discipline = kind === 'down' ? NONE : state.casts;
  beginEffect(state, env, {
    kind,
    source,
    side,
    turn: state.turn,
    target: on?.id ?? NONE,
    discipline,
    name: power.name,
    amount,
  });
}
