// A blow, from the roll to hit to the wound.

import { rollTotal } from '../../../core/dice';
import { sumOf } from '../../../core/sums';
import { changeGauge, kill, logAttack, logNote, setBadge } from '../../../encounter/play/changes';
import { isBeside } from '../../../encounter/play/footwork';
import { has, lifeOf } from '../../../encounter/play/state';
import { bestThrow, formatThrow, type Throw } from '../../../encounter/throws';
import type { Env } from '../../../engine/ruleset';
import type { Book } from '../catalogue/standard';
import {
  againstScurry,
  passes,
  percentTrial,
  resultOf,
  rollOf,
  rollTrial,
  type Trial,
} from '../catalogue/trials';
import { isSheltering, LIFE, PHASES, type Bug, type State } from '../state/state';
import { armorOf, showArmor } from './armor';
import { test } from './tests';

export interface Blow {
  readonly name: string;
  readonly look: string;
  /** Added to Braun. */
  readonly dice: readonly Throw[];
  readonly venom?: boolean;
  readonly risksHorn?: boolean;
  /** It falls on someone other than the action's target, so a preview need try only one damage roll. */
  readonly isAside?: boolean;
}

export const punchOf = ({ catalogue }: Book): Blow => ({
  name: 'Brawl',
  look: 'claw',
  dice: [catalogue.general.brawl.value],
});

export const aimedAt = (target: Bug, trial: Trial): Trial =>
  has(target, 'scurrying') ? againstScurry(trial) : trial;

export const hornTrial = ({ catalogue }: Book): Trial =>
  percentTrial('Horn', catalogue.general.hornBreaks.value);

export function wound(state: State, env: Env, victim: Bug, damage: number, by: Bug, cause: string): void {
  changeGauge(env, victim, LIFE, -Math.min(damage, lifeOf(victim)), cause, 0, by);
  if (lifeOf(victim) > 0) return;
  victim.slayer = by.id;
  // One who strikes at the same moment falls only when it has struck.
  const isStriking =
    state.phase === PHASES.actions && state.declared.some(({ actor }) => actor === victim.id);
  if (!isStriking) kill(env, victim, by);
}

function damageOf(env: Env, bug: Bug, { dice, isAside }: Blow, isCritical: boolean): number {
  const { braun } = bug.sheet.stats;
  const rolls = dice.map((thrown) =>
    isCritical
      ? bestThrow(thrown)
      : rollTotal(env.dice, thrown, isAside ? () => null : undefined) + thrown.plus,
  );
  const damage = Math.max(0, braun + sumOf(rolls));
  if (env.log) {
    const parts = rolls.map((roll, place) => `${roll} on ${formatThrow(dice[place]!)}`);
    logNote(env, bug, isCritical ? 'critical' : 'damage', `${damage} (Braun ${braun}, ${parts.join(', ')})`);
  }
  return damage;
}

function land(state: State, env: Env, bug: Bug, victim: Bug, blow: Blow, isCritical: boolean): void {
  const { setup } = state;
  const damage = damageOf(env, bug, blow, isCritical);
  const armor = isCritical ? null : armorOf(setup, victim);
  if (!armor || !test(env, victim, 'armor', armor)) {
    wound(state, env, victim, damage, bug, 'hit');
    if (lifeOf(victim) > 0) {
      if (armor) victim.piercings++;
      showArmor(setup, env, victim, 'wear');
      if (blow.venom && damage > 0) setBadge(env, victim, 'poisoned', true);
    }
  }
  if (blow.risksHorn && test(env, bug, 'horn', hornTrial(setup))) {
    bug.regrowth = setup.catalogue.general.hornNights.value;
    setBadge(env, bug, 'hornless', true);
  }
}

export const bystandersOf = ({ creatures }: State, bug: Bug): Bug[] =>
  creatures.filter(
    (other) =>
      other.side === bug.side &&
      other.id !== bug.id &&
      other.status === 'standing' &&
      isBeside(bug, other) &&
      !isSheltering(other) &&
      !has(other, 'scurrying'),
  );

/** The friend that a fumble falls on, if any is near. `spared` is one that it was meant for. */
export function strayOnto(state: State, env: Env, bug: Bug, spared: Bug): Bug | undefined {
  const near = bystandersOf(state, bug).filter(({ id }) => id !== spared.id);
  const friend = near[near.length > 1 ? rollTotal(env.dice, { count: 1, sides: near.length }) - 1 : 0];
  if (friend) logNote(env, bug, 'stray', friend.name);
  return friend;
}

/** Returns the friend that it hit by mistake, if it did. */
export function strike(state: State, env: Env, bug: Bug, target: Bug, blow: Blow): Bug | undefined {
  const trial = aimedAt(target, bug.sheet.trials.reflex);
  const face = rollTrial(env.dice, trial);
  const result = resultOf(trial, face);
  const roll = env.log ? rollOf(trial, face) : null;
  logAttack(env, bug, target, { weapon: blow.name, look: blow.look, roll, hit: passes(result) });
  const friend = result === 'fumble' ? strayOnto(state, env, bug, target) : undefined;
  if (friend) land(state, env, bug, friend, { ...blow, isAside: true }, false);
  else if (passes(result)) land(state, env, bug, target, blow, result === 'critical');
  return friend;
}
