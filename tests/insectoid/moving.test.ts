import { describe, expect, it } from 'vitest';
import {
  biogiant,
  building,
  drone,
  hold,
  march,
  move,
  pass,
  rock,
  rubble,
  skirmish,
  trooper,
  wall,
} from '../support';

const walking = (more = {}) =>
  skirmish({ bugs: [drone(10, 10)], men: [trooper(40, 40)], rulings: { running: false }, ...more });

describe('moving', () => {
  it('goes as far as Move and no farther', () => {
    const game = walking();
    expect(game.refusal(move('Drone', [15.01, 10]))).toBe('Drone would need 5.01", and can move 5".');
    expect(game.play(move('Drone', [13, 14])).where('Drone')).toEqual([13, 14, 0]);
    expect(game.told).toEqual(['Drone moves 5".']);
  });

  it('tells of each unit that stands still, once, whether it is told to or passed over', () => {
    const game = walking({ bugs: [drone(10, 10), biogiant(20, 10)] });
    expect(game.play(hold('Drone')).told).toEqual(['Drone stands still.']);
    expect(game.play(pass).told).toEqual(['Trooper stands still.']);
    expect(game.play(pass).told).toEqual(['BioGiant stands still.']);
  });

  it('takes a BioGiant 4"', () => {
    const game = walking({ bugs: [biogiant(10, 10)] });
    expect(game.refusal(move('BioGiant', [14, 10]))).toBeNull();
    expect(game.refusal(move('BioGiant', [14.01, 10]))).toMatch(/can move 4"/);
  });

  it('pays for every leg of the path', () => {
    expect(walking().refusal(move('Drone', [13, 10], [13, 12]))).toBeNull();
    expect(walking().refusal(move('Drone', [13, 10], [13, 12.01]))).toMatch(/would need 5.01"/);
  });

  it('stays on the table all the way', () => {
    const game = walking({ bugs: [drone(1, 10)] });
    expect(game.refusal(move('Drone', [0.5, 10]))).toBeNull();
    expect(game.refusal(move('Drone', [0.49, 10], [1, 11]))).toBe('Drone would leave the table.');
  });

  it('passes through friends, but does not stop on one', () => {
    const game = walking({ bugs: [drone(10, 10), drone(12, 10)] });
    expect(game.refusal(move('Drone 1', [13, 10]))).toBeNull();
    expect(game.refusal(move('Drone 1', [12.99, 10]))).toBe('Drone 1 would overlap another model.');
  });

  it('may brush an enemy, but not pass through one', () => {
    const past = (y: number) => walking({ men: [trooper(12, y)] }).refusal(move('Drone', [14, 10]));
    expect(past(11)).toBeNull();
    expect(past(10.99)).toBe('Drone cannot pass through an enemy.');
  });

  it('goes round rock, never over it', () => {
    const game = walking({ terrain: [rock(11, 9.5, 1, 1, { height: 0.1 })] });
    expect(game.refusal(move('Drone', [13, 10]))).toBe('Drone cannot cross that terrain.');
    expect(game.refusal(move('Drone', [11.5, 10]))).toMatch(/whole base on the table or on one roof/);
    expect(game.refusal(move('Drone', [10, 11], [13, 11]))).toBeNull();
  });

  it('enters and crosses rubble for nothing', () => {
    const game = walking({ terrain: [rubble(11, 5, 5, 10)] });
    expect(game.play(move('Drone', [15, 10])).where('Drone')).toEqual([15, 10, 0]);
  });

  it('is given in whole hundredths', () => {
    const paths = [{ model: 0, path: [{ x: 1000.5, y: 1000 }] }];
    expect(walking().refusal(() => ({ type: 'move', unit: 0, paths }))).toMatch(/whole hundredths/);
  });
});

describe('climbing', () => {
  const tower = (x: number, y = 10, more = {}) =>
    walking({ bugs: [drone(x, y)], terrain: [building(12, 0, 6, 20, { height: 12 })], ...more });

  it('costs the height of a wall going up, and again coming down', () => {
    const game = walking({ terrain: [wall(11, 5, 0.5, 10)] });
    expect(game.refusal(move('Drone', [13, 10]))).toBeNull();
    expect(game.refusal(move('Drone', [13.01, 10]))).toMatch(/would need 5.01"/);
    expect(game.refusal(move('Drone', [11.25, 10]))).toMatch(/whole base on the table or on one roof/);
  });

  it('reaches a roof for the distance and the height', () => {
    const game = walking({ terrain: [building(11, 5, 6, 10)] });
    expect(game.refusal(move('Drone', [12.01, 10]))).toMatch(/would need 5.01"/);
    expect(game.play(move('Drone', [12, 10])).where('Drone')).toEqual([12, 10, 3]);
  });

  it('costs the height to come down from a roof, and nothing to cross it', () => {
    const game = walking({ terrain: [building(9, 5, 6, 15)] });
    expect(game.refusal(move('Drone', [10, 15]))).toBeNull();
    expect(game.refusal(move('Drone', [7.99, 10]))).toMatch(/would need 5.01"/);
    expect(game.play(move('Drone', [8, 10])).where('Drone')).toEqual([8, 10, 0]);
  });

  it('takes a model from the foot of any building to its roof as its whole move, without running', () => {
    const game = tower(11.25, 10, { rulings: { running: true } }).play(move('Drone', [12.5, 10]));
    expect(game.where('Drone')).toEqual([12.5, 10, 12]);
    expect(game.token('Drone').badges).toEqual([]);
  });

  it('takes a model down from the edge of any roof as its whole move', () => {
    expect(
      tower(12.75)
        .play(move('Drone', [11.5, 10]))
        .where('Drone'),
    ).toEqual([11.5, 10, 0]);
    expect(tower(12.76).refusal(move('Drone', [11.5, 10]))).toMatch(/would need 13.26"/);
  });

  it('takes a model down only over the edge that it stands at', () => {
    const terrain = [building(12, 9.5, 6, 10, { height: 12 })];
    expect(tower(13, 10, { terrain }).refusal(move('Drone', [13, 9]))).toBeNull();
    expect(tower(13, 10, { terrain }).refusal(move('Drone', [11.5, 10]))).toMatch(/would need 13.5"/);
  });

  it('gives that climb only from the foot, and only to the edge of the roof', () => {
    expect(tower(11.24).refusal(move('Drone', [12.5, 10]))).toMatch(/would need 13.26"/);
    expect(tower(11.5).refusal(move('Drone', [15, 10]))).toMatch(/would need 15.5"/);
  });

  it('does not take the edge of the table, or some other piece, for the foot of the building', () => {
    expect(tower(10.5, 0.5).refusal(move('Drone', [12.5, 0.5]))).toMatch(/would need 14"/);
    const terrain = [building(12, 0, 6, 20, { height: 12 }), wall(9.5, 5, 0.5, 10)];
    expect(tower(10.5, 10, { terrain }).refusal(move('Drone', [12.5, 10]))).toMatch(/would need 14"/);
  });
});

describe('a squad', () => {
  const squad = (...xs: number[]) => walking({ bugs: [xs.map((x) => drone(x, 10))] });
  const SPLIT = 'Drone squad must stay together, in a chain with gaps of 2" or less.';

  it('ends its move as a chain with gaps of 2" or less', () => {
    const game = squad(10, 13, 14);
    expect(game.refusal(move('Drone 3', [16, 10]))).toBeNull();
    expect(game.refusal(move('Drone 3', [16.01, 10]))).toBe(SPLIT);
  });

  it('may make that chain in any order', () => {
    expect(squad(10, 13, 14).refusal(march({ 'Drone 2': [[16, 10]], 'Drone 3': [[13, 10]] }))).toBeNull();
  });

  it('may stay in as many groups as it began in, but no more', () => {
    const game = squad(10, 12, 30);
    expect(game.refusal(move('Drone 3', [33, 10]))).toBeNull();
    expect(game.refusal(move('Drone 1', [8, 10]))).toBe(SPLIT);
  });

  it('moves all at once, so that two may change places but not share one', () => {
    const game = squad(10, 12);
    expect(game.refusal(march({ 'Drone 1': [[12, 10]], 'Drone 2': [[10, 10]] }))).toBeNull();
    expect(game.refusal(march({ 'Drone 1': [[11, 12]], 'Drone 2': [[11.99, 12]] }))).toMatch(/would overlap/);
    expect(game.refusal(move('Drone 1', [11.01, 10]))).toMatch(/would overlap/);
  });

  it('may always stand still', () => {
    expect(squad(10, 20, 30).refusal(() => ({ type: 'move', unit: 0, paths: [] }))).toBeNull();
  });

  it('moves nobody from outside it', () => {
    expect(squad(10, 12).refusal(march({ 'Drone 1': [[10, 11]], Trooper: [[40, 41]] }))).toBe(
      'Each path must be for a different model of Drone squad.',
    );
  });
});
