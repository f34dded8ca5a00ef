// From a game's own rules and words to all that the engine asks of a game.

import type { BadgeWords, Card, Game } from '../engine/game';
import type { Ruleset } from '../engine/ruleset';
import type { TableEvent } from '../table/events';
import type { Scene } from '../table/scene';
import { adviceOn, doingOf } from './bots/advice';
import { botsOf, lifeLost, type Instinct } from './bots/bots';
import type { Command, Decision } from './play/commands';
import { recruitName, sandboxOf } from './play/edits';
import { cloneState, sheetsOf, start, viewOf } from './play/muster';
import { positionOf, restore } from './play/position';
import type { Rules } from './play/rules';
import { emptyScene, sceneOf } from './play/scene';
import { chooserOf, isPresent, type CreatureOf, type State } from './play/state';
import { apply, check } from './play/turn';
import type { Chooser } from './prompts/chooser';
import { inspectionOf } from './prompts/inspection';
import { narrateCommon } from './prompts/narrate';
import { promptFor } from './prompts/prompt';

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
    const creature = chooserOf(state);
    return creature ? { side: creature.side, creature: creature.id } : null;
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

export function encounterGame<S extends State>(rules: Rules<S>, telling: Telling<S>): EncounterGame<S> {
  const { stakes, plainGauges = [], instinct = () => null } = telling;
  const ruleset = rulesetOf(rules);
  const bots = botsOf(rules, ruleset, instinct);
  const badges = { hidden: HIDDEN, ...telling.badges };
  const chooser = (view: S, id: number): Chooser<S> => ({ rules, badges, view, actor: view.creatures[id]! });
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
    prompt: (view, decision) => promptFor(chooser(view, decision.creature)),
    advise(view, decision, bot, dice, { made }) {
      const command = made ?? bots[bot]!.choose(view, decision, dice);
      return adviceOn(
        rules,
        instinct,
        view,
        view.creatures[decision.creature]!,
        bot,
        command,
        made !== undefined,
      );
    },
    inspect(view, token) {
      const creature = view.creatures[token];
      return creature && isPresent(creature) ? inspectionOf(chooser(view, token)) : null;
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
