// Copies of a state. Fields are written out, in the order of `newModel` and `newState`: V8 gives a spread copy
// another shape than its original, and rules that meet many shapes run at half speed.

import type { Pair, Side } from '../../../core/side';
import type { Model, State, Unit } from './state';

const copyOf = (model: Model): Model => ({
  id: model.id,
  name: model.name,
  profile: model.profile,
  owner: model.owner,
  side: model.side,
  unit: model.unit,
  status: model.status,
  x: model.x,
  y: model.y,
  z: model.z,
  radius: model.radius,
  height: model.height,
  clears: model.clears,
  faceX: model.faceX,
  faceY: model.faceY,
  hp: model.hp,
  conditions: model.conditions,
  fired: model.fired,
  quarry: model.quarry,
  powers: model.powers,
  summoner: model.summoner,
  wardSpent: model.wardSpent,
  armageddonSpent: model.armageddonSpent,
  forgotIn: model.forgotIn,
  dealt: model.dealt,
  destroyed: model.destroyed,
  done: model.done,
  blindIn: model.blindIn,
  moved: model.moved,
  ran: model.ran,
  disengaged: model.disengaged,
  shot: model.shot,
  cast: model.cast,
  spent: model.spent,
  used: model.used,
  nerve: model.nerve,
});

const stateWith = (state: State, models: Model[], units: Unit[], forces: Pair<Model[]>): State => ({
  muster: state.muster,
  ground: state.ground,
  sp: [...state.sp],
  models,
  units,
  forces,
  hideouts: state.hideouts,
  effects: state.effects,
  casts: state.casts,
  turn: state.turn,
  phase: state.phase,
  first: state.first,
  next: state.next,
  active: state.active,
  lastTarget: state.lastTarget,
  actor: state.actor,
  epoch: state.epoch,
  stirred: state.stirred,
  effectsChanged: state.effectsChanged,
  tasks: [...state.tasks],
  fuses: [...state.fuses],
  decision: state.decision,
  outcome: state.outcome,
});

export function cloneState(state: State): State {
  const models = state.models.map(copyOf);
  const cloned = (list: readonly Model[]) => list.map(({ id }) => models[id]!);
  const units = state.units.map(({ id, name, side, hides, done, members }) => ({
    id,
    name,
    side,
    hides,
    done,
    members: cloned(members),
  }));
  return stateWith(state, models, units, [cloned(state.forces[0]), cloned(state.forces[1])]);
}

export function viewOf(state: State, side: Side): State {
  const { hideouts, models } = state;
  if (hideouts.length === 0 || hideouts.every(({ model }) => models[model]!.side === side)) return state;
  const view = stateWith(state, models, state.units, state.forces);
  view.hideouts = hideouts.filter(({ model }) => models[model]!.side === side);
  return view;
}
