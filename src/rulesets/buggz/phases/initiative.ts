// The order of a round, and the flies who act before it all at once.

import { announce, kill, logNote } from '../../../encounter/play/changes';
import { logInitiative, ranked } from '../../../encounter/play/initiative';
import { isPresent, lifeOf } from '../../../encounter/play/state';
import { rollThrow } from '../../../encounter/throws';
import type { Env } from '../../../engine/ruleset';
import type { Ability } from '../abilities/hostile';
import { abilitiesOf } from '../abilities/repertoire';
import { test } from '../mechanics/tests';
import { knows, PHASES, type Bug, type State } from '../state/state';

export function rollInitiative(state: State, env: Env): void {
  announce(state, env, PHASES.initiative);
  const present = state.creatures.filter(isPresent);
  const early = present.filter(
    (bug) => knows(bug, 'reflexive-intuition') && test(env, bug, 'intuition', bug.sheet.trials.reflex),
  );
  const thrown = state.setup.catalogue.general.initiative.value;
  const order = ranked(
    present.filter((bug) => !early.includes(bug)),
    (bug) => bug.sheet.stats.reflex + rollThrow(env.dice, thrown),
    () => env.dice.roll(6),
  );
  logInitiative(env, order);
  state.early = early.map(({ id }) => id);
  state.queue = order.map(({ creature }) => creature.id);
  if (early.some(({ status }) => status === 'standing')) announce(state, env, PHASES.intuition);
}

/** An attack by one of several who go first is only declared, until all of them have chosen. */
export function defers(state: State, env: Env, bug: Bug, { id, aims, label }: Ability, target: Bug): boolean {
  const isTogether = state.phase !== PHASES.actions && state.early.length + state.declared.length > 0;
  if (!isTogether || aims !== 'enemy') return false;
  state.declared = [...state.declared, { actor: bug.id, action: id, target: target.id }];
  logNote(env, bug, 'declares', `${label} on ${target.name}`);
  return true;
}

export function resolveDeclared(state: State, env: Env): void {
  const { actor, action, target } = state.declared[0]!;
  const [bug, enemy] = [state.creatures[actor], state.creatures[target]];
  state.declared = state.declared.slice(1);
  if (!bug || !isPresent(bug)) return;
  const ability = abilitiesOf(state, bug).find(({ id }) => id === action);
  if (ability && enemy && isPresent(enemy) && lifeOf(enemy) > 0) ability.perform(state, env, bug, enemy);
  else logNote(env, bug, 'wasted');
  if (isPresent(bug) && lifeOf(bug) <= 0) kill(env, bug, state.creatures[bug.slayer]);
}
