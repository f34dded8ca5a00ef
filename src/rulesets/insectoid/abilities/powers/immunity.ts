// What keeps a power from a model: a Shroud, a bubble of Protection, or a ward amulet.

import { within, type Circle } from '../../../../core/geometry';
import type { Env } from '../../../../engine/ruleset';
import { expose } from '../../mechanics/damage';
import { endEffects } from '../../mechanics/effects';
import type { Effect } from '../../state/effect';
import { NONE, type Model, type State } from '../../state/state';
import type { Casting } from './mechanism';

const isLastTurnsShroud = (state: State, { kind, turn }: Effect): boolean =>
  (kind === 'shrouded' || kind === 'protected') && turn < state.turn;

/** A Shroud lasts until its caster's unit next acts in the special phase. */
const endsWith = (state: State, effect: Effect, unit: number): boolean =>
  isLastTurnsShroud(state, effect) && state.models[effect.source]!.unit === unit;

/** Ends the Shrouds of a unit that begins its activation; with NONE, at the end of the phase, all that are due. */
export function liftShrouds(state: State, env: Env, unit: number): void {
  if (state.effects.length === 0) return;
  endEffects(state, env, (effect) =>
    unit === NONE ? isLastTurnsShroud(state, effect) : endsWith(state, effect, unit),
  );
}

/** Whether this caster's powers, good or bad, would pass a model by. */
export function isImmune(state: State, caster: Model, model: Model): boolean {
  const place: Circle = state.hideouts.find((hideout) => hideout.model === model.id) ?? model;
  return state.effects.some((effect) => {
    const { kind, target, amount } = effect;
    const covers =
      kind === 'shrouded'
        ? target === model.id
        : kind === 'protected' && within(state.models[target]!, place, amount);
    return covers && !endsWith(state, effect, caster.unit);
  });
}

export const isWardedFrom = (caster: Model, model: Model): boolean =>
  model.profile.warded && !model.wardSpent && model.side !== caster.side;

/** Whether a power gets through to a model, which shows a hidden ManDroid. A ward stops the first hostile one. */
export function getsThrough(state: State, env: Env, { caster, power }: Casting, model: Model): boolean {
  const immune = isImmune(state, caster, model);
  const warded = !immune && isWardedFrom(caster, model);
  model.wardSpent ||= warded;
  if (!immune && !warded) expose(state, env, model);
  else if (model.status === 'standing') {
    env.log?.push({
      type: 'note',
      what: immune ? 'immune' : 'warded',
      who: model.name,
      side: model.side,
      detail: power.name,
    });
  }
  return !immune && !warded;
}
