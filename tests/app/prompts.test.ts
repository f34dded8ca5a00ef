// Whatever the shipped scenarios hold, every prompt that arises in them must be usable.

import { expect, test } from 'vitest';
import { Battle } from '../../src/engine/battle';
import type { Inspection } from '../../src/engine/inspection';
import type { Aim, Option } from '../../src/engine/prompt';
import { loadScenario } from '../../src/library';
import { presetNames } from '../../src/library/presets';
import { logOf } from '../../src/replay/log';
import type { Token } from '../../src/table/scene';

/** Previews are slow, so only one decision in so many is examined; interruptions always are. */
const STRIDE = 5;

/** The first command of each thing that the option offers, were the player to try it on these tokens. */
function offersOf(option: Option, tokens: readonly Token[]): unknown[] {
  const sent = ({ refusal, commands }: Aim) => (refusal ? [] : commands.slice(0, 1));
  switch (option.wants) {
    case 'nothing':
      return [option.command];
    case 'target':
      return option.prospects.slice(0, 2).map(({ target }) => option.aim(target).commands[0]);
    case 'point':
      return tokens.flatMap((token) => sent(option.point(token)));
    default:
      return tokens.flatMap(({ x, y }) => {
        const { refusal, command } = option.draft([{ token: option.tokens[0]!.id, x, y }]);
        return refusal ? [] : [command];
      });
  }
}

function wordsIn({ reaches, notes, sights, against }: Inspection): string[] {
  const outlook = sights[0] && against(sights[0].target);
  const said = outlook ? [outlook.headline, ...outlook.lines, outlook.refusal?.reason ?? ''] : [];
  return [...reaches.map(({ label }) => label), ...notes, ...said];
}

test.each(presetNames('scenario'))(
  'all that a person is offered in %s is legal, and has words',
  async (name) => {
    const { game, setup } = await loadScenario(name);
    const battle = new Battle(game.rules, setup, 1, ['quick', 'random']);
    const words: string[] = [];
    for (let decision = battle.decision; decision; decision = battle.decision) {
      const view = battle.view(decision.side);
      const { ask, actors, buttons, whyIdle } = game.prompt(view, decision);
      if (actors.length === 0 || battle.record.steps.length % STRIDE === 0) {
        const tokens = game.rules.scene(view).tokens.filter(({ fallen }) => !fallen);
        const options = [...actors.flatMap((actor) => actor.options), ...buttons];
        const offers = options.flatMap((option) =>
          offersOf(option, [...tokens.slice(0, 1), ...tokens.slice(-1)]),
        );
        expect(offers.flatMap((command) => battle.check(command) ?? [])).toEqual([]);
        words.push(
          ask,
          ...options.map(({ label, detail = '' }) => `${label} ${detail}`),
          ...tokens.filter(({ side }) => side === decision.side).map(({ id }) => whyIdle(id)),
          ...tokens.flatMap(({ badges }) => badges.map((badge) => game.badges[badge]!.label)),
          ...tokens.map((token) => game.card(setup, token)[0]!.title),
          ...tokens.flatMap(({ id }) => wordsIn(game.inspect(view, id)!)),
        );
      }
      battle.sendFrom(game.bots[battle.record.players[decision.side]]!);
    }
    words.push(...logOf(battle.record, game.narrate, 'all').map(({ text }) => text));
    expect(words.filter((line) => /undefined|null\b|NaN|Infinity|Something unseen/.test(line))).toEqual([]);
  },
);
