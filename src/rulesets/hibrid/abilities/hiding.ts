// Camouflage, and noticing a bug that hides.

import { within } from '../../../core/geometry';
import { about, hide, logPower, reveal } from '../../../encounter/play/changes';
import type { Action } from '../../../encounter/play/rules';
import { enemiesOf, isDown } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { TestEvent } from '../../../table/events';
import { sees } from '../../../table/sight';
import { owns } from '../army/build';
import { attributeOf } from '../army/stats';
import { attempt, rollOf, type Task } from '../mechanics/task';
import { fromMetres, type Bug, type Setup, type State } from '../state/state';

export const spotCamouflage = ({ catalogue }: Setup): Task => ({
  bonus: null,
  against: catalogue.general.critical.value,
});

function couldNotice({ setup, field }: State, bug: Bug, lurker: Bug): boolean {
  const { sense } = bug.sheet;
  const range = setup.catalogue.general[sense === 'smell' ? 'extreme-range' : 'range'].value;
  return (
    within(bug, lurker, fromMetres(range)) && (sense !== 'compound-eye' || sees(field.ground, bug, lurker))
  );
}

/** Free, at the start of a turn in plain view. A failure is known only to the side that hides. */
export function lookAbout(state: State, env: Env, bug: Bug): void {
  for (const lurker of state.creatures) {
    if (lurker.status !== 'lurking' || lurker.side === bug.side || !couldNotice(state, bug, lurker)) continue;
    const task = owns(lurker.sheet, 'camouflage')
      ? spotCamouflage(state.setup)
      : { bonus: attributeOf(bug.sheet, 'perc'), against: attributeOf(lurker.sheet, 'rflx') };
    const tried = attempt(env.dice, task);
    const { passed } = tried;
    const test = (): TestEvent => ({
      type: 'test',
      token: bug.id,
      what: 'notice',
      roll: rollOf(tried),
      passed,
      verdict: passed ? 'Found one!' : '',
    });
    env.log?.push(passed ? test() : about(lurker, { ...test(), other: lurker.id }));
    if (!passed) continue;
    reveal(env, lurker);
    lurker.ambush = false;
  }
}

export const KEEP_STILL: Action<State> = {
  id: 'keep-still',
  label: 'Keep still',
  detail: 'Blends in again, so that only a critical finds it and it can spring another ambush.',
  aims: 'self',
  fault(state, actor) {
    if (actor.moved) return `${actor.name} has moved this round.`;
    if (actor.ambush) return `${actor.name} is hidden already.`;
    const range = fromMetres(state.setup.catalogue.general.range.value);
    const watcher = enemiesOf(state, actor).find((enemy) => !isDown(enemy) && within(actor, enemy, range));
    return watcher ? `${watcher.name} is too near.` : null;
  },
  // When to hide is a matter of instinct.
  worth: () => 0,
  perform(state, env, actor) {
    logPower(env, actor, 'Camouflage', 'camouflage', null);
    actor.since = state.round;
    hide(env, actor);
  },
};
