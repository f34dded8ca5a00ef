// A bot's choice in plain words, with the best thing that it turned down.

import type { Dice } from '../../../core/dice';
import type { Advice } from '../../../engine/game';
import { leadOf } from '../../../engine/look-ahead';
import { leapInHand } from '../abilities/vehicles/drive';
import { castInHand } from '../abilities/powers/casting';
import type { Candidate } from '../bots/candidates';
import { purposeOf } from '../bots/orders';
import { quick } from '../bots/quick';
import { BUDGETS, horizonOf, ponder, unitOf } from '../bots/tactical';
import { attackChoices } from '../bots/targeting';
import { weaponsFor } from '../phases/fighting';
import type { Command, Decision } from '../state/commands';
import { isAfoot, type State } from '../state/state';
import { counted } from '../army/wording';

/** A difference of fewer points than this is lost in the noise of a look ahead. */
const CLOSE = 2;

const nameOf = (view: State, id: number): string => (view.models[id] ?? view.ground.piece(id))!.name;

const points = (worth: number): string =>
  worth < 1.95 ? `${worth.toFixed(1)} points` : counted(Math.round(worth), 'point');

const DECLINING: Partial<Record<Decision['kind'], string>> = {
  detonate: 'waiting',
  answer: 'letting the power be',
  leap: 'standing his ground',
  grab: 'keeping its pincers open',
  cast: 'keeping its cast back',
  fire: 'holding its fire',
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
          : 'taking its place in the line')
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
  const idle = command.type === 'hold' ? ': no attack open to it is worth more than what it keeps back' : '';
  return {
    reason: chosen ? `${says}, which is worth ${points(chosen.worth)} on average.` : `${says}${idle}.`,
    alternative: other
      ? `The best alternative was ${doingOf(view, decision, other)}, worth ${points(other.worth)}.`
      : null,
  };
}

/** Runs the bot's own reasoning again; for one that does not look ahead, looks ahead for it. */
export function advise(
  view: State,
  decision: Decision,
  bot: string,
  dice: Dice,
  made?: Command,
): Advice<Command> {
  const budget = BUDGETS[bot];
  const usual = quick.choose(view, decision, dice, made && unitOf(view, decision, made).id);
  const { candidates, ranking } = ponder(
    view,
    decision,
    budget ? usual : (made ?? usual),
    dice,
    budget ?? BUDGETS.tactical!,
  );
  const best = budget ? (ranking?.[0]!.index ?? 0) : 0;
  const index = made ? candidates.findIndex(({ command }) => isSame(command, made)) : best;
  const chosen = candidates[index] ?? { command: made! };
  const { command } = chosen;
  const unit = unitOf(view, decision, command);
  const who =
    decision.kind === 'leap'
      ? leapInHand(view).man.name
      : 'model' in command
        ? nameOf(view, command.model)
        : unit.name;
  const routine = command.type === 'move' && !command.passes && isSame(command, usual);
  const doing =
    routine && (isAfoot(unit.members[0]!) || !chosen.doing)
      ? purposeOf(view, unit)
      : doingOf(view, decision, chosen);
  const says = `${who} is ${doing}`;
  if (decision.kind === 'fire' || decision.kind === 'strike')
    return { command, ...explainAttack(view, decision, command, says) };
  const own = ranking?.find((weighing) => weighing.index === index);
  const other = ranking?.find((weighing) => weighing !== own);
  const why =
    bot === 'random'
      ? ', by chance'
      : decision.kind === 'leap' && command.type === 'leap'
        ? ', since the collision would hurt'
        : '';
  if (!own || !other) return { command, reason: `${says}${why}.`, alternative: null };
  const lead = leadOf(own, other);
  const verdict =
    Math.abs(lead) < CLOSE
      ? 'about as well'
      : `about ${points(Math.abs(lead))} ${lead > 0 ? 'worse' : 'better'}`;
  const tried = `Played out to the end of turn ${horizonOf(view)}, it came out ${verdict}`;
  const excuse = lead <= -CLOSE && !budget ? ', but this bot does not look ahead' : '';
  return {
    command,
    reason: `${says}${why}${budget && lead >= CLOSE ? `, which came out best of ${candidates.length} plans` : ''}.`,
    alternative: `The best alternative was ${doingOf(view, decision, candidates[other.index]!)}. ${tried}${excuse}.`,
  };
}
