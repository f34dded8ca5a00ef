import { describe, expect, it } from 'vitest';
import { BUGS, building, bunker, drone, MEN, move, platform, shoot, skirmish, tripod } from '../../support';

describe.each([
  ['Tripod', tripod, 1.5, 8, 0],
  ['Platform', platform, 3, 20, 0],
  ['Bunker', bunker, 4, 40, 2],
])('a %s', (name, make, across, sp, armor) => {
  const dugIn = () => skirmish({ bugs: [drone(10, 8, 'blaster')], men: [make(10, 12.5, 'laser-cannon')] });

  it('is never asked to move, and fires', () => {
    expect(dugIn().finishTurn()).toEqual(['bugs move', 'bugs fire', 'men fire']);
    expect(dugIn().until('fire', MEN).play(shoot(name, 'Drone'), 5).hp('Drone')).toBe(0);
  });

  it('is hit with no roll at point blank', () => {
    expect(
      dugIn()
        .play(move('Drone', [10, 11.5 - across / 2]))
        .play(shoot('Drone', name))
        .hp(name),
    ).toBe(sp - (3 - armor));
  });
});

describe('an emplacement on a roof', () => {
  it('falls with the building', () => {
    const terrain = [building(8, 18, 4, 4, { sp: 1 })];
    const game = skirmish({ bugs: [drone(10, 10, 'blaster')], men: [tripod(10, 20)], terrain, first: BUGS });
    game.play(move('Drone', [10, 8])).play(shoot('Drone', 'Building'), 5);
    expect([game.where('Tripod'), game.hp('Tripod')]).toEqual([[10, 20, 0], 8 - 3]);
  });
});
