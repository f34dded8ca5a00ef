// Which power a bot uses, holds back or answers.

import { bearing, TURNS } from '../../../core/compass';
import { gap, nearestOf, within, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { castInHand, intentOf, lineAffects, negateOf, powersOf } from '../abilities/powers/casting';
import { MECHANISMS } from '../abilities/powers/index';
import { castsOf, checkCast, mayCast } from '../phases/special';
import type { Cast, Command } from '../state/commands';
import { suffers } from '../state/effect';
import type { Power } from '../state/power';
import { enemiesOf, type Model, type State, type Unit } from '../state/state';
import { errandFor } from './errands';
import { CAST_WORTH, worthOf } from './power-worth';
import { better, type Choice } from './targeting';

/** How many of the nearest enemies a line is tried through. */
const LINES_TRIED = 5;

function pointsFor(view: State, caster: Model, power: Power): Point[] | null {
  const aim = MECHANISMS[power.mechanism].targeting.at;
  const enemies = enemiesOf(view, caster.side);
  const foe = nearestOf(enemies, caster)!;
  if (aim === 'direction') return [foe];
  if (aim === 'line') {
    const near = enemies.filter((enemy) => within(caster, enemy, power.range) && lineAffects(power, enemy));
    return near.sort((a, b) => gap(caster, a) - gap(caster, b)).slice(0, LINES_TRIED);
  }
  if (aim !== 'spot') return null;
  const goal = errandFor(view, caster, INCH)?.goal;
  const retreats = TURNS.slice(5).map((turn) => bearing(caster, foe, 14 * INCH, turn));
  return [
    ...retreats,
    ...(goal ? TURNS.slice(0, 7).map((turn) => bearing(goal, caster, 3 * INCH, turn)) : []),
  ];
}

/** The casts of a power that are worth weighing. */
export function castsToTry(view: State, caster: Model, power: Power): Cast[] {
  const points = pointsFor(view, caster, power);
  if (!points)
    return castsOf(
      view,
      caster,
      power,
      intentOf(power) === 'help' ? view.forces[caster.side] : enemiesOf(view, caster.side),
    );
  const casts = points.map(({ x, y }): Cast => ({
    type: 'cast',
    model: caster.id,
    power: power.id,
    at: { x, y },
  }));
  return casts.filter((cast) => !checkCast(view, caster, cast));
}

export function bestCastOf(view: State, caster: Model, power: Power): Choice | null {
  let best: Choice | null = null;
  for (const command of castsToTry(view, caster, power))
    best = better(best, { command, worth: worthOf(view, command) });
  return best;
}

const bestCast = (view: State, caster: Model): Choice | null =>
  powersOf(view, caster).reduce<Choice | null>(
    (best, power) => better(best, bestCastOf(view, caster, power)),
    null,
  );

export function cast(view: State, unit: Unit): Command {
  for (const caster of unit.members) {
    if (!mayCast(caster)) continue;
    const best = bestCast(view, caster);
    // A Negate held back can answer whatever is cast later, unless the enemy has a Negate of its own to reply with.
    const waiting = enemiesOf(view, caster.side).filter(
      (enemy) => mayCast(enemy) && !suffers(enemy, 'silenced'),
    );
    const holds =
      negateOf(view, caster) && waiting.length > 0 && !waiting.some((enemy) => negateOf(view, enemy));
    if (best && best.worth > (holds ? CAST_WORTH : 0)) return best.command;
  }
  return { type: 'hold', unit: unit.id };
}

/** How many psychics with a cast in hand are asked whether they could spare it. */
const PSYCHICS_ASKED = 6;

/** Answers when the power at stake is worth more than what the psychic could do with his cast instead. */
export function answerOrPass(view: State, unit: Unit): Command {
  const stake = worthOf(view, castInHand(view).cast);
  if (stake <= 0) return { type: 'pass' };
  const hasBetter = (model: Model) =>
    powersOf(view, model).some((power) =>
      castsToTry(view, model, power).some((other) => worthOf(view, other) >= stake),
    );
  let asked = 0;
  const canSpare = (model: Model) =>
    model.done || view.units[model.unit]!.done || (asked++ < PSYCHICS_ASKED && !hasBetter(model));
  const psychic = view.forces[unit.side].find((model) => negateOf(view, model) && canSpare(model));
  return psychic ? { type: 'answer', model: psychic.id } : { type: 'pass' };
}
