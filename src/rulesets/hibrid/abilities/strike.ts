// Bites, stings, poisons and a swarm's attack.

import { logAttack, logPower, setBadge } from '../../../encounter/play/changes';
import { TOUCH } from '../../../encounter/play/footwork';
import type { Action } from '../../../encounter/play/rules';
import { has, isDown } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import { formatDamage, type Attack, type Damage } from '../army/attacks';
import type { Bought } from '../army/build';
import { attributeOf, gradeOf } from '../army/stats';
import { chanceIn, explainContest, logAttempt, settle, type Contest } from '../mechanics/contest';
import { averageDamage, chancesOf, damageOf, rollDamage } from '../mechanics/damage';
import { attempt, chanceOf, formatTask, rollOf, type Attempt } from '../mechanics/task';
import { afterArmor, exposedOf, wound } from '../mechanics/wounds';
import { fromMetres, isAwake, type Bug, type State } from '../state/state';
import { worthOfDelay, worthOfHarm } from './worth';

const rangeOf = ({ setup }: State): number => fromMetres(setup.catalogue.general.range.value);

const odorTask = (bonus: Modifier, { sheet }: Bug) => ({ bonus, against: attributeOf(sheet, 'rsil') });

function sicken(env: Env, actor: Bug, target: Bug, tried: Attempt): void {
  logAttempt(env, actor, target, 'odor', tried, tried.passed ? 'Sickening!' : 'Withstood');
  if (tried.passed) setBadge(env, target, 'nauseated', true);
}

const sourceOf = ({ sheet }: Bug, damage: Damage): string =>
  `${sheet.averages ? 'the average of ' : ''}${formatDamage(damage)}`;

const DETAILS: Readonly<Record<Attack['look'], string>> = {
  bite: 'Bites a bug that it touches.',
  sting: 'Stings a bug that it touches.',
  spray: 'Sprays poison at a bug in range.',
  grab: 'Wrestles a bug that it touches, having no weapon.',
};

export function strike(attack: Attack): Action<State> {
  const { id, label, look, bonus, odor } = attack;
  const contestOf = (actor: Bug, target: Bug): Contest => ({
    actor,
    target,
    bonus,
    defence: target.sheet.skills.kill,
  });
  return {
    id,
    label,
    detail: DETAILS[look],
    aims: 'enemy',
    reach: (state) => (look === 'spray' ? rangeOf(state) : TOUCH),
    chance: (state, actor, target) => chanceIn(state, contestOf(actor, target)),
    explain: (state, actor, target) => [
      ...explainContest(state, contestOf(actor, target)),
      `Damage is ${sourceOf(actor, damageOf(state, actor, attack))}, less ARMV ${target.sheet.armv}`,
      ...(odor && !isDown(target) ? [`Then to sicken it, ${formatTask(odorTask(odor, target))}`] : []),
    ],
    worth(state, actor, target) {
      const { point, finish } = worthOfHarm(state, target);
      if (point === 0) return 0;
      const left = target.gauges[exposedOf(target)]!.value;
      let worth =
        odor && !isDown(target) ? chanceOf(odorTask(odor, target)) * worthOfDelay(state, actor, target) : 0;
      for (const { amount, chance } of chancesOf(actor, damageOf(state, actor, attack))) {
        const through = afterArmor(target, amount);
        worth += chance * (through < left ? through * point : left * point + finish);
      }
      return worth * chanceIn(state, contestOf(actor, target));
    },
    perform(state, env, actor, target) {
      const tried = settle(state, env, contestOf(actor, target));
      const hit = tried.passed;
      const damage = damageOf(state, actor, attack);
      const amount = !hit ? 0 : actor.sheet.averages ? averageDamage(damage) : rollDamage(env.dice, damage);
      const roll = env.log && rollOf(tried, hit ? `${amount} damage from ${sourceOf(actor, damage)}` : '');
      logAttack(env, actor, target, { weapon: label, look, roll: roll ?? null, hit });
      if (!hit) return;
      wound(state, env, target, amount, actor);
      if (odor && isAwake(target)) sicken(env, actor, target, attempt(env.dice, odorTask(odor, target)));
    },
  };
}

export function stink(power: Bought): Action<State> {
  const contestOf = (actor: Bug, target: Bug): Contest => {
    const { bonus, against } = odorTask(gradeOf(power), target);
    return { actor, target, bonus, defence: against };
  };
  return {
    id: power.id,
    label: power.name,
    detail: 'Sickens a bug in range, which loses its next action.',
    aims: 'enemy',
    blind: true,
    reach: rangeOf,
    fault(_state, _actor, target) {
      if (isDown(target)) return `${target.name} is unconscious.`;
      return has(target, 'nauseated') ? `${target.name} is nauseated already.` : null;
    },
    chance: (state, actor, target) => chanceIn(state, contestOf(actor, target)),
    explain: (state, actor, target) => explainContest(state, contestOf(actor, target)),
    worth: (state, actor, target) =>
      chanceIn(state, contestOf(actor, target)) * worthOfDelay(state, actor, target),
    perform(state, env, actor, target) {
      logPower(env, actor, power.name, 'odor', target);
      sicken(env, actor, target, settle(state, env, contestOf(actor, target)));
    },
  };
}
