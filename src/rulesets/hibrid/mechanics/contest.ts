// One bug acting against another, which opposes it unless it is surprised or unconscious.

import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import { attributeOf } from '../army/stats';
import { isDown, type Bug, type State } from '../state/state';
import { attempt, chanceOf, formatTask, rollOf, type Attempt, type Task } from './task';

export interface Contest {
  readonly actor: Bug;
  readonly target: Bug;
  readonly bonus: Modifier;
  readonly defence: Modifier;
}

function surpriseOf({ actor, target }: Contest): Task | null {
  const { sense } = target.sheet;
  if (!actor.ambush || isDown(target) || sense === 'compound-eye' || (sense === 'sonic' && actor.moved))
    return null;
  return { bonus: attributeOf(actor.sheet, 'rflx'), against: attributeOf(target.sheet, 'perc') };
}

const taskOf = ({ setup }: State, { target, bonus, defence }: Contest, surprised: boolean): Task => ({
  bonus,
  against: surprised || isDown(target) ? setup.catalogue.general.unopposed.value : defence,
});

export function chanceIn(state: State, contest: Contest): number {
  const surprise = surpriseOf(contest);
  const opposed = chanceOf(taskOf(state, contest, false));
  return surprise
    ? opposed + chanceOf(surprise) * (chanceOf(taskOf(state, contest, true)) - opposed)
    : opposed;
}

export function explainContest(state: State, contest: Contest): string[] {
  const surprise = surpriseOf(contest);
  const line = (surprised: boolean) => formatTask(taskOf(state, contest, surprised));
  return surprise
    ? [`To surprise it, ${formatTask(surprise)}`, `If surprised, ${line(true)}`, `If not, ${line(false)}`]
    : [line(false)];
}

export function logTest(
  env: Env,
  actor: Bug,
  target: Bug,
  what: string,
  tried: Attempt,
  verdict: string,
): void {
  env.log?.push({
    type: 'test',
    token: actor.id,
    other: target.id,
    what,
    roll: rollOf(tried),
    passed: tried.passed,
    verdict,
  });
}

/** Logs the roll for surprise, and leaves the main one to the caller. */
export function settle(state: State, env: Env, contest: Contest): Attempt {
  const task = surpriseOf(contest);
  const surprise = task && attempt(env.dice, task);
  if (surprise)
    logTest(
      env,
      contest.actor,
      contest.target,
      'surprise',
      surprise,
      surprise.passed ? 'Surprise!' : 'Noticed',
    );
  return attempt(env.dice, taskOf(state, contest, surprise?.passed ?? false));
}
