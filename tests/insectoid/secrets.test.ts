import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import type { Option } from '../../src/engine/prompt';
import { insectoid } from '../../src/rulesets/insectoid/game';
import type { Command, Decision } from '../../src/rulesets/insectoid/state/commands';
import type { State } from '../../src/rulesets/insectoid/state/state';
import { expectSame, matchesOf, watch } from '../support/matches';
import { forAll } from '../support/property';
import { randomSetups } from '../support/random-setups';

const { rules, bots } = insectoid;

const withSecrets = randomSetups.filter(({ sides }) => JSON.stringify(sides).includes('"hidden":true'));

function previewOf(option: Option<Command>, at: { x: number; y: number }): unknown {
  if (option.wants === 'nothing') return null;
  if (option.wants === 'target') return option.prospects.slice(0, 1).map(({ target }) => option.aim(target));
  if (option.wants === 'point') return option.point(at);
  return option.draft(option.tokens.slice(0, 1).map(({ id }) => ({ token: id, ...at })));
}

/** All that the side to decide is shown or told, and what each bot would do for it. */
function shownIn(state: State, decision: Decision, at: { x: number; y: number }, players: string[]): string {
  const view = rules.view(state, decision.side);
  const prompt = insectoid.prompt(view, decision);
  const advice = players.map((bot) => insectoid.advise(view, decision, bot, new SeededDice(1), {}));
  const choices = players.map((bot) => bots[bot]!.choose(view, decision, new SeededDice(1)));
  return JSON.stringify([
    rules.position(view),
    rules.scene(view),
    prompt,
    prompt.actors[0]?.options.map((option) => previewOf(option, at)),
    advice,
    choices,
    choices.map((command) => rules.check(state, command)),
  ]);
}

describe('where a hidden ManDroid lies', () => {
  it('changes nothing in the other side’s view, prompts, previews, advice or bots’ choices', () => {
    let secrets = 0;
    forAll(matchesOf(insectoid, withSecrets), 5, (match) => {
      // Previews are slow, so each sort of decision is looked at once a battle.
      const seen = new Set<string>();
      watch(insectoid, match, {
        before({ state, decision }) {
          const { side } = decision;
          const isSecret = ({ model }: { model: number }) => state.models[model]!.side !== side;
          if (!state.hideouts.some(isSecret) || seen.has(decision.kind)) return;
          seen.add(decision.kind);
          const elsewhere = rules.clone(state);
          // Beside those who decide, where it would matter most.
          const { x, y } = state.forces[side][0] ?? { x: 100, y: 100 };
          const at = { x: x + 100, y };
          elsewhere.hideouts = state.hideouts.map((place) => (isSecret(place) ? { ...place, ...at } : place));
          const players = ['random', 'rush', 'quick', ...(secrets++ % 4 === 0 ? ['tactical-light'] : [])];
          expectSame(shownIn(elsewhere, decision, at, players), shownIn(state, decision, at, players));
        },
      });
    });
    expect(secrets).toBeGreaterThan(4);
  });
});
