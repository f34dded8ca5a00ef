// A playtester's edits, which any decision between actions allows.

import { isWhole, type Point } from '../../../core/geometry';
import { SIDES } from '../../../core/side';
import type { Env, Refusal } from '../../../engine/ruleset';
import { NO_FOOTING } from '../../../table/ground';
import { rolledPowers } from '../abilities/powers/casting';
import { modelOf } from '../army/army';
import { FOOT_USES } from '../catalogue/catalogue';
import { removeIfDead } from '../mechanics/damage';
import {
  footing,
  FULL,
  isFull,
  logPlace,
  newUnit,
  removeModel,
  setDown,
  standingAt,
} from '../mechanics/roster';
import type { Edit } from '../state/commands';
import { forward, newModel } from '../state/new-state';
import { enlarged } from '../state/muster';
import { gaugeOf } from '../state/scene';
import type { Model, State } from '../state/state';
import { MOST_GEAR } from '../state/weapon';
import { blame, NOT_WHOLE, refuse, refuseModel } from './refusals';

type Addition = Extract<Edit, { change: 'add' }>;

/** The model that an addition would make, and the muster that has its profile. */
function recruit(state: State, { side, like }: Addition) {
  const copied = typeof like === 'number' ? state.models[like]!.profile : null;
  const listing = typeof like === 'number' ? null : modelOf(like.unit, like.gear);
  const muster = enlarged(state.muster, listing);
  const profile = copied ?? muster.profiles[state.muster.profiles.length]!;
  const taken = (name: string) => state.models.some((model) => model.name === name);
  let number = 2;
  while (taken(`${profile.name} ${number}`)) number++;
  const name = state.models.some((model) => model.profile.name === profile.name)
    ? `${profile.name} ${number}`
    : profile.name;
  const model = newModel(
    { name, profile, owner: side, unit: state.units.length },
    state.models.length,
    forward(muster.setup, side),
  );
  return { model, muster };
}

function checkSpot(state: State, model: Model, at: Point): Refusal | null {
  if (!isWhole(at)) return NOT_WHOLE;
  if (footing(state, model, at.x, at.y) === NO_FOOTING) return refuseModel(model, 'no-footing');
  return standingAt(state, model, at.x, at.y) ? refuseModel(model, 'occupied') : null;
}

function checkAddition(state: State, addition: Addition): Refusal | null {
  const { like } = addition;
  const { units, gear } = state.muster.setup.catalogue;
  const isCarried = (id: string) =>
    Object.hasOwn(gear, id) && (FOOT_USES as readonly string[]).includes(gear[id]!.use);
  const known =
    typeof like === 'number'
      ? like in state.models
      : Object.hasOwn(units, like.unit) && like.gear.length <= MOST_GEAR && like.gear.every(isCarried);
  if (!known) return refuse('There is no such model to add.');
  if (!SIDES.includes(addition.side)) return refuse('There is no such side.');
  if (isFull(state)) return refuse(FULL);
  return checkSpot(state, recruit(state, addition).model, addition.at);
}

export function checkEdit(state: State, edit: Edit): Refusal | null {
  if (edit.change === 'add') return checkAddition(state, edit);
  const model = state.models[edit.token];
  if (model?.status !== 'standing') return refuse('Only a model in plain view can be edited.');
  switch (edit.change) {
    case 'move':
      return checkSpot(state, model, edit.to);
    case 'remove':
      return null;
    case 'hp': {
      const fits = Number.isInteger(edit.hp) && edit.hp >= 0 && edit.hp <= model.profile.hp;
      return fits ? null : blame(model, `can have from 0 to ${model.profile.hp} ${gaugeOf(model)}`);
    }
    case 'power':
      if (!Object.hasOwn(state.muster.setup.catalogue.powers, edit.power))
        return refuse('There is no such power.');
      if (model.profile.goes !== 'afoot') return blame(model, 'is a vehicle, and cannot have powers');
      return model.powers.includes(edit.power) ? blame(model, 'knows that power already') : null;
  }
}

function add(state: State, env: Env, addition: Addition): void {
  const { model, muster } = recruit(state, addition);
  state.muster = muster;
  state.models.push(model);
  newUnit(state, model.name, model.side).members = [model];
  model.powers = rolledPowers(state, env.dice, model);
  setDown(state, model, addition.at);
  env.log?.push({
    type: 'aside',
    text: `Sandbox: ${model.name} joins ${muster.setup.sides[model.side].army.name}.`,
  });
  logPlace(state, env, 'edit', model);
}

export function applyEdit(state: State, env: Env, edit: Edit): void {
  if (edit.change === 'add') return add(state, env, edit);
  const model = state.models[edit.token]!;
  const say = (what: string) => env.log?.push({ type: 'aside', text: `Sandbox: ${model.name} ${what}.` });
  state.epoch++;
  switch (edit.change) {
    case 'remove':
      say('is removed');
      return removeModel(state, env, model);
    case 'move':
      say('is moved');
      setDown(state, model, edit.to);
      break;
    case 'hp':
      say(`is set to ${edit.hp} ${gaugeOf(model)}`);
      model.hp = edit.hp;
      break;
    case 'power':
      state.muster = enlarged(state.muster, null);
      say(`learns ${state.muster.powers.get(edit.power)!.name}`);
      model.powers = [...model.powers, edit.power];
  }
  logPlace(state, env, 'edit', model);
  removeIfDead(state, env, model);
}
