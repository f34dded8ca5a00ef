// What keeps a power from a model: a Shroud, a bubble of Protection, or a ward amulet.

import { within, type Circle } from '../../../../core/geometry';
import type { Env } from '../../../../engine/ruleset';
import { expose } from '../../mechanics/damage';
import { endEffects } from '../../mechanics/effects';
import { effectOn, type Effect } from '../../state/effect';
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

/** A state's list of effects is replaced and never changed, so what is sifted from it can be kept with it. */
const bubbles = new WeakMap<readonly Effect[], Effect[]>();

function bubblesIn({ effects }: State): Effect[] {
  if (!bubbles.has(effects))
    bubbles.set(
      effects,
      effects.filter(({ kind }) => kind === 'protected'),
    );
  return bubbles.get(effects)!;
}

/** Whether this caster's powers, good or bad, would pass a model by. */
export function isImmune(state: State, caster: Model, model: Model): boolean {
  if (state.effects.length === 0) return false;
  const shroud = effectOn(state.effects, model, 'shrouded');
  if (shroud && !endsWith(state, shroud, caster.unit)) return true;
  const place: Circle = state.hideouts.find((hideout) => hideout.model === model.id) ?? model;
  return bubblesIn(state).some(
    (bubble) =>
      within(state.models[bubble.target]!, place, bubble.amount) && !endsWith(state, bubble, caster.unit),
  );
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
