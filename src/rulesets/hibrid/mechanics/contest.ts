// One bug acting against another, which opposes it unless it is surprised or unconscious.

import { logTest } from '../../../encounter/play/changes';
import { isDown } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import { attributeOf } from '../army/stats';
import type { Bug, State } from '../state/state';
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

export function logAttempt(
  env: Env,
  actor: Bug,
  target: Bug,
  what: string,
  tried: Attempt,
  verdict: string,
): void {
  if (env.log) logTest(env, actor, { what, roll: rollOf(tried), passed: tried.passed, verdict }, target);
}

/** Logs the roll for surprise, and leaves the main one to the caller. */
export function settle(state: State, env: Env, contest: Contest): Attempt {
  const task = surpriseOf(contest);
  const surprise = task && attempt(env.dice, task);
  if (surprise)
    logAttempt(
      env,
      contest.actor,
      contest.target,
      'surprise',
      surprise,
      surprise.passed ? 'Surprise!' : 'Noticed',
    );
  return attempt(env.dice, taskOf(state, contest, surprise?.passed ?? false));
}
