// Using a power. A power's targeting says which sort of option it is.

import { whole, type Point } from '../../../core/geometry';
import { otherSide } from '../../../core/side';
import type { Button, Option } from '../../../engine/prompt';
import { intentOf, negateOf, powersOf } from '../abilities/powers/casting';
import { MECHANISMS } from '../abilities/powers/index';
import { castsOf } from '../phases/special';
import type { Cast, Command } from '../state/commands';
import type { Power } from '../state/power';
import type { Model, State } from '../state/state';
import { around } from './areas';
import { aimOf, button } from './options';
import { forecastOf } from './power-forecast';

const SILENCING =
  'Stops a psychic from casting this turn. Held back, it can instead cancel a power as it is cast.';

function endingOf(view: State, label: string, cast: Cast): Button<Command> {
  const effects = view.effects.filter(({ discipline }) => discipline === cast.discipline);
  const { name, source } = effects[0]!;
  const bearers = effects.flatMap(({ target }) => view.models[target] ?? []);
  const on = bearers.length > 0 ? ` on ${bearers.map((model) => model.name).join(', ')}` : '';
  const ending = button(`${label} to end ${name}`, `Ends ${view.models[source]!.name}’s ${name}${on}.`, cast);
  return { ...ending, caught: bearers.map(({ id }) => id) };
}

function optionsFor(view: State, caster: Model, power: Power, label: string): Option<Command>[] {
  const mechanism = MECHANISMS[power.mechanism];
  const aim = mechanism.targeting.at;
  const detail = aim === 'discipline' ? SILENCING : mechanism.describe(power, view.muster.setup.rulings);
  const casts = castsOf(view, caster, power);
  const cast: Cast = { type: 'cast', model: caster.id, power: power.id };
  const areas = power.range === Infinity ? [] : [around('range', caster, power.range)];
  if (casts.length === 0) return [];
  if (aim === 'self' || aim === 'nothing') {
    const { caught = [], lines = [] } = forecastOf(view, cast);
    return [{ ...button(label, [detail, ...lines].join(' '), cast), caught }];
  }
  const aimed = (one: Cast) => aimOf(view, one, () => forecastOf(view, one));
  if (aim !== 'model' && aim !== 'discipline') {
    const point = ({ x, y }: Point) => aimed({ ...cast, at: { x: whole(x), y: whole(y) } });
    return [{ wants: 'point', label, detail, areas, point }];
  }
  // Any model may be picked, but those that it would usually be used on are marked, if there are any.
  const wanted = intentOf(power) === 'help' ? caster.side : otherSide(caster.side);
  const targets = casts.flatMap(({ target }) => (target === undefined ? [] : [view.models[target]!]));
  const usual = targets.filter(({ side }) => side === wanted);
  const aiming: Option<Command> = {
    wants: 'target',
    label: aim === 'discipline' ? `${label} to silence` : label,
    ask: `Pick a target for ${power.name}, or hold back.`,
    detail,
    areas,
    prospects: (usual.length > 0 ? usual : targets).map(({ id }) => ({ target: id, chance: null })),
    aim: (target) => aimed({ ...cast, target }),
  };
  const endings = casts
    .filter(({ discipline }) => discipline !== undefined)
    .map((one) => endingOf(view, label, one));
  return [...endings, ...(targets.length > 0 ? [aiming] : [])];
}

/** With `named`, each option says whose it is. Negating comes last and once, as it is mostly held back. */
export function castings(view: State, caster: Model, named: boolean): Option<Command>[] {
  const others = powersOf(view, caster).filter(({ mechanism }) => mechanism !== 'negate');
  const negate = negateOf(view, caster);
  return [...others, ...(negate ? [negate] : [])].flatMap((power) =>
    optionsFor(view, caster, power, named ? `${power.name} (${caster.name})` : power.name),
  );
}
