import { describe, expect, it } from 'vitest';
import {
  BUGS,
  deploy,
  drone,
  HIDDEN_MANDROID,
  MEN,
  monarch,
  pass,
  shoot,
  skirmish,
  trooper,
  type Plan,
} from '../support';

function atTheLimit(plan: Plan) {
  const game = skirmish({ turns: 1, ...plan });
  game.finishTurn();
  return game.outcome;
}

describe('victory', () => {
  it('goes at once to the side that destroys the last enemy', () => {
    const game = skirmish({
      bugs: [drone(10, 10)],
      men: [[trooper(10, 20, 'heavy-laser'), trooper(12, 20, 'blaster')]],
    });
    game.until('fire').play(shoot('Trooper 1', 'Drone'), 6);
    expect(game.outcome).toMatchObject({ winner: MEN, turns: 1, survivors: [0, 2] });
    expect(game.log().at(-1)).toBe('The Patrol wins. The Hive has no model left to fight.');
    expect(game.refusal(pass)).toBe('The battle is over.');
  });

  it('is decided after the last turn is played in full, and not before', () => {
    const game = skirmish({ bugs: [drone(2, 2)], men: [trooper(46, 46)], turns: 2 });
    game.finishTurn(1);
    expect(game.finishTurn(2)).toEqual(['bugs move', 'men move']);
    expect(game.outcome).toMatchObject({ winner: null, turns: 2, survivors: [1, 1] });
    expect(game.log().at(-1)).toMatch(/^A draw\. At the turn limit/);
  });
});

describe('the score at the turn limit', () => {
  it('counts a model whose base is within 12" of the centre', () => {
    expect(atTheLimit({ bugs: [drone(24, 11.5)], men: [trooper(24, 36.51)] })?.winner).toBe(BUGS);
    expect(atTheLimit({ bugs: [drone(24, 11.49)], men: [trooper(24, 36.5)] })?.winner).toBe(MEN);
  });

  it('compares shares of points, so that equal shares draw', () => {
    const men = [trooper(24, 30), trooper(46, 46)];
    expect(atTheLimit({ bugs: [monarch(24, 20), monarch(2, 2)], men })?.winner).toBeNull();
    expect(atTheLimit({ bugs: [monarch(24, 20), drone(2, 2), drone(4, 2)], men })?.winner).toBe(BUGS);
  });

  it('counts gear among the points', () => {
    const men = [trooper(24, 30, 'targeter'), trooper(46, 46)];
    expect(atTheLimit({ bugs: [drone(24, 20), drone(2, 2)], men })?.winner).toBe(MEN);
  });

  const sniped = (gun: string, ...others: ReturnType<typeof drone>[]) =>
    skirmish({ bugs: [drone(2, 10), drone(46, 2), ...others], men: [trooper(2, 20, gun)], turns: 1 })
      .until('fire')
      .play(shoot('Trooper', 'Drone 1'), 10).outcome;

  it('counts the dead, and wounds for nothing', () => {
    expect(sniped('heavy-laser')?.winner).toBe(MEN);
    expect(sniped('blaster')?.winner).toBeNull();
  });

  it('makes killing once and hiding lose', () => {
    expect(sniped('heavy-laser', drone(24, 24), drone(26, 24))).toMatchObject({
      winner: BUGS,
      reason:
        'At the turn limit, The Hive destroyed 0% of the enemy and has 50% of its points within 12" of the centre; ' +
        'The Patrol destroyed 25% of the enemy and has 0% of its points within 12" of the centre.',
    });
  });

  it('counts a hidden ManDroid neither as lost nor as holding the centre', () => {
    const game = skirmish({ bugs: [drone(2, 2), HIDDEN_MANDROID], men: [trooper(46, 46)], turns: 1 });
    game.play(deploy({ ManDroid: [24, 24] })).finishTurn();
    expect(game.outcome?.winner).toBeNull();
  });
});
