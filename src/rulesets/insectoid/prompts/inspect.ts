// Any model's reach, sight and odds, whoever's go it is.

import { formatLength } from '../../../core/inches';
import { gap, type Circle } from '../../../core/geometry';
import type { Inspection, Outlook } from '../../../engine/inspection';
import type { Reach } from '../../../table/marks';
import { sightOf } from '../../../table/sight';
import { isAwake } from '../abilities/mandroid';
import { powersOf } from '../abilities/powers/casting';
import { relocate } from '../mechanics/crowd';
import { canStrike } from '../mechanics/contact';
import { farthest } from '../mechanics/movement';
import { shooterFault } from '../mechanics/shooting';
import { refuseModel } from '../phases/refusals';
import { cloneState } from '../state/clone';
import { isPinned } from '../state/effect';
import { gaugeOf } from '../state/scene';
import { enemiesOf, isAfoot, isAirborne, type Model, type State } from '../state/state';
import { Volley } from './aiming';
import { harmFrom, lossTo } from './menace';
import { refusedAim } from './options';

function reachesOf(view: State, model: Model, { x, y, radius }: Circle): Reach[] {
  const { range, charge } = model.profile;
  const move = isPinned(model) || model.status === 'hidden' ? 0 : model.profile.move;
  const run = move > 0 ? farthest(view, model) : 0;
  const reach = (role: Reach['role'], name: string, length: number, shown = true): Reach[] =>
    shown && length > 0 && length < Infinity
      ? [{ role, x, y, radius: radius + length, label: `${name} ${formatLength(length)}` }]
      : [];
  return [
    ...reach('walk', isAfoot(model) ? 'Move' : 'Move or ram', move),
    ...reach('run', canStrike(model) ? 'Run or charge' : 'Run', run, run > move),
    ...reach('range', 'Guns', range),
    ...reach('threat', 'Move and fire', move + range, move > 0 && range > 0),
    ...(charge
      ? [
          ...reach('blast', 'Blast', charge.radius),
          ...reach('range', 'Wakes at', charge.wakeRange, !isAwake(model)),
          ...reach('threat', 'Dash and blast', model.profile.move + charge.radius, !isPinned(model)),
        ]
      : []),
    ...powersOf(view, model).flatMap(({ name, range }) => reach('range', name, range)),
  ].sort((a, b) => a.radius - b.radius);
}

function notesOn(view: State, model: Model): string[] {
  const fault = view.phase === 'deploy' ? null : shooterFault({ ...model, done: false });
  const boundless = powersOf(view, model).filter(({ range }) => range === Infinity);
  return [
    ...(fault && fault !== 'no-gun' ? [refuseModel(model, fault).reason] : []),
    ...(boundless.length > 0 ? [`No range limit: ${boundless.map(({ name }) => name).join(', ')}.`] : []),
  ];
}

/** A copy in which the model has a whole turn before it, and nothing lies hidden. */
function freshFor(view: State, id: number, phase: State['phase']): State {
  const copy = cloneState({ ...view, phase, hideouts: [] });
  const fresh = { done: false, ran: false, disengaged: false, shot: false, spent: 0, used: 0 };
  Object.assign(copy.models[id]!, fresh, { nerve: 'untested' });
  return copy;
}

function volleyOf(state: State, { id, unit }: Model, target: Model): Outlook {
  return new Volley(state, state.units[unit]!, null).aim(target.id, id);
}

function blowsOn(view: State, model: Model, target: Model): Outlook {
  const state = freshFor(view, model.id, 'close-combat');
  const actual = volleyOf(state, model, target);
  if (!actual.refusal || isAirborne(target)) return actual;
  relocate(state, state.models[model.id]!, target, target.z);
  const supposed = volleyOf(state, model, target);
  return { ...supposed, headline: `Once in contact: ${supposed.headline}` };
}

function outlookOn(view: State, model: Model, target: Model): Outlook {
  const { guns, charge } = model.profile;
  const standing = model.status === 'standing';
  const outlooks = [
    ...(standing && guns.length > 0 ? [volleyOf(freshFor(view, model.id, 'fire'), model, target)] : []),
    ...(standing && canStrike(model) ? [blowsOn(view, model, target)] : []),
  ];
  const takes = (loss: number) => `takes ${loss} ${gaugeOf(target)}`;
  const others = [
    ...(charge && !isAirborne(target)
      ? [`Within ${formatLength(charge.radius)}, its blast ${takes(lossTo(view, target, charge.damage))}`]
      : []),
    ...powersOf(view, model).flatMap((power) => {
      const harm = harmFrom(view, model, power, target);
      return harm === null ? [] : `${power.name} ${harm > 0 ? takes(harm) : 'reaches it'}`;
    }),
  ];
  const first = outlooks.find(({ refusal }) => !refusal);
  const rest = outlooks
    .filter((outlook) => outlook !== first)
    .flatMap(({ refusal, headline, lines }) => (refusal ? [refusal.reason] : [headline, ...lines]));
  if (first) return { ...first, lines: [...first.lines, ...rest, ...others] };
  const refused = refusedAim(outlooks[0]?.refusal ?? { reason: `${model.name} has no attack on it.` });
  return others.length > 0 ? { ...refused, refusal: null, lines: [...others, ...rest] } : refused;
}

export function inspect(view: State, id: number): Inspection | null {
  const model = view.models[id];
  const place = model?.status === 'standing' ? model : view.hideouts.find((one) => one.model === id);
  if (!model || !place) return null;
  const eyes = { ...place, height: model.height };
  return {
    reaches: reachesOf(view, model, place),
    sights: enemiesOf(view, model.side)
      .toSorted((a, b) => gap(place, a) - gap(place, b))
      .map((enemy) => {
        const sight = sightOf(view.ground, eyes, enemy);
        // Only foot models gain by cover.
        return { target: enemy.id, sight: sight === 'cover' && !isAfoot(enemy) ? 'clear' : sight };
      }),
    notes: notesOn(view, model),
    against: (target) => outlookOn(view, model, view.models[target]!),
  };
}
