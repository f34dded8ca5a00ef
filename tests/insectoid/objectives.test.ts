import { describe, expect, it } from 'vitest';
import {
  BUGS,
  building,
  drone,
  MEN,
  monarch,
  move,
  officer,
  shoot,
  skirmish,
  trooper,
  watched,
  type Force,
  type Skirmish,
} from '../support';

const zone = { x: 20, y: 2, width: 6, depth: 6 };

const ended = (game: Skirmish) => {
  game.finishTurn(game.scene.turn);
  return game.outcome?.winner;
};

describe('holding ground', () => {
  const holding = (bugs: Force, men: Force, turns = 1) =>
    skirmish({ bugs, men, turns, objective: { kind: 'hold', zone } });

  it('goes to the side with more points in the zone, and not more models', () => {
    expect(ended(holding([drone(21, 3), drone(22, 3), monarch(24, 24)], [officer(25, 7)]))).toBe(MEN);
  });

  it('counts a model whose centre is in the zone', () => {
    expect(ended(holding([monarch(20, 3)], [trooper(25, 7)]))).toBe(BUGS);
    expect(ended(holding([monarch(19.99, 3)], [trooper(25, 7)]))).toBe(MEN);
  });

  it('is decided only at the turn limit', () => {
    expect(ended(holding([drone(21, 3)], [trooper(40, 40)], 2))).toBeUndefined();
  });

  it('falls back on the usual score when the sides are level', () => {
    expect(ended(holding([drone(2, 2)], [trooper(24, 24)]))).toBe(MEN);
  });
});

describe('razing', () => {
  const raid = () =>
    skirmish({
      bugs: [drone(10, 10, 'blaster')],
      men: [trooper(40, 40)],
      turns: 1,
      terrain: [building(14, 8, 4, 4, { name: 'Depot', sp: 3 })],
      objective: { kind: 'raze', side: BUGS, building: 'Depot' },
    }).until('fire');

  it('wins the moment the building falls', () => {
    expect(raid().play(shoot('Drone', 'Depot'), 5).outcome).toMatchObject({
      winner: BUGS,
      reason: 'Depot has been razed.',
    });
  });

  it('loses if it stands at the limit', () => {
    expect(raid().play(shoot('Drone', 'Depot'), 4).outcome?.winner).toBe(MEN);
  });
});

describe('breaking through', () => {
  const convoy = (share: string, turns: number) =>
    watched({
      bugs: [drone(18, 3), drone(2, 2)],
      men: [],
      turns,
      objective: { kind: 'breakthrough', side: BUGS, zone, share },
    }).play(move('Drone 1', [21, 3]));

  it('wins at the end of any turn with the share in the zone, and not before', () => {
    expect(convoy('50%', 5).outcome).toBeNull();
    expect(ended(convoy('50%', 5))).toBe(BUGS);
  });

  it('goes on with less, and loses at the limit', () => {
    expect([ended(convoy('51%', 5)), ended(convoy('51%', 1))]).toEqual([undefined, MEN]);
  });
});
