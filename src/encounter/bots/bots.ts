// The four bots, for any game that says what its actions are worth.

import { pick, type Dice } from '../../core/dice';
import { gap } from '../../core/geometry';
import { otherSide, type Pair } from '../../core/side';
import { sumBy } from '../../core/sums';
import { weigh } from '../../engine/look-ahead';
import type { Bot, Ruleset } from '../../engine/ruleset';
import { actOn, type Command, type Decision } from '../play/commands';
import { toward } from '../play/paths';
import type { Rules } from '../play/rules';
import { lifeOf, NONE, type CreatureOf, type State } from '../play/state';
import { isInReach } from '../play/turn';
import { deedsOf, gaitsOpen, plansOf, type Plan } from './plans';

/** What a game's bots do in place of weighing their actions, such as running away; null to go on as usual. */
export type Instinct<S extends State> = (rules: Rules<S>, view: S, actor: CreatureOf<S>) => Plan | null;

export function* quickPlans<S extends State>(
  rules: Rules<S>,
  instinct: Instinct<S>,
  view: S,
  actor: CreatureOf<S>,
): Generator<Plan, void> {
  const urge = view.asked === NONE ? instinct(rules, view, actor) : null;
  if (urge) yield urge;
  yield* plansOf(rules, view, actor, (action, target) => action.worth(view, actor, target));
}

/** The life that each side's own creatures have lost, the dead having lost it all. */
export function lifeLost({ creatures }: State): Pair<number> {
  const lost: Pair<number> = [0, 0];
  for (const creature of creatures) {
    const { max } = creature.gauges[0]!;
    if (creature.sheet.member)
      lost[creature.side] += creature.status === 'dead' ? max : max - Math.max(0, lifeOf(creature));
  }
  return lost;
}

function anything<S extends State>(rules: Rules<S>, view: S, actor: CreatureOf<S>, dice: Dice): Command {
  const commands = deedsOf(rules, view, actor).flatMap(({ action, target }): Command[] =>
    isInReach(view, actor, action, target) ? [actOn(action, target)] : [],
  );
  const { width, depth } = view.setup.layout;
  for (const gait of gaitsOpen(rules, view, actor)) {
    const path = toward(view, actor, gait, { x: dice.roll(width), y: dice.roll(depth) });
    if (path) commands.push({ type: 'move', way: { gait: gait.id, path } });
  }
  return pick(dice, view.asked === NONE ? [...commands, { type: 'pass' }] : commands);
}

const PLANS_TRIED = 6;
const ROUNDS_AHEAD = 3;
/** In commands played. */
const BUDGET = 4000;

/** What winning is worth, as a share of all the life on the table. */
const VICTORY = 1 / 4;

export function botsOf<S extends State>(
  rules: Rules<S>,
  ruleset: Ruleset<S['setup'], S, Decision, Command>,
  instinct: Instinct<S>,
): Record<string, Bot<S, Decision, Command>> {
  const chooser = (view: S, { creature }: Decision): CreatureOf<S> => view.creatures[creature]!;
  const first = (plans: Generator<Plan, void>): Command => plans.next().value!.command;
  const quick: Bot<S, Decision, Command> = {
    about: 'Does whatever is worth the most this turn',
    choose: (view, decision) => first(quickPlans(rules, instinct, view, chooser(view, decision))),
  };

  function ponder(view: S, decision: Decision, dice: Dice): Command {
    const commands = new Map<string, Command>();
    for (const { command } of quickPlans(rules, instinct, view, chooser(view, decision))) {
      // Waiting only puts a fight beyond the rounds that it looks at, and so would always seem safe.
      if (command.type === 'pass' && commands.size > 0) break;
      if (commands.set(JSON.stringify(command), command).size === PLANS_TRIED) break;
    }
    const tried = [...commands.values()];
    const { side } = decision;
    const victory = sumBy(view.creatures, ({ gauges }) => gauges[0]!.max) * VICTORY;
    function worth(state: S): number {
      const [lost, winner] = [lifeLost(state), state.outcome?.winner ?? null];
      return (
        lost[otherSide(side)] - lost[side] + (winner === null ? 0 : winner === side ? victory : -victory)
      );
    }
    const outlook = {
      rules: ruleset,
      bot: quick,
      worth,
      isFarEnough: (state: S) => state.round >= view.round + ROUNDS_AHEAD,
    };
    const best =
      tried.length > 1
        ? weigh(outlook, view, tried, dice, { budget: BUDGET, favour: victory / 20 })?.[0]
        : null;
    return tried[best?.index ?? 0]!;
  }

  return {
    tactical: { about: 'Plays its best few plans on for some rounds', ponders: true, choose: ponder },
    quick,
    rush: {
      about: 'Goes for the nearest enemy',
      choose(view, decision) {
        const actor = chooser(view, decision);
        return first(
          plansOf(rules, view, actor, (action, target) =>
            action.aims === 'enemy' && action.worth(view, actor, target) > 0
              ? 1 / (1 + gap(actor, target))
              : 0,
          ),
        );
      },
    },
    random: {
      about: 'Does anything legal',
      choose: (view, decision, dice) => anything(rules, view, chooser(view, decision), dice),
    },
  };
}
