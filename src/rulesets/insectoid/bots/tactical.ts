// The bot that looks ahead: it tries each of a few commands on copies of its view, with `quick` playing on for both sides.

import type { Dice } from '../../../core/dice';
import type { Side } from '../../../core/side';
import { weigh, type Weighing } from '../../../engine/look-ahead';
import type { Bot } from '../../../engine/ruleset';
import { pieceIndex } from '../../../table/terrain';
import { apply } from '../phases/apply';
import type { Command, Decision } from '../state/commands';
import { cloneState, viewOf } from '../state/clone';
import { isAlive, type State, type Unit } from '../state/state';
import { valueOf } from './appraisal';
import { candidatesFor, type Candidate } from './candidates';
import { quick } from './quick';

/** The share of its worth that a model keeps however badly it is wounded, since it still fights. */
const STILL_FIGHTS = 0.4;

/** As shares of the side's points: what winning adds to a lead, and by how much a plan must beat `quick`'s. */
const VICTORY = 0.15;
const FAVOUR = 0.005;

/** In a battle of more models than this each command takes longer to play, so fewer are played. */
const USUAL_MODELS = 50;

/** Deploying is judged by how the first clash goes. */
const FIRST_CLASH = 3;

const pointsOf = ({ models }: State, side: Side): number =>
  models.reduce((sum, { owner, profile }) => (owner === side ? sum + profile.cost : sum), 0) || 1;

/** How far ahead a side is, in points.  */
function leadIn(state: State, side: Side): number {
  let lead = 0;
  for (const model of state.models) {
    if (!isAlive(model)) continue;
    const worth =
      valueOf(model.profile) * (STILL_FIGHTS + ((1 - STILL_FIGHTS) * model.hp) / model.profile.hp);
    lead += model.side === side ? worth : -worth;
  }
  const { outcome, muster, sp } = state;
  const { objective, terrain } = muster.setup;
  if (objective?.kind === 'raze') {
    const index = pieceIndex(objective.building);
    lead +=
      (objective.side === side ? 1 : -1) * pointsOf(state, side) * (1 - sp[index]! / terrain[index]!.sp);
  }
  if (!outcome || outcome.winner === null) return lead;
  return lead + (outcome.winner === side ? 1 : -1) * VICTORY * (objective ? 3 : 1) * pointsOf(state, side);
}

/** The last turn played out: the next one or, when the end decides who is winning, the battle's last. */
export function horizonOf({ turn, muster: { setup } }: State): number {
  if (setup.objective?.kind === 'breakthrough' || setup.turns - turn <= 2)
    return Math.min(setup.turns, turn + 8);
  return Math.min(setup.turns, Math.max(FIRST_CLASH, turn + 1));
}

/** The unit that a command is for; for one that is for none, the decision's own. */
export function unitOf(view: State, decision: Decision, command: Command): Unit {
  const id =
    'unit' in command ? command.unit : 'model' in command ? view.models[command.model]!.unit : decision.unit;
  return view.units[id]!;
}

export interface Pondered {
  /** The command given comes first. */
  readonly candidates: readonly Candidate[];
  /** Best first; null if there was nothing to weigh it against, or no time to. */
  readonly ranking: readonly Weighing[] | null;
}

export function ponder(
  view: State,
  decision: Decision,
  given: Command,
  dice: Dice,
  budget: number,
): Pondered {
  const all = [{ command: given }, ...candidatesFor(view, decision, unitOf(view, decision, given), dice)];
  const keys = all.map(({ command }) => JSON.stringify(command));
  const candidates = all.flatMap((_, index) =>
    keys.indexOf(keys[index]!) === index ? [all[index === 0 ? keys.lastIndexOf(keys[0]!) : index]!] : [],
  );
  if (candidates.length === 1) return { candidates, ranking: null };
  const horizon = horizonOf(view);
  const outlook = {
    rules: { apply, clone: cloneState, view: viewOf, decision: (state: State) => state.decision },
    bot: quick,
    isFarEnough: ({ turn }: State) => turn > horizon,
    worth: (state: State) => leadIn(state, decision.side),
  };
  const commands = candidates.map(({ command }) => command);
  return {
    candidates,
    ranking: weigh(outlook, view, commands, dice, {
      budget: budget / Math.max(1, view.models.length / USUAL_MODELS),
      favour: FAVOUR * pointsOf(view, decision.side),
    }),
  };
}

/** By level, in commands played out for each decision. */
export const BUDGETS: Readonly<Record<string, number>> = {
  'tactical-light': 400,
  tactical: 2500,
  'tactical-deep': 10_000,
};

const lookingAhead = (about: string, budget: number): Bot<State, Decision, Command> => ({
  about,
  ponders: true,
  choose(view, decision, dice, group) {
    const { candidates, ranking } = ponder(
      view,
      decision,
      quick.choose(view, decision, dice, group),
      dice,
      budget,
    );
    return candidates[ranking?.[0]!.index ?? 0]!.command;
  },
});

export const TACTICAL_BOTS = {
  'tactical-light': lookingAhead('Tries a few plans: a fair first opponent', BUDGETS['tactical-light']!),
  tactical: lookingAhead('Plays out each choice before making it', BUDGETS.tactical!),
  'tactical-deep': lookingAhead(
    'Thinks four times as long, and is the hardest to beat',
    BUDGETS['tactical-deep']!,
  ),
};
