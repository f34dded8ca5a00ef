// Choosing each shot and blow: the one expected to take the most points from the enemy.

import { within } from '../../../core/geometry';
import { sightOf } from '../../../table/sight';
import { strikerFault } from '../mechanics/close-combat';
import { inContact, isEngaged } from '../mechanics/contact';
import { mustSteel, nerveBonus } from '../mechanics/hesitation';
import { shooterFault, shotFault } from '../mechanics/shooting';
import { chanceToPass } from '../mechanics/to-hit';
import { attacksOpenTo, terrainAtStake } from '../phases/fighting';
import type { Attack, Command } from '../state/commands';
import { enemiesOf, type Model, type State, type Unit } from '../state/state';
import { appraise, type Appraised, type Arms } from './appraisal';
import { blastWorth } from './blasts';

/** A ManDroid is worth what it would have done, and killing it sets it off where it stands. */
function worthOfHit(view: State, attacker: Model, arms: Arms, target: Model): number {
  const worth = arms.hitWorth(target.profile, target.hp);
  if (!target.profile.charge) return worth;
  return worth * (1.5 + blastWorth(view, target, attacker.side) / Math.max(1, target.profile.cost));
}

function chanceOfNerve(view: State, shooter: Model, target: Model): number {
  if (!mustSteel(shooter, target)) return 1;
  const { rules } = view.muster;
  return chanceToPass(rules, nerveBonus(view, shooter).total, rules.hesitation);
}

function bestShot(view: State, shooter: Model, { guns }: Appraised): Attack | null {
  const engaged = isEngaged(view, shooter);
  let best = 0;
  let weapon = 0;
  let target = -1;
  for (let index = 0; index < guns.length; index++) {
    const gun = guns[index]!;
    const { range } = gun.weapon;
    for (const enemy of enemiesOf(view, shooter.side)) {
      if (!within(shooter, enemy, range)) continue;
      // Lines of sight cost the most, so they are traced only to a target that could be the best.
      const worth = worthOfHit(view, shooter, gun, enemy) * chanceOfNerve(view, shooter, enemy);
      if (worth * gun.inOpen <= best) continue;
      const sight = sightOf(view.ground, shooter, enemy);
      if (sight === 'unseen' || (engaged && shotFault(view, shooter, gun.weapon, enemy, true))) continue;
      const expected = worth * (sight === 'clear' ? gun.inOpen : gun.inCover);
      if (expected <= best) continue;
      best = expected;
      weapon = index;
      target = enemy.id;
    }
  }
  return target < 0 ? null : { type: 'shoot', model: shooter.id, weapon, target };
}

function bestBlow(
  view: State,
  striker: Model,
  { handWeapons }: Appraised,
): { attack: Attack; worth: number } | null {
  let best: { attack: Attack; worth: number } | null = null;
  for (const enemy of enemiesOf(view, striker.side)) {
    if (!inContact(view.muster.rules, striker, enemy)) continue;
    for (let weapon = 0; weapon < handWeapons.length; weapon++) {
      const arms = handWeapons[weapon]!;
      const worth = arms.inOpen * worthOfHit(view, striker, arms, enemy);
      if (worth > (best?.worth ?? 0))
        best = { attack: { type: 'strike', model: striker.id, weapon, target: enemy.id }, worth };
    }
  }
  return best;
}

/** Shooting forfeits the turn's blows, so a model in contact fires only if that is the better attack. */
function prefersBlows(view: State, model: Model, appraised: Appraised, shot: Attack): boolean {
  if (appraised.handWeapons.length === 0) return false;
  const gun = appraised.guns[shot.weapon]!;
  const shotWorth = gun.inOpen * worthOfHit(view, model, gun, view.models[shot.target]!);
  return (bestBlow(view, model, appraised)?.worth ?? 0) * model.profile.attacks > shotWorth;
}

function attackOnBase(view: State, unit: Unit): Command {
  for (const model of unit.members) {
    const pieces = terrainAtStake(view, model);
    const attack = pieces.length > 0 ? attacksOpenTo(view, model, pieces)[0] : undefined;
    if (attack) return attack;
  }
  return { type: 'hold', unit: unit.id };
}

export function fire(view: State, unit: Unit): Command {
  const appraised = appraise(view.muster);
  for (const model of unit.members) {
    if (model.blindIn === view.epoch || shooterFault(model)) continue;
    const arms = appraised[model.profile.index]!;
    const shot = bestShot(view, model, arms);
    if (shot && !prefersBlows(view, model, arms, shot)) return shot;
  }
  return attackOnBase(view, unit);
}

export function fight(view: State, unit: Unit): Command {
  const appraised = appraise(view.muster);
  for (const model of unit.members) {
    const blow = strikerFault(model) ? null : bestBlow(view, model, appraised[model.profile.index]!);
    if (blow) return blow.attack;
  }
  return attackOnBase(view, unit);
}
