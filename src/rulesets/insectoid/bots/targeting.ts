// Choosing each shot and blow: the one expected to take the most points from the enemy.

import { within } from '../../../core/geometry';
import { sightOf } from '../../../table/sight';
import { mendingBonuses, patientsOf } from '../abilities/mending';
import { preyOf } from '../abilities/vehicles/pincers';
import { weaponFault } from '../mechanics/attack';
import { blowFault, strikerFault } from '../mechanics/close-combat';
import { inContact, isEngaged } from '../mechanics/contact';
import { enemiesNear } from '../mechanics/crowd';
import { mustSteel, nerveBonuses } from '../mechanics/hesitation';
import { isStill, shooterFault, shotFault } from '../mechanics/shooting';
import { chanceToPass, totalBonus } from '../mechanics/to-hit';
import type { Command } from '../state/commands';
import { enemiesOf, isAfoot, type Model, type State, type Unit } from '../state/state';
import { appraise, valueOf, type Appraised, type Arms } from './appraisal';
import { allowingForBlast } from './blasts';
import { razeTarget, worthOfSp } from './errands';

export interface Choice {
  readonly command: Command;
  /** In points. */
  readonly worth: number;
}

export const better = <T extends Choice>(one: T | null, other: T | null): T | null =>
  (other?.worth ?? 0) > (one?.worth ?? 0) ? other : one;

const worthOfHit = (view: State, attacker: Model, arms: Arms, target: Model): number =>
  allowingForBlast(view, attacker.side, target, arms.hitWorth(target.profile, target.hp));

function chanceOfNerve(view: State, shooter: Model, gun: Arms): number {
  const { rules } = view.muster;
  return chanceToPass(rules, totalBonus(nerveBonuses(view, shooter, gun.weapon)), rules.hesitation);
}

function bestShot(
  view: State,
  shooter: Model,
  { guns }: Appraised,
  enemies = enemiesNear(view, shooter.side, shooter, shooter.profile.range),
): Choice | null {
  const engaged = isEngaged(view, shooter);
  const building = razeTarget(view, shooter.side);
  const { pointBlank } = view.muster.rules;
  let best = 0;
  let weapon = 0;
  let target = -1;
  for (let index = 0; index < guns.length; index++) {
    const gun = guns[index]!;
    if (weaponFault(shooter, gun.weapon)) continue;
    const { range } = gun.weapon;
    for (const enemy of enemies) {
      if (!within(shooter, enemy, range)) continue;
      let worth = worthOfHit(view, shooter, gun, enemy);
      if (mustSteel(shooter, enemy)) worth *= chanceOfNerve(view, shooter, gun);
      const sure = within(shooter, enemy, pointBlank) && isStill(enemy);
      // Lines of sight cost the most, so they are traced only to a target that could be the best.
      if (worth * (sure ? 1 : gun.inOpen) <= best) continue;
      const sight = sightOf(view.ground, shooter, enemy);
      if (sight === 'unseen' || (engaged && shotFault(view, shooter, gun.weapon, enemy, true))) continue;
      const expected = worth * (sure ? 1 : sight === 'cover' && isAfoot(enemy) ? gun.inCover : gun.inOpen);
      if (expected <= best) continue;
      best = expected;
      weapon = index;
      target = enemy.id;
    }
    const razing = building ? gun.inOpen * gun.meanDamage * worthOfSp(view) : 0;
    if (razing > best && !shotFault(view, shooter, gun.weapon, building!, engaged))
      [best, weapon, target] = [razing, index, building!.id];
  }
  return target < 0 ? null : { command: { type: 'shoot', model: shooter.id, weapon, target }, worth: best };
}

function bestBlow(
  view: State,
  striker: Model,
  { handWeapons }: Appraised,
  enemies = enemiesNear(view, striker.side, striker, view.muster.rules.contact),
): Choice | null {
  if (strikerFault(striker)) return null;
  let best: Choice | null = null;
  const building = razeTarget(view, striker.side);
  for (let weapon = 0; weapon < handWeapons.length; weapon++) {
    const arms = handWeapons[weapon]!;
    const blow = (target: number, worth: number): Choice => ({
      command: { type: 'strike', model: striker.id, weapon, target },
      worth: arms.inOpen * worth,
    });
    for (const enemy of enemies) {
      if (inContact(view.muster.rules, striker, enemy))
        best = better(best, blow(enemy.id, worthOfHit(view, striker, arms, enemy)));
    }
    if (building && !blowFault(view, striker, arms.weapon, building))
      best = better(best, blow(building.id, arms.meanDamage * worthOfSp(view)));
  }
  return best;
}

function bestMending(view: State, mender: Model): Choice | null {
  const { mending } = mender.profile;
  if (!mending) return null;
  const chance = chanceToPass(view.muster.rules, totalBonus(mendingBonuses(view, mender)), mending.need);
  return patientsOf(view, mender).reduce<Choice | null>((best, { id, profile, hp }) => {
    const worth = (chance * valueOf(profile) * Math.min(mending.hp, profile.hp - hp)) / (hp + mending.hp);
    return better(best, { command: { type: 'mend', model: mender.id, target: id }, worth });
  }, null);
}

const bestUpClose = (view: State, model: Model, appraised: Appraised): Choice | null =>
  better(bestBlow(view, model, appraised), bestMending(view, model));

/** The best attack of this phase on each target, best first. */
export function attackChoices(view: State, model: Model): Choice[] {
  const appraised = appraise(view.muster)[model.profile.index]!;
  const best = view.phase === 'fire' ? bestShot : bestBlow;
  const choices = [[], ...enemiesOf(view, model.side).map((enemy) => [enemy])].map((enemies) =>
    best(view, model, appraised, enemies),
  );
  const all = [...choices, view.phase === 'fire' ? null : bestMending(view, model)].filter(
    (choice) => choice !== null,
  );
  const distinct = new Map(all.map((choice) => [JSON.stringify(choice.command), choice]));
  return [...distinct.values()].sort((a, b) => b.worth - a.worth);
}

export function fire(view: State, unit: Unit): Command {
  const appraised = appraise(view.muster);
  const razing = razeTarget(view, unit.side) !== undefined;
  for (const model of unit.members) {
    if ((model.blindIn === view.epoch && !razing) || shooterFault(model)) continue;
    const arms = appraised[model.profile.index]!;
    const shot = bestShot(view, model, arms);
    // Shooting forfeits the turn's blows, so a model in contact fires only if that is the better attack.
    if (shot && shot.worth >= (bestUpClose(view, model, arms)?.worth ?? 0) * model.profile.attacks)
      return shot.command;
  }
  return { type: 'hold', unit: unit.id };
}

export function fight(view: State, unit: Unit): Command {
  const appraised = appraise(view.muster);
  for (const model of unit.members) {
    const choice = bestUpClose(view, model, appraised[model.profile.index]!);
    if (choice) return choice.command;
  }
  return { type: 'hold', unit: unit.id };
}

/** A hold is worth something even when the pincers cannot hurt. */
export function grabBest(view: State, vehicle: Model): Command {
  const [arms] = appraise(view.muster)[vehicle.profile.index]!.pincers;
  const grabs = preyOf(view, vehicle).map((prey): Choice => ({
    command: { type: 'grab', model: vehicle.id, target: prey.id },
    worth: worthOfHit(view, vehicle, arms!, prey) + (prey.profile.charge ? 0 : valueOf(prey.profile) / 10),
  }));
  return grabs.reduce<Choice | null>(better, null)?.command ?? { type: 'pass' };
}
