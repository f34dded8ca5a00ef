import { describe, expect, it } from 'vitest';
import {
  biogiant,
  building,
  die,
  drone,
  mandroid,
  MEN,
  move,
  rock,
  rubble,
  shoot,
  skirmish,
  strike,
  trooper,
  wall,
} from '../support';

const BASE = { owner: MEN };

describe('point blank', () => {
  const before = (gap: number, gun: string, piece = building) =>
    skirmish({
      bugs: [drone(19.5 - gap, 10, gun)],
      men: [trooper(40, 40)],
      terrain: [piece(20, 5, 4, 10, BASE)],
    }).until('fire');

  it('hits a building within 1" without a roll', () => {
    expect(before(1, 'blaster').play(shoot('Drone', 'Building')).told).toEqual([
      'Drone fires at Building (Blaster) at point blank: a hit.',
      'Building loses 3 SP and has 37 left.',
    ]);
  });

  it('needs a roll from any farther', () => {
    expect(before(1.01, 'blaster').play(shoot('Drone', 'Building'), 4).hp('Building')).toBe(40);
  });

  it('still rolls for beams', () => {
    expect(before(0, 'pulse-gun', wall).play(shoot('Drone', 'Wall'), die(6, 4)).hp('Wall')).toBe(16);
  });

  it('does not apply to a man who merely stood still', () => {
    const game = skirmish({ bugs: [drone(10, 10, 'blaster')], men: [trooper(11, 10)] }).until('fire');
    expect(game.play(shoot('Drone', 'Trooper'), 4).hp('Trooper')).toBe(5);
  });
});

describe('attacking terrain', () => {
  const among = (...terrain: object[]) =>
    skirmish({
      bugs: [[drone(10, 10, 'blaster'), drone(10, 12, 'blaster')]],
      men: [trooper(10, 20)],
      terrain,
    }).until('fire');

  it('cannot harm rock or rubble', () => {
    const game = among(rock(12, 9, 1, 1), rubble(12, 11, 1, 1));
    for (const name of ['Rock', 'Rubble'])
      expect(game.refusal(shoot('Drone 1', name))).toMatch(/a building or a wall can be a target/);
  });

  it('needs range to the nearest face', () => {
    expect(among(wall(22.5, 5, 1, 10)).refusal(shoot('Drone 1', 'Wall'))).toBeNull();
    expect(among(wall(22.51, 5, 1, 10)).refusal(shoot('Drone 1', 'Wall'))).toMatch(/is 12.01" from Wall/);
  });

  it('needs sight of it', () => {
    expect(among(wall(20, 5, 1, 10), rock(14, 5, 1, 10)).refusal(shoot('Drone 1', 'Wall'))).toBe(
      'Drone 1 cannot see Wall.',
    );
  });

  it('may be done by hand, in contact, with Strength', () => {
    const giant = (x: number) =>
      skirmish({ bugs: [biogiant(x, 10)], men: [trooper(40, 40)], terrain: [wall(20, 5, 1, 10, BASE)] });
    expect(giant(18.75).until('strike').play(strike('BioGiant', 'Wall'), 5).hp('Wall')).toBe(13);
    expect(giant(18.74).finishTurn()).not.toContain('bugs strike');
  });
});

describe('a destroyed building', () => {
  const flatten = (men: ReturnType<typeof trooper>[], height = 3, ...more: object[]) =>
    skirmish({
      bugs: [drone(10, 10, 'blaster'), drone(10, 12, 'blaster')],
      men,
      terrain: [building(11, 5, 4, 10, { ...BASE, sp: 3, height }), ...more],
    })
      .until('fire')
      .play(shoot('Drone 1', 'Building'));

  it('becomes rubble, which can be walked into and not damaged', () => {
    const game = flatten([trooper(20, 12)]);
    expect(game.told.at(-1)).toBe('Building falls into rubble.');
    expect(game.refusal(shoot('Drone 2', 'Building'))).toMatch(/can be a target/);
    game.finishTurn();
    expect(game.play(move('Drone 1', [11, 10])).where('Drone 1')).toEqual([11, 10, 0]);
  });

  it('opens a line of fire at once, for those who had none', () => {
    const game = skirmish({
      bugs: [drone(10, 10, 'blaster')],
      men: [trooper(20, 10, 'blaster'), trooper(10, 20, 'blaster')],
      terrain: [building(11, 5, 4, 10, { ...BASE, sp: 3 })],
      first: MEN,
    });
    game.until('fire').play(shoot('Trooper 2', 'Drone'), 1).play(shoot('Drone', 'Building'));
    expect(game.asked).toBe('men fire');
    expect(game.play(shoot('Trooper 1', 'Drone'), 5).hp('Drone')).toBe(1);
  });

  it('drops those on its roof for 1 damage an inch, armour or no, into cover', () => {
    const game = flatten([trooper(12, 10, 'body-armor'), trooper(15.5, 10)]);
    expect(game.told.slice(-2)).toEqual([
      'Trooper 1 falls with the roof.',
      'Trooper 1 loses 3 HP in the fall and has 2 left.',
    ]);
    expect(game.where('Trooper 1')).toEqual([12, 10, 0]);
    expect(game.hp('Trooper 2')).toBe(5);
    expect(game.play(shoot('Drone 2', 'Trooper 1'), 6).hp('Trooper 1')).toBe(2);
  });

  it('kills by a long enough fall', () => {
    expect(flatten([trooper(12, 10), trooper(40, 40)], 5).hp('Trooper 1')).toBe(0);
  });

  it('drops a model only as far as the roof below', () => {
    const game = flatten([trooper(13, 10)], 3, building(12, 8, 6, 4, { height: 1, name: 'Shed' }));
    expect([game.where('Trooper'), game.hp('Trooper')]).toEqual([[13, 10, 1], 3]);
  });

  it('sets off a ManDroid that the fall destroys', () => {
    const game = skirmish({
      bugs: [mandroid(20, 10), drone(22, 10), drone(40, 40)],
      men: [trooper(5, 10, 'heavy-laser')],
      terrain: [building(19, 9, 2, 2, { sp: 4 })],
    });
    expect(game.until('fire').play(shoot('Trooper', 'Building'), 6).detonated).toEqual(['ManDroid']);
    expect(game.hp('Drone 1')).toBe(0);
  });
});
