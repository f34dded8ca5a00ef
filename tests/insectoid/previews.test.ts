import { describe, expect, it } from 'vitest';
import type { Aiming, Button, Placing, Pointing } from '../../src/engine/prompt';
import { imperativeOf } from '../../src/core/words';
import { withPurpose } from '../../src/rulesets/insectoid/prompts/counsel';
import {
  buggy,
  building,
  drone,
  flyer,
  pointAt,
  skirmish,
  trooper,
  type Inches,
  type Skirmish,
} from '../support';

const optionIn = <T>(game: Skirmish, label: string) =>
  game.prompt.actors[0]!.options.find((option) => option.label === label) as T;

const psychic = (unit: string, at: Inches, power: string, ...gear: string[]) => ({
  unit,
  at,
  powers: [power],
  gear,
});

describe('a run at a target', () => {
  it.each([
    ['Bombing run', flyer(10, 5, 'bomb')],
    ['Graze', flyer(10, 5, 'razor-wings')],
    ['Bombing run', flyer(4, 9, 'bomb')],
  ])('%s is offered on each enemy in reach, and strikes the one picked', (label, vehicle) => {
    const game = skirmish({ bugs: [vehicle], men: [trooper(10, 15), trooper(2, 12), trooper(40, 30)] });
    const option = optionIn<Placing>(game, label);
    expect(option.runs!()).toHaveLength(2);
    for (const { goal, target } of option.runs!())
      expect(option.draft([goal], target)).toMatchObject({
        refusal: null,
        command: { passes: [{ target }] },
      });
  });
});

describe('a ram’s headline', () => {
  const headline = (game: Skirmish, at: Inches) =>
    optionIn<Pointing>(game, 'Ram').point(pointAt(at)).headline;

  it('says who may be destroyed, if he can leap', () => {
    expect(headline(skirmish({ bugs: [buggy(10, 10)], men: [trooper(10, 20)] }), [10, 22])).toMatch(
      /^Rams after 12": Trooper may be destroyed$/,
    );
  });

  it('says that the vehicle itself will be', () => {
    const game = skirmish({
      bugs: [flyer(10, 10)],
      men: [trooper(40, 20)],
      terrain: [building(8, 20, 4, 4)],
    });
    expect(headline(game, [10, 22])).toMatch(/: your .* will be destroyed/);
  });
});

describe('a power', () => {
  it('says whom Armageddon would hurt', () => {
    const game = skirmish({
      bugs: [psychic('elder', [10, 10], 'psykik-armageddon')],
      men: [psychic('psykik', [10, 30], 'negate', 'ward-amulet')],
    }).until('cast');
    expect(optionIn<Button>(game, 'Psykik Armageddon').detail).toMatch(
      /Would lose \d HP: your Elder\. Saved by a ward amulet: enemy Psykik\.$/,
    );
  });

  it('tells whoever may negate it of the ward, and marks both ends', () => {
    const game = skirmish({
      bugs: [psychic('elder', [10, 10], 'black-flagg')],
      men: [psychic('psykik', [10, 20], 'negate', 'ward-amulet')],
    }).until('cast');
    const [model, target] = [game.id('Elder'), game.id('Psykik')];
    game.play(() => ({ type: 'cast', model, power: 'black-flagg', target }));
    expect(game.prompt.ask).toContain('Psykik’s ward amulet would stop it anyway');
    expect(game.prompt.buttons[0]!.caught).toEqual([model, target]);
  });

  it('marks friends when no enemy can be picked', () => {
    const game = skirmish({
      bugs: [psychic('elder', [10, 2], 'black-flagg'), drone(14, 2)],
      men: [trooper(40, 34)],
    }).until('cast');
    expect(optionIn<Aiming>(game, 'Black Flagg')).toMatchObject({
      ask: 'Pick a target for Black Flagg, or hold back.',
      prospects: [{ target: game.id('Drone') }],
    });
  });
});

it.each([
  ['giving ground to its left', 'give ground to its left, to be harder to reach'],
  ['falling back', 'fall back, to be harder to reach'],
  ['running at Rifles', 'run at Rifles, to close the gap quickly'],
  ['not negating', 'do not negate, to save the cast for later in the turn'],
  ['bombing Trooper', 'bomb Trooper'],
  ['using Brawl on Wasp 1', 'use Brawl on Wasp 1'],
  ['lying in wait', 'lie in wait'],
  ['dropping its load to run', 'drop its load to run'],
  ['going for the building', 'go for the building'],
])('a hint turns "%s" into advice', (doing, advice) => {
  expect(imperativeOf(withPurpose(doing))).toBe(advice);
});
