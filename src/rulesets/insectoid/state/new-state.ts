// A battle's state before anything has happened.

import { centreOf, type Point } from '../../../core/geometry';
import { otherSide, type Side } from '../../../core/side';
import type { Muster, Recruit } from './muster';
import type { Setup } from './setup';
import { NONE, SKY, type Model, type State } from './state';

const NOTHING: readonly never[] = [];

/** Along the table's axis that leads most directly to the enemy's zone. */
export function forward({ sides }: Setup, side: Side): Point {
  const from = centreOf(sides[side].zone);
  const to = centreOf(sides[otherSide(side)].zone);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.abs(dx) > Math.abs(dy) ? { x: dx > 0 ? 1 : -1, y: 0 } : { x: 0, y: dy < 0 ? -1 : 1 };
}

export function newModel(
  { name, profile, owner, unit }: Pick<Recruit, 'name' | 'profile' | 'owner' | 'unit'>,
  id: number,
  facing: Point,
  summoner = NONE,
): Model {
  return {
    id,
    name,
    profile,
    owner,
    side: owner,
    unit,
    status: 'reserve',
    x: 0,
    y: 0,
    z: profile.goes === 'flying' ? SKY : 0,
    radius: profile.radius,
    height: profile.height,
    clears: profile.clears,
    faceX: facing.x,
    faceY: facing.y,
    hp: profile.hp,
    conditions: 0,
    fired: NOTHING,
    quarry: NONE,
    powers: NOTHING,
    summoner,
    wardSpent: false,
    armageddonSpent: false,
    forgotIn: NONE,
    dealt: 0,
    destroyed: 0,
    done: false,
    blindIn: NONE,
    moved: false,
    ran: false,
    disengaged: false,
    shot: false,
    cast: false,
    spent: 0,
    used: 0,
    nerve: 'untested',
  };
}

export function newState(muster: Muster): State {
  const facings = [forward(muster.setup, 0), forward(muster.setup, 1)] as const;
  const models = muster.recruits.map((recruit, id) => newModel(recruit, id, facings[recruit.owner]));
  const members = muster.units.map((): Model[] => []);
  for (const model of models) members[model.unit]!.push(model);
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
    effects: [],
    casts: 0,
    turn: 0,
    phase: 'deploy',
    first: 0,
    next: 0,
    active: NONE,
    lastTarget: NONE,
    actor: NONE,
    epoch: 0,
    stirred: false,
    effectsChanged: false,
    tasks: [],
    fuses: [],
    decision: null,
    outcome: null,
  };
}
