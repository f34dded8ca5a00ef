// Using a power, and answering one. A power's targeting says which sort of option it is.

import { whole, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { formatChance } from '../../../core/odds';
import type { Side } from '../../../core/side';
import type { Button, Option } from '../../../engine/prompt';
import { psychicsOn } from '../abilities/powers/armageddon';
import { castingOf, castInHand, negateOf, powersOf } from '../abilities/powers/casting';
import { isImmune } from '../abilities/powers/immunity';
import { MECHANISMS } from '../abilities/powers/index';
import { lineEnd, onLine } from '../abilities/powers/line';
import { isMachinery } from '../abilities/powers/wave';
import { chanceToPass } from '../mechanics/to-hit';
import { castsOf } from '../phases/special';
import type { Cast, Command } from '../state/commands';
import type { Power } from '../state/power';
import { isAfoot, type Model, type State } from '../state/state';
import { around } from './areas';
import { aimOf, button, type Forecast } from './options';
import { counted } from './words';

function lineForecast(view: State, caster: Model, power: Power, at: Point): Forecast {
  const affects = power.mechanism === 'wave' ? isMachinery : isAfoot;
  const struck = onLine(view, caster, power, at).filter(
    (model) => affects(model) && !isImmune(view, caster, model),
  );
  const friends = struck.filter(({ side }) => side === caster.side).length;
  const chance = formatChance(chanceToPass(power, 0, power.toHit));
  const shape = {
    kind: 'line',
    from: { x: caster.x, y: caster.y },
    to: lineEnd(view, caster, power, at),
    width: INCH / 5,
  } as const;
  return {
    headline: `${chance} on ${struck.length - friends} of the enemy and ${counted(friends, 'friend')}`,
    areas: [{ role: 'blast', shape }],
    caught: struck.map(({ id }) => id),
  };
}

function pointForecast(view: State, caster: Model, power: Power, at: Point): Forecast {
  const aim = MECHANISMS[power.mechanism].targeting.at;
  if (aim === 'line') return lineForecast(view, caster, power, at);
  if (aim === 'spot')
    return {
      headline: `${caster.name} appears here`,
      areas: [around('zone', { ...at, radius: caster.radius }, 0)],
    };
  return {
    headline: 'They appear on this side of the caster',
    areas: [around('zone', caster, power.range + INCH)],
  };
}

function endingOf(view: State, label: string, cast: Cast): Button<Command> {
  const effects = view.effects.filter(({ discipline }) => discipline === cast.discipline);
  const { name, source } = effects[0]!;
  const bearers = effects.flatMap(({ target }) => view.models[target] ?? []);
  const on = bearers.length > 0 ? ` on ${bearers.map((model) => model.name).join(', ')}` : '';
  const ending = button(`${label}: end ${name}`, `Ends ${view.models[source]!.name}’s ${name}${on}.`, cast);
  return { ...ending, caught: bearers.map(({ id }) => id) };
}

function optionsFor(view: State, caster: Model, power: Power, label: string): Option<Command>[] {
  const mechanism = MECHANISMS[power.mechanism];
  const aim = mechanism.targeting.at;
  const detail = mechanism.describe(power);
  const casts = castsOf(view, caster, power);
  const cast: Cast = { type: 'cast', model: caster.id, power: power.id };
  const areas = power.range === Infinity ? [] : [around('range', caster, power.range)];
  if (casts.length === 0) return [];
  if (aim === 'self' || aim === 'nothing') {
    const caught =
      power.mechanism === 'armageddon'
        ? psychicsOn(view).filter((psychic) => !isImmune(view, caster, psychic))
        : [];
    return [{ ...button(label, detail, cast), caught: caught.map(({ id }) => id) }];
  }
  if (aim !== 'model' && aim !== 'discipline') {
    const point = ({ x, y }: Point) => {
      const at = { x: whole(x), y: whole(y) };
      return aimOf(view, { ...cast, at }, () => ({
        lines: [detail],
        ...pointForecast(view, caster, power, at),
      }));
    };
    return [{ wants: 'point', label, detail, areas, point }];
  }
  // Any model may be picked, but only those that it would usually be used on are marked.
  const wanted = power.mechanism === 'shroud' ? caster.side : caster.side === 0 ? 1 : 0;
  const targets = casts.flatMap(({ target }) => (target === undefined ? [] : [view.models[target]!]));
  const aiming: Option<Command> = {
    wants: 'target',
    label: aim === 'discipline' ? `${label}: silence` : label,
    detail,
    areas,
    prospects: targets.filter(({ side }) => side === wanted).map(({ id }) => ({ target: id, chance: null })),
    aim: (target) =>
      aimOf(view, { ...cast, target }, () => ({
        headline: `${power.name} on ${view.models[target]!.name}`,
        lines: [detail],
        areas: power.radius === null ? [] : [around('zone', view.models[target]!, power.radius)],
      })),
  };
  const endings = casts
    .filter(({ discipline }) => discipline !== undefined)
    .map((one) => endingOf(view, label, one));
  return [...(targets.length > 0 ? [aiming] : []), ...endings];
}

/** With `named`, each option says whose it is. */
export const castings = (view: State, caster: Model, named: boolean): Option<Command>[] =>
  powersOf(view, caster).flatMap((power) =>
    optionsFor(view, caster, power, named ? `${caster.name}: ${power.name}` : power.name),
  );

export function askToAnswer(view: State): string {
  const { cast, answers } = castInHand(view);
  const { caster, power, target } = castingOf(view, cast);
  const last = view.models[answers.at(-1) ?? -1];
  if (last)
    return `${last.name} is negating the answer or the cast before it, over ${caster.name}’s ${power.name}. Negate that?`;
  return `${caster.name} is casting ${power.name}${target && target !== caster ? ` on ${target.name}` : ''}. Negate it?`;
}

export function answers(view: State, side: Side): Button<Command>[] {
  const { power } = castingOf(view, castInHand(view).cast);
  const stake = `${power.name}: ${MECHANISMS[power.mechanism].describe(power)}`;
  return view.forces[side].flatMap((psychic) => {
    const negate = negateOf(view, psychic);
    const command = { type: 'answer', model: psychic.id } as const;
    return negate
      ? [button(`${psychic.name}: ${negate.name}`, `It uses his cast for this turn. ${stake}`, command)]
      : [];
  });
}
