// Making a state: new, cloned, as one side knows it, and as JSON.

import { centreOf, type Point } from '../../../core/geometry';
import type { Pair, Side } from '../../../core/side';
import type { Muster, Recruit } from './muster';
import type { Setup } from './setup';
import { isAlive, NONE, type Model, type State, type Unit } from './state';

/** Along the table's axis that leads most directly to the enemy's zone. */
export function forward({ sides }: Setup, side: Side): Point {
  const from = centreOf(sides[side].zone);
  const to = centreOf(sides[side === 0 ? 1 : 0].zone);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.abs(dx) > Math.abs(dy) ? { x: dx > 0 ? 1 : -1, y: 0 } : { x: 0, y: dy < 0 ? -1 : 1 };
}

function newModel({ profile, owner, unit }: Recruit, id: number, facing: Point): Model {
  return {
    id,
    profile,
    owner,
    side: owner,
    unit,
    status: 'reserve',
    x: 0,
    y: 0,
    z: 0,
    radius: profile.radius,
    height: profile.height,
    faceX: facing.x,
    faceY: facing.y,
    hp: profile.hp,
    quarry: NONE,
    done: false,
    blindIn: NONE,
    ran: false,
    disengaged: false,
    shot: false,
    blows: 0,
    nerve: 'untested',
  };
}

export function newState(muster: Muster): State {
  const facings = [forward(muster.setup, 0), forward(muster.setup, 1)] as const;
  const models = muster.recruits.map((recruit, id) => newModel(recruit, id, facings[recruit.owner]));
  const members = muster.units.map((): Model[] => []);
  for (const model of models) if (isAlive(model)) members[model.unit]!.push(model);
  return {
    muster,
    ground: muster.ground,
    sp: muster.setup.terrain.map(({ sp }) => sp),
    models,
    units: muster.units.map(({ name, side, hides }, id) => ({
      id,
      name,
      side,
      hides,
      done: false,
      members: members[id]!,
    })),
    forces: [[], []],
    hideouts: [],
    turn: 0,
    phase: 'deploy',
    first: 0,
    next: 0,
    active: NONE,
    lastTarget: NONE,
    epoch: 0,
    tasks: [],
    fuses: [],
    decision: null,
    outcome: null,
  };
}

export function cloneState(state: State): State {
  const models = state.models.map((model) => ({ ...model }));
  const cloned = (list: readonly Model[]) => list.map(({ id }) => models[id]!);
  const forces: Pair<Model[]> = [cloned(state.forces[0]), cloned(state.forces[1])];
  const units = state.units.map((unit): Unit => ({ ...unit, members: cloned(unit.members) }));
  return {
    ...state,
    sp: [...state.sp],
    models,
    units,
    forces,
    tasks: [...state.tasks],
    fuses: [...state.fuses],
  };
}

export function viewOf(state: State, side: Side): State {
  const { hideouts, models } = state;
  if (hideouts.length === 0 || hideouts.every(({ model }) => models[model]!.side === side)) return state;
  return { ...state, hideouts: hideouts.filter(({ model }) => models[model]!.side === side) };
}

/** Leaves out what the set-up gives and what merely looking can change, and names models by id. */
export function positionOf(state: State): unknown {
  const ids = (list: readonly Model[]) => list.map(({ id }) => id);
  const plain = {
    ...state,
    muster: undefined,
    ground: undefined,
    models: state.models.map((model) => ({ ...model, profile: undefined, blindIn: undefined })),
    units: state.units.map((unit) => ({ ...unit, members: ids(unit.members) })),
    forces: state.forces.map(ids),
  };
  return JSON.parse(JSON.stringify(plain));
}
