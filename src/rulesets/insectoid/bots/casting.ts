// What each power is worth just now, in points, and so which to use, hold back or answer.

import { bearing, TURNS } from '../../../core/compass';
import { around, gap, nearestOf, within, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { armageddonDamage, psychicsOn } from '../abilities/powers/armageddon';
import { castingOf, castInHand, negateOf, powersOf } from '../abilities/powers/casting';
import { isImmune } from '../abilities/powers/immunity';
import { MECHANISMS } from '../abilities/powers/index';
import { intruder } from '../abilities/powers/intrusion';
import { onLine } from '../abilities/powers/line';
import type { Casting } from '../abilities/powers/mechanism';
import { isMachinery } from '../abilities/powers/wave';
import { armorAgainstPowers } from '../abilities/powers/zap';
import type { MechanismId } from '../catalogue/powers';
import { canStrike, inContact } from '../mechanics/contact';
import { farthest } from '../mechanics/movement';
import { chanceToPass } from '../mechanics/to-hit';
import { castsOf, checkCast, mayCast } from '../phases/special';
import type { Cast, Command } from '../state/commands';
import { isHelpless, suffers, type Effect } from '../state/effect';
import type { Power } from '../state/power';
import { enemiesOf, isAfoot, type Model, type State, type Unit } from '../state/state';
import { valueOf } from './appraisal';
import { allowingForBlast } from './blasts';
import { errandFor } from './errands';
import { better, type Choice } from './targeting';

/** The share of its value that a model earns back in a turn of fighting. */
const TURN_WORTH = 0.3;

/** What an enemy psychic's cast is taken to be worth before it is known. */
const CAST_WORTH = 2;

/** An answer stops a known power, so a Negate is better kept for one than spent on a silence. */
const SILENCE_WORTH = 0.9 * CAST_WORTH;

const hostility = (caster: Model, model: Model): number => (model.side === caster.side ? -1 : 1);

const sumOver = (models: readonly Model[], worth: (model: Model) => number): number =>
  models.reduce((sum, model) => sum + worth(model), 0);

/** Whether an enemy could shoot or reach this spot soon. */
const menaces = (view: State, enemy: Model, place: Model | (Point & { radius: number })): boolean =>
  within(enemy, place, Math.max(enemy.profile.range, canStrike(enemy) ? farthest(view, enemy) : 0));

function turnOf(view: State, model: Model): number {
  if (isHelpless(model)) return 0;
  const engaged = enemiesOf(view, model.side).some((enemy) => menaces(view, model, enemy));
  return valueOf(model.profile) * TURN_WORTH * (engaged ? 1 : 0.4);
}

const lossOf = (view: State, model: Model, damage: number): number =>
  valueOf(model.profile) * Math.min(1, Math.max(0, damage - armorAgainstPowers(view, model)) / model.hp);

function lineWorth(view: State, { caster, power, at }: Casting, affects: (model: Model) => boolean): number {
  const struck = onLine(view, caster, power, at!).filter(
    (model) => affects(model) && !isImmune(view, caster, model),
  );
  return (
    chanceToPass(power, 0, power.toHit) *
    sumOver(struck, (model) => hostility(caster, model) * turnOf(view, model))
  );
}

const HOSTILE: readonly MechanismId[] = ['zap', 'forget', 'control', 'push', 'wave', 'armageddon'];

const hostilePsychics = (view: State, caster: Model): Model[] =>
  enemiesOf(view, caster.side).filter((enemy) =>
    powersOf(view, enemy).some(({ mechanism }) => HOSTILE.includes(mechanism)),
  );

/** What an effect in play is worth to the side that made it. */
function worthOfEffect(view: State, { kind, target, amount }: Effect): number {
  const value = valueOf((view.models[target] ?? view.models[0]!).profile);
  if (kind === 'controlled') return 2 * value;
  if (kind === 'disabled' || kind === 'forgetful') return value * TURN_WORTH;
  if (kind === 'carapace') return (value * amount) / 40;
  return kind === 'silenced' ? 0 : 0.6;
}

const dangerAt = (view: State, caster: Model, place: Point): number =>
  sumOver(enemiesOf(view, caster.side), (enemy) =>
    menaces(view, enemy, around(place, caster.radius)) ? valueOf(enemy.profile) * TURN_WORTH : 0,
  );

const WORTH: Readonly<Record<MechanismId, (view: State, casting: Casting) => number>> = {
  negate(view, { caster, target, discipline }) {
    if (target) return hostility(caster, target) * (target.done ? 0 : SILENCE_WORTH);
    const effects = view.effects.filter(
      (effect) => effect.discipline === discipline && effect.side !== caster.side,
    );
    return effects.reduce((sum, effect) => sum + worthOfEffect(view, effect), 0);
  },
  zap: (view, { caster, power, target }) =>
    target!.side === caster.side
      ? 0
      : allowingForBlast(view, caster.side, target!, lossOf(view, target!, power.damage)),
  carapace: (view, { caster, power }) =>
    Math.min(
      dangerAt(view, caster, caster) / 4,
      (valueOf(caster.profile) * power.hp) / (power.hp + caster.hp) / 2,
    ),
  muscle(view, { caster, power }) {
    const touching = enemiesOf(view, caster.side).filter((enemy) =>
      inContact(view.muster.rules, caster, enemy),
    );
    return canStrike(caster)
      ? Math.max(0, ...touching.map((enemy) => lossOf(view, enemy, power.strength)))
      : 0;
  },
  wave: (view, casting) => lineWorth(view, casting, isMachinery),
  push: (view, casting) => lineWorth(view, casting, isAfoot),
  shroud(view, { caster, power, target }) {
    if (target!.side !== caster.side || hostilePsychics(view, caster).length === 0) return 0;
    const { radius } = power;
    const covered =
      radius === null
        ? [target!]
        : view.forces[caster.side].filter((friend) => within(target!, friend, radius));
    return Math.min(CAST_WORTH, sumOver(covered, ({ profile }) => valueOf(profile)) / 30);
  },
  forget: (view, { caster, target }) => hostility(caster, target!) * turnOf(view, target!),
  warp(view, { caster, at }) {
    const errand = errandFor(view, caster, Math.max(INCH, caster.profile.move));
    const scoring =
      errand && errand.slack < 1 ? Number(errand.scores(at!)) - Number(errand.scores(caster)) : 0;
    const safer = Math.min(0.3, (dangerAt(view, caster, caster) - dangerAt(view, caster, at!)) / 60);
    const alone = view.units[caster.unit]!.members.length === 1;
    return valueOf(caster.profile) * (scoring + (alone || caster.hp < caster.profile.hp ? safer : 0));
  },
  intrusion: (view, { caster }) =>
    view.turn === view.muster.setup.turns || intruder(view) === caster.side
      ? 0
      : dangerAt(view, caster, caster) > 0
        ? 1.2
        : 0.3,
  summon: (_view, { power: { summons } }) =>
    (valueOf(summons!.profile) * summons!.creatures.count * (summons!.creatures.sides + 1)) / 2,
  control: (_view, { target }) => 2 * valueOf(target!.profile),
  armageddon: (view, { caster, power }) =>
    sumOver(psychicsOn(view), (psychic) =>
      isImmune(view, caster, psychic)
        ? 0
        : hostility(caster, psychic) * lossOf(view, psychic, armageddonDamage(power, psychic)),
    ),
};

const worthOf = (view: State, cast: Cast): number => {
  const casting = castingOf(view, cast);
  return WORTH[casting.power.mechanism](view, casting);
};

/** How many of the nearest enemies a line is tried through. */
const LINES_TRIED = 5;

function pointsFor(view: State, caster: Model, power: Power): Point[] | null {
  const aim = MECHANISMS[power.mechanism].targeting.at;
  const enemies = enemiesOf(view, caster.side);
  const foe = nearestOf(enemies, caster)!;
  if (aim === 'direction') return [foe];
  if (aim === 'line') {
    const near = enemies.filter(
      (enemy) =>
        within(caster, enemy, power.range) &&
        (power.mechanism === 'wave' ? isMachinery(enemy) : isAfoot(enemy)),
    );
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
      power.mechanism === 'shroud' ? view.forces[caster.side] : enemiesOf(view, caster.side),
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
  let asked = 0;
  const costOfAnswering = (model: Model): number =>
    model.done || view.units[model.unit]!.done
      ? 0
      : asked++ < PSYCHICS_ASKED
        ? (bestCast(view, model)?.worth ?? 0)
        : Infinity;
  const psychic = view.forces[unit.side].find(
    (model) => negateOf(view, model) && stake > costOfAnswering(model),
  );
  return psychic ? { type: 'answer', model: psychic.id } : { type: 'pass' };
}
