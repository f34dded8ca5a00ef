// The moves by which an enemy that has yet to move might get at a unit, and what it could then do.

import { bearing, TURNS } from '../../../core/compass';
import { SeededDice } from '../../../core/dice';
import { gap, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { pointAlong } from '../../../core/path';
import { sumBy } from '../../../core/sums';
import { dashPaths, isAwake, quarryOf } from '../abilities/mandroid';
import { powersOf } from '../abilities/powers/casting';
import { planRam } from '../abilities/vehicles/collision';
import { crewFault } from '../abilities/vehicles/crew';
import { canLeap, chanceToLeap } from '../abilities/vehicles/leap';
import { grazesIn, passingPoint } from '../abilities/vehicles/passing';
import { besideMark, through } from '../bots/driving';
import { inBlast } from '../mechanics/blast';
import { canStrike } from '../mechanics/contact';
import { relocate } from '../mechanics/crowd';
import { March } from '../mechanics/march';
import { farthest, moveUnit } from '../mechanics/movement';
import { checkRam } from '../phases/driving';
import type { ModelPath } from '../state/commands';
import { isPinned } from '../state/effect';
import { isAfoot, isAirborne, type Model, type State } from '../state/state';
import { around } from './areas';
import { damageIn, lossTo, menacesFrom, nearestFirst, type Menace } from './menace';
import { lifeIn, lossOf, pooled } from './odds';
import { chanceOn, damageTo, struckBy } from './vehicles';

/** A shooter stops this short of its mark, so as not to be caught in close combat. */
const STAND_OFF = INCH;

/** Half and fully to either side, to see round whatever is in the way. */
const SIDESTEPS = TURNS.slice(3, 7);

/** For trying a move out. No move rolls a die. */
export const UNLOGGED = { dice: new SeededDice(0), log: undefined };

/** The one path that `plan` gives a model, were it to move by itself. */
function pathBy(state: State, model: Model, plan: (march: March, index: number) => boolean): ModelPath[] {
  const unit = state.units[model.unit]!;
  const march = new March(state, { ...unit, members: [model] }, farthest(state, model));
  return plan(march, 0) ? [...march.command().paths] : [];
}

function ramOn(state: State, enemy: Model, victims: readonly Model[]): Menace[] {
  const mark = victims[0]!;
  const to = isAirborne(enemy) ? { x: mark.x, y: mark.y } : through(state, enemy, mark);
  if (checkRam(state, enemy, to)) return [];
  const drive = planRam(state, enemy, to);
  const hit = struckBy(state, drive, to);
  const struck = victims.filter((victim) => hit.includes(victim));
  const each = struck.map((victim) => {
    const lands = isAfoot(victim) && canLeap(state, drive, victim) ? 1 - chanceToLeap(state, victim) : 1;
    return lossOf(lossTo(state, victim, damageTo(state, drive, victim, enemy), 0), lands);
  });
  const losses = pooled(lifeIn(state, struck), each);
  return struck.length > 0 ? [{ enemy, victim: struck[0]!, deed: 'ram', losses }] : [];
}

/** A bomb that misses is taken to do no harm, though it lands a little farther on. */
function passesOn(state: State, enemy: Model, victims: readonly Model[]): Menace[] {
  const { bombs, wings, move } = enemy.profile;
  const weapons = [...bombs, ...wings].filter((weapon) => !crewFault(enemy, weapon));
  if (weapons.length === 0) return [];
  const victim = victims[0]!;
  const goal = through(state, enemy, besideMark(enemy, victim));
  const path = pathBy(state, enemy, (march, index) => march.along(index, [goal], move))[0]?.path ?? [];
  return (path.length > 0 ? weapons : []).flatMap((weapon): Menace[] => {
    const along = passingPoint(state, enemy, path, weapon, victim);
    if (along === null) return [];
    const chance = chanceOn(state, weapon, victim);
    if (weapon.use === 'wings') {
      const losses = lossOf(lossTo(state, victim, weapon.damage * grazesIn(weapon, enemy, path)), chance);
      return [{ enemy, victim, deed: 'graze', losses }];
    }
    const at = { ...pointAlong(enemy, path, along), radius: 0 };
    const caught = inBlast(state, at, weapon.blast).filter((model) => victims.includes(model));
    const toll = sumBy(caught, (model) => lossTo(state, model, weapon.damage));
    return [
      { enemy, victim, deed: 'bomb', losses: lossOf(toll, chance), area: around('threat', at, weapon.blast) },
    ];
  });
}

/** What it could do at the end of each path. The model is put back after each. */
function menacesAtEnds(state: State, enemy: Model, victims: readonly Model[], paths: readonly ModelPath[]) {
  const before = { ...enemy };
  return paths.map((path) => {
    moveUnit(state, UNLOGGED, state.units[enemy.unit]!, [path]);
    const menaces = menacesFrom(state, enemy, nearestFirst(victims, enemy), 'supposed');
    relocate(state, enemy, before, before.z);
    Object.assign(enemy, before);
    return menaces;
  });
}

function walksOn(state: State, enemy: Model, victims: readonly Model[]): Menace[][] {
  const { move, range } = enemy.profile;
  const mark = victims[0]!;
  const reach = Math.max(range, ...powersOf(state, enemy).map((power) => power.range));
  if (reach === 0 || gap(enemy, mark) > move + reach) return [];
  const short = enemy.radius + mark.radius + STAND_OFF;
  const ahead = pathBy(state, enemy, (march, index) => march.toward(index, mark, move, short));
  const found = menacesAtEnds(state, enemy, victims, ahead);
  const step = (to: Point) => pathBy(state, enemy, (march, index) => march.take(index, [to], move));
  for (const turn of SIDESTEPS) {
    if (found.flat().some(({ cover }) => !cover)) break;
    found.push(...menacesAtEnds(state, enemy, victims, step(bearing(enemy, mark, move, turn))));
  }
  return found;
}

function chargesOn(state: State, enemy: Model, victims: readonly Model[]): Menace[][] {
  const { charge, pincers } = enemy.profile;
  const [mark, run] = [victims[0]!, farthest(state, enemy)];
  if (gap(enemy, mark) > run + (charge?.radius ?? state.muster.rules.contact)) return [];
  if (isAwake(enemy)) {
    // It has no choice but to dash at the unit that woke it.
    const [quarry] = nearestFirst(quarryOf(state, enemy), mark);
    return quarry ? menacesAtEnds(state, enemy, victims, dashPaths(state, enemy, quarry)) : [];
  }
  if (!charge && !canStrike(enemy) && pincers.length === 0 && enemy.powers.length === 0) return [];
  const paths = pathBy(
    state,
    enemy,
    (march, index) =>
      victims.some((victim) => march.closeWith(index, victim, run)) ||
      (charge !== null && march.toward(index, mark, run)),
  );
  return menacesAtEnds(state, enemy, victims, paths);
}

/** The worst of a few likely moves: straight at the unit, to either side, a charge, a ram and a pass. */
export function menacesAfterMoving(state: State, enemy: Model, victims: readonly Model[]): Menace[] {
  if (enemy.profile.move === 0 || isPinned(enemy)) return [];
  const driven = isAfoot(enemy) ? [] : [...ramOn(state, enemy, victims), ...passesOn(state, enemy, victims)];
  const courses = [
    ...(isAwake(enemy) ? [] : walksOn(state, enemy, victims)),
    ...chargesOn(state, enemy, victims),
    ...driven.map((menace) => [menace]),
  ];
  return courses.sort((a, b) => damageIn(b) - damageIn(a) || b.length - a.length)[0] ?? [];
}
