// Answering out of turn, in a tiny game: a poke takes 2 STUN, unless its target ducks on a 1 or 2 of a d6.

import { expect, test } from 'vitest';
import { encounterGame } from '../../src/encounter/game';
import { changeGauge } from '../../src/encounter/play/changes';
import type { Action } from '../../src/encounter/play/rules';
import { NONE } from '../../src/encounter/play/state';
import { rules } from '../../src/rulesets/hibrid/rules';
import type { State } from '../../src/rulesets/hibrid/state/state';
import { act, bug, move, pond } from '../hibrid/pond';
import { die, ScriptedDice } from '../support/dice';

const poke: Action<State> = {
  id: 'poke',
  label: 'Poke',
  detail: 'Pokes.',
  aims: 'enemy',
  worth: () => 1,
  perform: (state, _env, _actor, target) => void (state.asked = target.id),
};

const answer = (label: string, escapes: number): Action<State> => ({
  id: label,
  label,
  detail: `${label}s.`,
  aims: 'self',
  worth: () => escapes,
  perform(state, env, actor) {
    if (env.dice.roll(6) > escapes) changeGauge(env, actor, 0, -2, 'hit');
    state.asked = NONE;
  },
});

const ANSWERS = [answer('Stand', 0), answer('Duck', 2)];

const game = encounterGame<State>(
  { ...rules, actions: ({ asked }) => (asked === NONE ? [poke] : ANSWERS) },
  { stakes: 'STUN', badges: {}, narrate: () => undefined, card: () => [] },
);

const table = async () => (await pond([bug('Ann', 1)], [bug('Bob', 1.1)])).state;

test('a preview supposes the best answer', async () => {
  expect(game.inspect(await table(), 0)!.against(1).headline).toBe('Poke: Wounds 67%; −1.3 STUN expected');
});

test('whoever is asked must answer before anything else, and play then goes on', async () => {
  const state = await table();
  const env = { dice: new ScriptedDice([die(6, 3)]), log: undefined };
  game.rules.apply(state, act('poke', 1), env);
  const decision = game.rules.decision(state)!;
  expect(decision).toEqual({ side: 1, creature: 1 });
  expect(game.prompt(state, decision).buttons.map(({ label }) => label)).toEqual(['Stand', 'Duck']);
  const others = [
    { type: 'pass' } as const,
    move('crawl', [2, 1]),
    game.sandbox(state).remove(0),
    act('poke', 0),
  ];
  expect(others.map((command) => game.rules.check(state, command)?.reason)).toEqual([
    ...new Array<string>(3).fill('Bob must answer first.'),
    'Bob cannot do that now.',
  ]);
  game.rules.apply(state, game.bots.quick!.choose(state, decision, env.dice), env);
  expect([state.creatures[1]!.gauges[0]!.value, game.rules.decision(state)]).toEqual([
    8,
    { side: 0, creature: 0 },
  ]);
});
