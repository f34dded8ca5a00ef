// A bot's choice in plain words, with the best thing that it turned down.

import { SeededDice, type Dice } from '../../../core/dice';
import { counted } from '../../../core/words';
import type { Advice } from '../../../engine/game';
import { leadOf } from '../../../engine/look-ahead';
import { leapInHand } from '../abilities/vehicles/drive';
import { castInHand } from '../abilities/powers/casting';
import { candidatesFor, type Candidate } from '../bots/candidates';
import { purposeOf } from '../bots/orders';
import { quick } from '../bots/quick';
import { BUDGETS, horizonOf, ponder, unitOf } from '../bots/tactical';
import { attackChoices } from '../bots/targeting';
import { weaponsFor } from '../phases/fighting';
import type { Command, Decision, Move } from '../state/commands';
import { isAfoot, type State, type Unit } from '../state/state';
import { imperativeOf, withPurpose } from './counsel';

/** A difference of fewer points than this is lost in the noise of a look ahead. */
const CLOSE = 2;

const nameOf = (view: State, id: number): string => (view.models[id] ?? view.ground.piece(id))!.name;

const points = (worth: number): string =>
  worth < 9.95 ? `${worth.toFixed(1)} points` : counted(Math.round(worth), 'point');

const DECLINING: Partial<Record<Decision['kind'], string>> = {
  detonate: 'waiting',
  answer: 'not negating',
  leap: 'standing firm',
  grab: 'keeping the pincers open',
  cast: 'keeping the cast back',
  fire: 'holding fire',
  strike: 'holding back',
};

function doingOf(view: State, { kind }: Decision, { command, doing }: Candidate): string {
  if (command.type === 'move' && command.passes?.[0]) {
    const [{ with: sort, target }] = command.passes;
    return `${sort === 'bomb' ? 'bombing' : 'grazing'} ${nameOf(view, target)}`;
  }
  switch (command.type) {
    case 'shoot':
    case 'strike': {
      const { name } = weaponsFor(view.models[command.model]!, command.type)[command.weapon]!;
      return `${command.type === 'shoot' ? 'firing at' : 'striking'} ${nameOf(view, command.target)} (${name})`;
    }
    case 'cast':
      return `casting ${view.muster.powers.get(command.power)!.name}${command.target === undefined ? '' : ` on ${nameOf(view, command.target)}`}`;
    case 'dash':
      return `dashing at ${nameOf(view, command.target)}`;
    case 'grab':
      return `grabbing ${nameOf(view, command.target)}`;
    case 'mend':
      return `mending ${nameOf(view, command.target)}`;
    case 'answer':
      return `negating ${view.muster.powers.get(castInHand(view).cast.power)!.name}`;
    case 'ram':
      return 'ramming';
    case 'leap':
      return 'leaping clear';
    case 'detonate':
      return 'detonating';
    case 'deploy':
      return (
        doing ??
        (view.units[command.unit]!.hides
          ? 'hiding where the enemy is likely to pass'
          : 'taking a place in the line')
      );
    case 'move':
      return doing ?? (command.paths.length > 0 ? 'moving' : 'standing fast');
    default:
      return DECLINING[kind] ?? 'standing fast';
  }
}

const isSame = (a: Command, b: Command): boolean => JSON.stringify(a) === JSON.stringify(b);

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

/** `quick` has a purpose for its usual move, which a unit that stays put may have met already. */
function aimOfMove(view: State, unit: Unit, { paths }: Move): string {
  const purpose = purposeOf(view, unit);
  return paths.length > 0 || /^(standing|staying|keeping)/.test(purpose) ? purpose : 'standing fast';
}

function sayingOf(
  view: State,
  decision: Decision,
  chosen: Candidate,
  usual: Command,
): [who: string, doing: string] {
  const { command } = chosen;
  const unit = unitOf(view, decision, command);
  const model =
    decision.kind === 'leap' ? leapInHand(view).man.id : 'model' in command ? command.model : null;
  const who = model === null ? unit.name : nameOf(view, model);
  const routine = command.type === 'move' && !command.passes?.length && isSame(command, usual);
  const doing =
    routine && (isAfoot(unit.members[0]!) || !chosen.doing)
      ? aimOfMove(view, unit, command)
      : doingOf(view, decision, command.type === 'deploy' ? { command } : chosen);
  return [who, doing];
}

/** Any command, whoever made it: by the name of the plan that it matches, if there is one. */
export function describe(view: State, decision: Decision, command: Command): { who: string; doing: string } {
  const dice = new SeededDice(0);
  const unit = unitOf(view, decision, command);
  if (command.type === 'deploy') return { who: unit.name, doing: unit.hides ? 'hiding' : 'deploying' };
  const plan = candidatesFor(view, decision, unit, dice).find((each) => isSame(each.command, command));
  const [, doing] = sayingOf(
    view,
    decision,
    plan ?? { command },
    quick.choose(view, decision, dice, unit.id),
  );
  return { who: unit.name, doing };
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
