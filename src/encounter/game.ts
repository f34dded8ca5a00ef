// From a game's own rules and words to all that the engine asks of a game.

import type { BadgeWords, Card, Game } from '../engine/game';
import type { Ruleset } from '../engine/ruleset';
import type { TableEvent } from '../table/events';
import type { Scene } from '../table/scene';
import { botsOf, lifeLost, quickPlans, type Instinct } from './bots/bots';
import type { Command, Decision } from './play/commands';
import { recruitName, sandboxOf } from './play/edits';
import { cloneState, sheetsOf, start, viewOf } from './play/muster';
import { positionOf, restore } from './play/position';
import type { Rules } from './play/rules';
import { emptyScene, sceneOf } from './play/scene';
import { chooserOf, isPresent, type CreatureOf, type State } from './play/state';
import { apply, check } from './play/turn';
import { narrateCommon } from './prompts/narrate';
import { Choices } from './prompts/prompt';

export interface Telling<S extends State> {
  /** What the first gauge counts, such as `Life`. */
  readonly stakes: string;
  readonly badges: Readonly<Record<string, BadgeWords>>;
  readonly plainGauges?: Game['plainGauges'];
  /** Undefined leaves the event to the common words, and null gives it no line. */
  narrate(event: TableEvent, scene: Scene): string | null | undefined;
  card(sheet: CreatureOf<S>['sheet'], setup: S['setup']): Card;
  readonly instinct?: Instinct<S>;
}

export type EncounterGame<S extends State> = Game<S['setup'], S, Decision, Command>;

const HIDDEN: BadgeWords = {
  label: 'Hidden',
  detail: 'The other side does not know where it is. Moving or acting shows it.',
};

const rulesetOf = <S extends State>(rules: Rules<S>): Ruleset<S['setup'], S, Decision, Command> => ({
  id: rules.id,
  revision: rules.revision,
  emptyScene: (setup) => emptyScene(rules, setup),
  start: (setup, env) => start(rules, setup, env),
  decision(state) {
    const chooser = chooserOf(state);
    return chooser ? { side: chooser.side, creature: chooser.id } : null;
  },
  check: (state, command) => check(rules, state, command),
  apply: (state, command, env) => apply(rules, state, command, env),
  outcome: (state) => state.outcome,
  clone: cloneState,
  view: viewOf,
  scene: (state) => sceneOf(rules, state),
  position: positionOf,
  restore: (setup, position) => restore(rules, setup, position),
});

function doingOf<S extends State>(rules: Rules<S>, view: S, actor: CreatureOf<S>, command: Command): string {
  if (command.type === 'move') return 'moving';
  if (command.type !== 'act') return 'waiting';
  const label = rules.actions(view, actor).find(({ id }) => id === command.action)?.label ?? command.action;
  return `using ${label}${command.target === actor.id ? '' : ` on ${view.creatures[command.target]!.name}`}`;
}

export function encounterGame<S extends State>(rules: Rules<S>, telling: Telling<S>): EncounterGame<S> {
  const { stakes, plainGauges = [], instinct = () => null } = telling;
  const ruleset = rulesetOf(rules);
  const bots = botsOf(rules, ruleset, instinct);
  const badges = { hidden: HIDDEN, ...telling.badges };
  const choicesOf = (view: S, id: number) => new Choices(rules, badges, view, view.creatures[id]!);
  return {
    rules: ruleset,
    bots,
    badges,
    plainGauges,
    annotator: {
      standIn: 'quick',
      mentor: 'tactical',
      stakes,
      losses: lifeLost,
      groupOf: (_view, { creature }) => creature,
      describe(view, { creature }, command) {
        const actor = view.creatures[creature]!;
        return { who: actor.name, doing: doingOf(rules, view, actor, command) };
      },
    },
    prompt: (view, decision) => choicesOf(view, decision.creature).prompt(decision),
    advise(view, decision, bot, dice, { made }) {
      const actor = view.creatures[decision.creature]!;
      const command = made ?? bots[bot]!.choose(view, decision, dice);
      const plans = isPresent(actor) ? [...quickPlans(rules, instinct, view, actor)] : [];
      const chosen = plans.find((plan) => JSON.stringify(plan.command) === JSON.stringify(command));
      const other = plans.find(({ purpose }) => purpose !== chosen?.purpose);
      const why =
        bot === 'random'
          ? 'by chance'
          : chosen === plans[0]
            ? 'which looks best this turn'
            : bot === 'rush'
              ? 'being the nearest fight'
              : 'which came out best when played on';
      return {
        command,
        reason: `${actor.name} is ${chosen?.purpose ?? doingOf(rules, view, actor, command)}, ${why}.`,
        alternative: other ? `The next best was ${other.purpose}.` : null,
      };
    },
    inspect(view, token) {
      const creature = view.creatures[token];
      return creature && isPresent(creature) ? choicesOf(view, token).inspection() : null;
    },
    sandbox: sandboxOf,
    narrate(event, scene) {
      const own = telling.narrate(event, scene);
      return own === undefined ? narrateCommon(event, scene) : own;
    },
    card(setup, { id, name }) {
      const sheets = sheetsOf(rules, setup);
      // One added in the sandbox is named after its sheet.
      const sheet =
        sheets[id] ?? sheets.find((_, index) => name.replace(/ \+\d+$/, '') === recruitName(sheets, index));
      return sheet ? telling.card(sheet, setup) : [];
    },
  };
}
