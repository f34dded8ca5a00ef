import { describe, expect, it } from 'vitest';
import {
  acolyte,
  biogiant,
  buggy,
  cast,
  casting,
  die,
  drone,
  elder,
  flyer,
  MEN,
  move,
  psykik,
  ram,
  shoot,
  trooper,
  type Force,
  type Skirmish,
} from '../../support';

const shove = cast('Acolyte', 'kinetic-push', [30, 10]);

const pushed = (men: Force, faces: number[], bugs: Force = []) =>
  casting({ bugs: [acolyte(10, 10, 'kinetic-push'), ...bugs], men }).play(
    shove,
    ...faces.map((face) => die(6, face)),
  );

const down = (game: Skirmish) =>
  game.scene.tokens.filter(({ badges }) => badges.includes('down')).map(({ name }) => name);

describe('Kinetic Push', () => {
  it('rolls 1d6 for each model on the line, nearest first, and knocks it down on 5+', () => {
    expect(down(pushed([trooper(16, 10), trooper(14, 10), trooper(12, 10)], [4, 5, 6]))).toEqual([
      'Trooper 1',
      'Trooper 2',
    ]);
  });

  it('reaches 10"', () => {
    expect(down(pushed([trooper(21, 10)], [5]))).toEqual(['Trooper']);
    expect(down(pushed([trooper(21.01, 10)], []))).toEqual([]);
  });

  it('fells friends and giants, and no vehicle', () => {
    expect(down(pushed([buggy(18, 10), flyer(14, 10)], [5, 5], [drone(12, 10), biogiant(15, 10)]))).toEqual([
      'Drone',
      'BioGiant',
    ]);
  });

  it('leaves the fallen unable to cast, shoot or move until next turn’s powers', () => {
    const game = pushed([{ ...psykik(14, 10, 'steel-muscle'), gear: ['blaster'] }], [5]);
    expect([game.asked, game.refusal(shoot('Psykik', 'Acolyte'))]).toEqual([
      'men fire',
      'Psykik is out of action this turn.',
    ]);
    expect(
      game
        .toTurn(2)
        .until('move', MEN)
        .refusal(move('Psykik', [15, 10])),
    ).not.toBeNull();
    expect(game.until('cast', MEN).refusal(cast('Psykik', 'steel-muscle'))).toBeNull();
  });

  it('lasts no longer for being repeated', () => {
    const game = pushed([trooper(14, 10)], [5], [elder(14, 5, 'kinetic-push')]);
    game.play(cast('Elder', 'kinetic-push', [14, 10]), die(6, 6));
    expect(down(game.toTurn(2).until('cast'))).toEqual([]);
  });

  it('makes its victim a sure hit at point blank', () => {
    const game = pushed([trooper(14, 10)], [5], [drone(14, 12, 'blaster')]);
    expect(game.play(shoot('Drone', 'Trooper')).hp('Trooper')).toBe(2);
  });

  it('gives its victim no leap', () => {
    const game = pushed([trooper(14, 10)], [5], [buggy(14, 2)]).toTurn(2);
    expect(game.play(ram('Buggy', [14, 14])).hp('Trooper')).toBe(0);
  });
});
