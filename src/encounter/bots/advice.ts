// A bot's choice in words, and why it made it.

import { imperativeOf } from '../../core/words';
import type { Command } from '../play/commands';
import type { Rules } from '../play/rules';
import { isPresent, type CreatureOf, type State } from '../play/state';
import { quickPlans, type Instinct } from './bots';

export function doingOf<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  command: Command,
): string {
  if (command.type === 'move') return 'moving';
  if (command.type !== 'act') return 'waiting';
  const label = rules.actions(view, actor).find(({ id }) => id === command.action)?.label ?? command.action;
  return `using ${label}${command.target === actor.id ? '' : ` on ${view.creatures[command.target]!.name}`}`;
}

function reasonOf(bot: string, isBest: boolean): string {
  if (bot === 'random') return 'by chance';
  if (isBest) return 'which looks best this turn';
  return bot === 'rush' ? 'being the nearest fight' : 'which came out best when played on';
}

/** A command that is not yet `made` is put as a hint. */
export function adviceOn<S extends State>(
  rules: Rules<S>,
  instinct: Instinct<S>,
  view: S,
  actor: CreatureOf<S>,
  bot: string,
  command: Command,
  made: boolean,
) {
  const plans = isPresent(actor) ? [...quickPlans(rules, instinct, view, actor)] : [];
  const chosen = plans.find((plan) => JSON.stringify(plan.command) === JSON.stringify(command));
  const other = plans.find(({ purpose }) => purpose !== chosen?.purpose);
  const doing = chosen?.purpose ?? doingOf(rules, view, actor, command);
  const says = made ? `${actor.name} is ${doing}` : `${actor.name}: ${imperativeOf(doing)}`;
  return {
    command,
    reason: `${says}, ${reasonOf(bot, chosen === plans[0])}.`,
    alternative: other ? `The next best ${made ? 'was' : 'is'} ${other.purpose}.` : null,
  };
}
