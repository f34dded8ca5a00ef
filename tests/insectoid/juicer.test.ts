import { describe, expect, it } from 'vitest';
import {
  biogiant,
  buggy,
  juicer,
  move,
  skirmish,
  squaddroid,
  strike,
  trooper,
  wall,
  type Force,
  type ModelEntry,
} from '../support';

const beside = (...men: Force) =>
  skirmish({ bugs: [juicer(10, 10, 'juice-syringe')], men, terrain: [wall(8, 9, 4, 0.5)] });

const inject = (target: string, face: number, victim: ModelEntry) =>
  beside(victim).until('strike').play(strike('Juicer', target), face).hp(target);

describe('a Juicer', () => {
  it('has 5 HP and a Move of 4"', () => {
    const game = beside(trooper(40, 40));
    expect([game.hp('Juicer'), game.refusal(move('Juicer', [10, 18.01]))]).toEqual([
      5,
      expect.stringMatching(/can run 8"/),
    ]);
  });

  it('corrodes an enemy on 6+ for 3, with no help from his syringe', () => {
    expect([inject('Trooper', 5, trooper(11, 10)), inject('Trooper', 6, trooper(11, 10))]).toEqual([5, 2]);
  });

  it('corrodes a BioGiant, which is meat', () => {
    expect(inject('BioGiant', 6, biogiant(10, 11.5))).toBe(10 - (3 - 2));
  });

  it('does nothing to machines or buildings', () => {
    const game = beside(trooper(11, 10), squaddroid(9, 10), buggy(10, 11.5)).until('strike');
    for (const name of ['SquadDroid', 'Buggy', 'Wall'])
      expect(game.refusal(strike('Juicer', name))).toBe(
        'Corrosive Juice does nothing to machines or buildings.',
      );
  });
});
