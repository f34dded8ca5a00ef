// Beginning and ending effects, so that each model's conditions stay in step with the records.

import type { Env } from '../../../engine/ruleset';
import { bitOf, type Effect, type EffectKind } from '../state/effect';
import { tokenOf } from '../state/scene';
import { NONE, type State } from '../state/state';

function update(state: State, env: Env, effects: readonly Effect[], changed: Effect, on: boolean): void {
  const { kind, source, side, target } = changed;
  state.effects = effects;
  state.effectsChanged = true;
  state.epoch++;
  const model = state.models[target];
  if (model) {
    model.conditions = effects.reduce(
      (bits, effect) => (effect.target === target ? bits | bitOf(effect.kind) : bits),
      0,
    );
  }
  if (target !== NONE && model?.status !== 'standing') return;
  env.log?.push({
    type: 'effect',
    what: kind,
    on,
    source,
    side,
    tokens: model ? [tokenOf(state, model)] : [],
  });
}

/** Only holds pile up. Any other effect takes the place of its like, so that repeats add nothing. */
export function beginEffect(state: State, env: Env, effect: Effect): void {
  const { kind, target } = effect;
  const piles = kind === 'held' || target === NONE;
  const others = state.effects.filter((other) => piles || other.kind !== kind || other.target !== target);
  update(state, env, [...others, effect], effect, true);
}

export function endEffects(state: State, env: Env, isOver: (effect: Effect) => boolean): void {
  for (const effect of state.effects) {
    if (!isOver(effect)) continue;
    const others = state.effects.filter((other) => other !== effect);
    update(state, env, others, effect, false);
  }
}

export function endKinds(state: State, env: Env, ...kinds: EffectKind[]): void {
  if (state.effects.length > 0) endEffects(state, env, ({ kind }) => kinds.includes(kind));
}
