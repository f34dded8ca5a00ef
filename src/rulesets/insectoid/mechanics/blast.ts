// A blast is not a burst: everything in reach takes all of it, friend or foe, through walls.

import { gapToRect, within, type Circle } from '../../../core/geometry';
import type { Env } from '../../../engine/ruleset';
import { isAirborne, type Model, type State } from '../state/state';
import { batter, expose, isBreakable, removeIfDead, wound } from './damage';

/** The models, hidden or not, whose base is at a place that passes the test; in order of id. */
export function modelsWhere(state: State, passes: (place: Circle, model: Model) => boolean): Model[] {
  return state.models.filter((model) => {
    if (model.status === 'standing') return passes(model, model);
    const hideout = model.status === 'hidden' && state.hideouts.find((hidden) => hidden.model === model.id);
    return hideout ? passes(hideout, model) : false;
  });
}

export const inBlast = (state: State, centre: Circle, radius: number): Model[] =>
  modelsWhere(
    state,
    (place, model) => place !== centre && within(centre, place, radius) && !isAirborne(model),
  );

export function blast(state: State, env: Env, centre: Circle, radius: number, damage: number): void {
  const caught = inBlast(state, centre, radius);
  for (const model of caught) expose(state, env, model);
  for (const model of caught) wound(state, env, model, damage, model.profile.armor, 'blast');
  for (const model of caught) removeIfDead(state, env, model);
  for (const piece of state.ground.pieces) {
    if (isBreakable(state, piece) && gapToRect(centre, piece) <= radius)
      batter(state, env, piece, damage, 'blast');
  }
}
