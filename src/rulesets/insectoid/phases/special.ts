// The special thingy phase: who has a power to use, and whether a cast is legal.

import { isWhole } from '../../../core/geometry';
import { formatLength } from '../../../core/inches';
import type { Env, Refusal } from '../../../engine/ruleset';
import { casterFault, castingOf, powersOf, targetFault, type TargetFault } from '../abilities/powers/casting';
import { MECHANISMS } from '../abilities/powers/index';
import type { Casting } from '../abilities/powers/mechanism';
import { disciplinesInPlay } from '../abilities/powers/mechanisms/negate';
import { endKinds } from '../mechanics/effects';
import type { Cast } from '../state/commands';
import type { Power } from '../state/power';
import { allStanding, type Model, type State, type Unit } from '../state/state';
import { blame, gapTo, NOT_WHOLE, refuse, refuseContact, refuseModel } from './refusals';

/** Whatever took a model's last turn from it wears off as the phase begins. */
export function beginSpecial(state: State, env: Env): void {
  endKinds(state, env, 'down', 'forgetful');
  if (!state.muster.rules.wavePermanent) endKinds(state, env, 'disabled');
}

function refuseTarget(state: State, { caster, power }: Casting, target: Model, fault: TargetFault): Refusal {
  switch (fault) {
    case 'self':
      return blame(caster, `cannot use ${power.name} on himself`);
    case 'friend':
      return blame(target, 'is on your own side');
    case 'vehicle':
      return blame(target, `is a vehicle, and ${power.name} works only on foot models`);
    case 'out-of-range':
      return blame(
        caster,
        `is ${gapTo(caster, target)} from ${target.name}; ${power.name} reaches ${formatLength(power.range)}`,
      );
    case 'unseen':
      return blame(caster, `cannot see ${target.name}`);
    case 'no-contact':
      return refuseContact(state, caster, target);
    case 'immune':
      return blame(target, 'is shrouded from every power');
  }
}

export function checkCast(state: State, caster: Model, cast: Cast): Refusal | null {
  const unable = casterFault(caster) ?? (caster.done ? 'has-acted' : null);
  if (unable) return refuseModel(caster, unable);
  if (!caster.powers.includes(cast.power)) return blame(caster, 'does not know that power');
  const casting = castingOf(state, cast);
  const { power, target, at } = casting;
  const mechanism = MECHANISMS[power.mechanism];
  const aim = mechanism.targeting.at;
  const wantsModel = aim === 'model' || (aim === 'discipline' && cast.target !== undefined);
  if (wantsModel && target?.status !== 'standing')
    return refuse(`${power.name} needs a model in plain view.`);
  if (aim === 'line' || aim === 'direction' || aim === 'spot') {
    if (!at) return refuse(`${power.name} needs a point on the table.`);
    if (!isWhole(at)) return NOT_WHOLE;
  }
  const fault = target && targetFault(state, caster, power, target);
  if (fault) return refuseTarget(state, casting, target, fault);
  const objection = mechanism.objection?.(state, casting);
  return objection ? refuse(objection) : null;
}

/** Every legal cast of a power; for one that is aimed at a point, the cast at the caster's own feet stands for all. */
export function castsOf(
  state: State,
  caster: Model,
  power: Power,
  among: readonly Model[] = allStanding(state),
): Cast[] {
  const cast: Cast = { type: 'cast', model: caster.id, power: power.id };
  const mechanism = MECHANISMS[power.mechanism];
  const aim = mechanism.targeting.at;
  const allowed = (one: Cast) => !mechanism.objection || !mechanism.objection(state, castingOf(state, one));
  if (aim !== 'model' && aim !== 'discipline') {
    const only = aim === 'self' || aim === 'nothing' ? cast : { ...cast, at: { x: caster.x, y: caster.y } };
    return checkCast(state, caster, only) ? [] : [only];
  }
  const targets = among.filter((target) => !targetFault(state, caster, power, target));
  const disciplines = aim === 'discipline' ? disciplinesInPlay(state) : [];
  return [
    ...disciplines.map(({ discipline }) => ({ ...cast, discipline })),
    ...targets.map(({ id }) => ({ type: cast.type, model: cast.model, power: cast.power, target: id })),
  ].filter(allowed);
}

export const mayCast = (model: Model): boolean => !casterFault(model) && !model.done;

export const hasCast = (state: State, model: Model): boolean =>
  mayCast(model) &&
  // Those that need no target are tried first, as they cost least.
  [[], undefined].some((among) =>
    powersOf(state, model).some((power) => castsOf(state, model, power, among).length > 0),
  );

export function canCast(state: State, unit: Unit): boolean {
  if (state.muster.powers.size === 0) return false;
  for (const model of unit.members) if (hasCast(state, model)) return true;
  return false;
}
