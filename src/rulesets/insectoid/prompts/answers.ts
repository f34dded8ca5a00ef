// Negating a power as it is cast, and negating that in turn.

import type { Side } from '../../../core/side';
import type { Button } from '../../../engine/prompt';
import { castingOf, castInHand, negateOf } from '../abilities/powers/casting';
import { isWardedFrom } from '../abilities/powers/immunity';
import { MECHANISMS } from '../abilities/powers/index';
import type { Command } from '../state/commands';
import type { State } from '../state/state';
import { button } from './options';
import { beam, forecastOf } from './power-forecast';

export function askToAnswer(view: State): string {
  const { cast, answers } = castInHand(view);
  const { caster, power, target } = castingOf(view, cast);
  const ended = view.effects.find(({ discipline }) => discipline === cast.discipline);
  const on = ended ? ` to end ${ended.name}` : target && target !== caster ? ` on ${target.name}` : '';
  const ward =
    target && isWardedFrom(caster, target)
      ? ` ${target.name}’s ward amulet would stop it anyway, and be used up.`
      : '';
  const last = view.models[answers.at(-1) ?? -1];
  if (!last) return `${caster.name} is casting ${power.name}${on}.${ward} Negate it?`;
  const fate = answers.length % 2 === 1 ? 'fail' : 'work after all';
  return `${last.name} has answered, so ${caster.name}’s ${power.name}${on} will ${fate}.${ward} Negate the answer?`;
}

export function answers(view: State, side: Side): Button<Command>[] {
  const { cast } = castInHand(view);
  const { caster, power, target } = castingOf(view, cast);
  const forecast = forecastOf(view, cast);
  const areas = [...(forecast.areas ?? []), ...(target && target !== caster ? [beam(caster, target)] : [])];
  const caught = [...new Set([caster.id, ...(forecast.caught ?? [(target ?? caster).id])])];
  const stake = `${power.name}: ${MECHANISMS[power.mechanism].describe(power, view.muster.setup.rulings)}`;
  const able = view.forces[side].filter((psychic) => negateOf(view, psychic));
  return able.map((psychic, index) => {
    const label = `${negateOf(view, psychic)!.name} with ${psychic.name}`;
    const detail = `It is his one cast this turn.${index === 0 ? ` ${stake}` : ''}`;
    return { ...button(label, detail, { type: 'answer', model: psychic.id }), areas, caught };
  });
}
