import { describe, expect, it } from 'vitest';
import { enumerate, formatChance } from '../../src/core/odds';
import type { Aiming } from '../../src/engine/prompt';
import { insectoid } from '../../src/rulesets/insectoid/game';
import type { Command } from '../../src/rulesets/insectoid/state/commands';
import type { State } from '../../src/rulesets/insectoid/state/state';
import {
  acolyte,
  buggy,
  cast,
  drone,
  mandroid,
  MEN,
  monarch,
  officer,
  rubble,
  SENTRY,
  skirmish,
  squaddroid,
  tank,
  tripod,
  trooper,
  truck,
  upgraded,
  warrior,
  type Force,
  type Plan,
  type Skirmish,
} from '../support';

const { rules } = insectoid;

/** The preview of the first unit's attack, and the same figures from sending its commands on every fall of the dice. */
function compare(game: Skirmish, name: string) {
  const target = game.id(name);
  const option = game.prompt.actors[0]!.options[0] as Aiming<Command>;
  const { commands, headline } = option.aim(target);
  const lifeIn = (state: State) =>
    state.models[target]!.status === 'dead'
      ? 0
      : state.effects.reduce(
          (life, effect) => life + (effect.kind === 'carapace' ? effect.amount : 0),
          state.models[target]!.hp,
        );
  const life = lifeIn(game.state);
  let [kills, mean] = [0, 0];
  enumerate(
    (dice) => {
      const state = rules.clone(game.state);
      for (const command of commands)
        if (!rules.check(state, command)) rules.apply(state, command, { dice, log: undefined });
      return lifeIn(state);
    },
    (left, chance) => {
      kills += left === 0 ? chance : 0;
      mean += (life - left) * chance;
    },
  );
  expect(headline).toContain(` ${formatChance(kills)}; expect ${mean.toFixed(1)} of its ${life} `);
}

/** The men attack in the last turn, so that no dice but theirs are rolled. */
const facing = (bugs: Force, men: Force, more: Partial<Plan> = {}) =>
  skirmish({
    bugs: [...bugs, drone(2, 2, 'long-gun')],
    men: [...men, SENTRY],
    first: MEN,
    turns: 1,
    ...more,
  });

const gunslinger = (...gear: string[]) => ({ ...trooper(10, 20, ...gear), hero: 'gunslinger' });

describe('the previewed odds are those of really sending the commands', () => {
  it.each<[string, string, Force, Force, Partial<Plan>?]>([
    [
      'a mixed volley into cover',
      'Warrior',
      [warrior(10, 10, 'body-armor')],
      [[trooper(10, 20, 'blaster', 'targeter'), trooper(12, 20, 'heavy-pulse-gun')]],
      { terrain: [rubble(9, 9, 2, 2)] },
    ],
    [
      'beams against armour, beam by beam',
      'SquadDroid',
      [squaddroid(10, 10)],
      [[trooper(10, 20, 'heavy-pulse-gun'), trooper(12, 20, 'heavy-pulse-gun')]],
      { rulings: { 'armor-per-beam': true } },
    ],
    ['a gunslinger', 'Drone 1', [drone(10, 12)], [gunslinger('blaster', 'laser-pistol')]],
    ['a gunslinger who may hesitate', 'ManDroid', [mandroid(10, 10)], [gunslinger('blaster', 'blaster')]],
    [
      'a squad that may hesitate',
      'ManDroid',
      [mandroid(10, 10)],
      [[trooper(10, 20, 'blaster'), officer(12, 20, 'blaster', 'targeter')]],
    ],
    [
      'a crew that may hesitate',
      'ManDroid',
      [mandroid(10, 10)],
      [truck(10, 20, 'laser-cannon', 'laser-cannon')],
    ],
    [
      'a crew with one gun that may hesitate',
      'ManDroid',
      [mandroid(10, 10)],
      [truck(10, 20, 'laser-cannon')],
    ],
    [
      'linked and aimed cannon against an E-CiMP',
      'Buggy',
      [buggy(10, 10, 'e-cimp', 'armor-plating')],
      [tank(10, 20, upgraded('laser-cannon', 'weapon-link', 'targeting-device'), 'missile')],
    ],
    ['point blank', 'Tripod', [tripod(10, 10)], [[trooper(12, 10, 'pulse-gun'), trooper(14, 10, 'blaster')]]],
  ])('for %s', (_, target, bugs, men, more) => {
    compare(facing(bugs, men, more).until('fire'), target);
  });

  it('against a Carapace', () => {
    const game = facing(
      [acolyte(10, 10, 'hardened-carapace')],
      [[trooper(10, 20, 'rocket-launcher'), trooper(12, 20, 'blaster')]],
    );
    compare(game.until('cast').play(cast('Acolyte', 'hardened-carapace')), 'Acolyte');
  });

  it('for a champion’s blows', () => {
    const game = facing(
      [monarch(10, 10, 'blade')],
      [{ ...trooper(11, 10, 'blade'), hero: 'champion' }, officer(9, 10, 'blade')],
    );
    compare(game.until('strike'), 'Monarch');
  });
});
