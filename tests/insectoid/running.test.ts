import { describe, expect, it } from 'vitest';
import { BUGS, die, drone, mandroid, march, move, shoot, skirmish, strike, trooper } from '../support';

const charge = (running = true) =>
  skirmish({ bugs: [drone(10, 10, 'pulse-gun', 'blade')], men: [trooper(21, 10)], rulings: { running } });

describe('running', () => {
  it('covers up to twice the Move', () => {
    expect(charge().refusal(move('Drone', [10, 20.01]))).toBe('Drone would need 10.01", and can run 10".');
    expect(charge().play(move('Drone', [10, 20])).told).toEqual(['Drone runs 10".']);
  });

  it('is not allowed with the ruling off', () => {
    expect(charge(false).refusal(move('Drone', [15.01, 10]))).toMatch(/can move 5"/);
  });

  it('costs the shot of each model that goes past its Move, and no other', () => {
    const game = skirmish({
      bugs: [[drone(10, 10, 'pulse-gun'), drone(10, 12, 'pulse-gun')]],
      men: [trooper(21, 10)],
    });
    game.play(march({ 'Drone 1': [[15.01, 10]], 'Drone 2': [[15, 12]] })).until('fire');
    expect(game.refusal(shoot('Drone 1', 'Trooper'))).toBe(
      'Drone 1 ran this turn, and so can neither shoot nor cast.',
    );
    expect(game.refusal(shoot('Drone 2', 'Trooper'))).toBeNull();
  });

  it('still lets a model strike', () => {
    const game = charge()
      .play(move('Drone', [20, 10]))
      .until('strike');
    expect(game.play(strike('Drone', 'Trooper'), 5).hp('Trooper')).toBe(3);
  });

  it('is forgotten by the next turn', () => {
    const game = charge().play(move('Drone', [18, 10]));
    expect(game.token('Drone').badges).toEqual(['ran']);
    expect(game.finishTurn()).toEqual(['men move']);
    expect(game.until('fire', BUGS).play(shoot('Drone', 'Trooper'), 5, die(6, 1)).hp('Trooper')).toBe(4);
  });

  it('is never open to a ManDroid', () => {
    const game = skirmish({ bugs: [mandroid(10, 10)], men: [trooper(40, 40)] });
    expect(game.refusal(move('ManDroid', [17, 10]))).toBeNull();
    expect(game.refusal(move('ManDroid', [17.01, 10]))).toBe('ManDroid would need 7.01", and can move 7".');
  });
});
