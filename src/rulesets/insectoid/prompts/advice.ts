// A bot's choice in plain words, with the best thing that it turned down.

import { SeededDice, type Dice } from '../../../core/dice';
import { counted, imperativeOf } from '../../../core/words';
import type { Advice } from '../../../engine/game';
import { leadOf } from '../../../engine/look-ahead';
import { quick } from '../bots/quick';
import { BUDGETS, horizonOf, ponder, unitOf } from '../bots/tactical';
import { attackChoices } from '../bots/targeting';
import type { Command, Decision } from '../state/commands';
import type { State } from '../state/state';
import { withPurpose } from './counsel';
import { doingOf, isSame, sayingOf } from './doing';

/** A difference of fewer points than this is lost in the noise of a look ahead. */
const CLOSE = 2;

const points = (worth: number): string =>
  worth < 9.95 ? `${worth.toFixed(1)} points` : counted(Math.round(worth), 'point');

type Reasons = Pick<Advice, 'reason' | 'alternative'>;

/** Shots and blows are weighed exactly, with no looking ahead. */
function explainAttack(view: State, decision: Decision, command: Command, says: string): Reasons {
  const choices = 'model' in command ? attackChoices(view, view.models[command.model]!) : [];
  const chosen = choices.find((choice) => isSame(choice.command, command));
  const other = choices.find((choice) => choice !== chosen);
  return {
    reason: chosen ? `${says}, which gains ${points(chosen.worth)} on average.` : `${says}.`,
    alternative: other
      ? `The best alternative is ${doingOf(view, decision, other)}, which gains ${points(other.worth)}.`
      : null,
  };
}

/** A leap costs an attack, and is weighed against nothing but the damage. */
function explainLeap(view: State, decision: Decision, command: Command, says: string): Reasons {
  const hurts = quick.choose(view, decision, new SeededDice(0)).type === 'leap';
  const stake = hurts ? 'the collision would hurt' : 'the collision would do no harm';
  const leaps = command.type === 'leap';
  return {
    reason: `${says}, ${leaps === hurts ? 'since' : 'although'} ${stake}.`,
    alternative: `The alternative is ${leaps ? 'standing firm, which keeps' : 'leaping clear, which costs'} an attack.`,
  };
}

const hintOf = (who: string, doing: string): string => `${who}: ${imperativeOf(doing)}`;

/** The side has hidden something that this view does not show. */
const isVeiled = ({ models, hideouts }: State, { side }: Decision): boolean =>
  models.some(
    (model) =>
      model.side === side && model.status === 'hidden' && !hideouts.some((one) => one.model === model.id),
  );

function verdictOn(lead: number): string {
  if (Math.abs(lead) < CLOSE) return 'about as well';
  return `about ${counted(Math.round(Math.abs(lead)), 'point')} ${lead > 0 ? 'worse' : 'better'}`;
}

/** Runs the bot's own reasoning again; for one that does not look ahead, looks ahead for it. */
export function advise(
  view: State,
  decision: Decision,
  bot: string,
  dice: Dice,
  { made, group }: { made?: Command; group?: number },
): Advice<Command> {
  // Weighing one hiding place against others would say something of where it is.
  if (made?.type === 'deploy' && view.units[made.unit]!.hides) {
    const aim = bot === 'random' ? 'at random' : 'in wait for the enemy';
    return {
      command: made,
      reason: `${view.units[made.unit]!.name} hides ${aim}. The bot will not say where.`,
      alternative: null,
    };
  }
  const budget = BUDGETS[bot];
  const veiled = isVeiled(view, decision);
  const usual = quick.choose(view, decision, dice, made ? unitOf(view, decision, made).id : group);
  const first = made && (veiled || !budget) ? made : usual;
  const { candidates, ranking } = ponder(view, decision, first, dice, budget ?? BUDGETS.tactical!);
  const best = budget ? (ranking?.[0]!.index ?? 0) : 0;
  const index = made ? candidates.findIndex(({ command }) => isSame(command, made)) : best;
  const chosen = candidates[index] ?? { command: made! };
  const { command } = chosen;
  const [who, doing] = sayingOf(view, decision, chosen, usual);
  const says = made ? `${who} is ${doing}${bot === 'random' ? ', by chance' : ''}` : hintOf(who, doing);
  if (decision.kind === 'fire' || decision.kind === 'strike')
    return { command, ...explainAttack(view, decision, command, says) };
  if (decision.kind === 'leap') return { command, ...explainLeap(view, decision, command, says) };
  const own = ranking?.find((weighing) => weighing.index === index);
  const other = ranking?.find((weighing) => weighing !== own);
  if (!ranking || !own || !other) return { command, reason: `${says}.`, alternative: null };
  const lead = leadOf(own, other);
  const won = budget && own === ranking[0] && lead >= CLOSE;
  const trials = counted(Math.min(own.trials.length, other.trials.length), 'trial');
  const tried = `In ${trials} to the end of turn ${horizonOf(view)}${veiled ? ', leaving out what is hidden' : ''}`;
  const excuse = !budget
    ? ', but this bot does not look ahead'
    : own === ranking[0]
      ? ', too little to be sure of'
      : '';
  return {
    command,
    reason:
      !made && Math.abs(lead) < CLOSE
        ? `${hintOf(who, withPurpose(doing))}. It is a close call.`
        : `${says}.${won ? ` That came out best of the ${ranking.length} plans tried.` : ''}`,
    alternative:
      `The best alternative is ${doingOf(view, decision, candidates[other.index]!)}. ` +
      `${tried}, that came out ${verdictOn(lead)}${lead <= -CLOSE ? excuse : ''}.`,
  };
}
