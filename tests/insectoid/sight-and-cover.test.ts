import { describe, expect, it } from 'vitest';
import {
  biogiant,
  building,
  drone,
  MEN,
  rock,
  rubble,
  shoot,
  skirmish,
  strike,
  trooper,
  wall,
  warrior,
} from '../support';

/** Always a target, so that there is a fire phase whoever else is out of sight. */
const IN_THE_OPEN = warrior(10, 15);

/** A trooper with a blaster at (10, 10), and a Drone 10" along the table from him. */
const across = (terrain: object[], more = {}) =>
  skirmish({
    bugs: [drone(20, 10), IN_THE_OPEN],
    men: [trooper(10, 10, 'blaster')],
    terrain,
    first: MEN,
    ...more,
  });

/** The least face that the log says would have hit. */
const needed = (terrain: object[], more = {}, target = 'Drone') =>
  Number(
    /needing (\d+)/.exec(across(terrain, more).until('fire').play(shoot('Trooper', target), 1).told[0]!)![1],
  );

const unseen = (terrain: object[], more = {}, target = 'Drone') =>
  across(terrain, more).until('fire').refusal(shoot('Trooper', target)) === `Trooper cannot see ${target}.`;

describe('sight', () => {
  it('is blocked by buildings, rock and walls taller than a head', () => {
    expect(unseen([building(14, 8, 2, 4)])).toBe(true);
    expect(unseen([rock(14, 8, 2, 4)])).toBe(true);
    expect(unseen([wall(14, 8, 1, 4, { height: 1.51 })])).toBe(true);
    expect(unseen([wall(14, 8, 1, 4, { height: 1.5 })])).toBe(false);
  });

  it('is not blocked by models, nor do they give cover', () => {
    expect(needed([], { bugs: [drone(20, 10), biogiant(18, 10)] })).toBe(5);
  });

  it('needs only one pair of flanks to show', () => {
    expect(unseen([building(14, 5, 2, 5.49)])).toBe(false);
    expect(unseen([building(14, 9.51, 2, 3)])).toBe(false);
    expect(unseen([building(14, 9.49, 2, 1.02)])).toBe(true);
  });

  it('finds a BioGiant over a wall that hides a man', () => {
    const terrain = [wall(17, 8, 0.5, 4, { height: 2 })];
    expect(unseen(terrain)).toBe(true);
    expect(unseen(terrain, { bugs: [biogiant(20, 10), IN_THE_OPEN] }, 'BioGiant')).toBe(false);
  });

  it('looks over a wall from a roof', () => {
    expect(needed([building(9.5, 9.5, 1, 1), wall(12, 8, 0.5, 4, { height: 2 })])).toBe(5);
  });

  it('leaks through no seam between two buildings', () => {
    expect(unseen([building(14, 7, 2, 3), building(14, 10, 2, 3)])).toBe(true);
  });
});

describe('cover', () => {
  const LOW_WALL = wall(19, 8, 0.5, 4);

  it('takes 2 off the roll: at ToHit 5 a 6 misses and a 7 hits', () => {
    const fire = (face: number) => across([LOW_WALL]).until('fire').play(shoot('Trooper', 'Drone'), face);
    expect(fire(6).told).toEqual([
      'Trooper fires at Drone (Blaster) and rolls 6, needing 7+ (5, cover −2): a miss.',
    ]);
    expect(fire(7).hp('Drone')).toBe(1);
  });

  it('is not given by a wall that hides only the knee', () => {
    // The line from a 1.5" eye to a 0.75" waist is 0.7875" up at the wall's far face.
    expect(needed([{ ...LOW_WALL, height: 0.78 }])).toBe(5);
    expect(needed([{ ...LOW_WALL, height: 0.79 }])).toBe(7);
  });

  it('is given by exactly half: a knee and either flank', () => {
    expect(needed([wall(19, 8, 0.5, 2.1)])).toBe(7);
    expect(needed([wall(19, 9.9, 0.5, 2)])).toBe(7);
  });

  it('is not given by a corner that hides one flank', () => {
    expect(needed([building(18, 10.2, 1, 3)])).toBe(5);
    expect(needed([building(18, 6.8, 1, 3)])).toBe(5);
  });

  it('is not given by a wall that the shooter leans over', () => {
    expect(needed([wall(10.5, 8, 0.5, 4)])).toBe(5);
  });

  it('is given by rubble to the model that stands in it, and no other', () => {
    expect(needed([rubble(19, 9, 2, 2)])).toBe(7);
    expect(needed([rubble(9, 9, 9, 2)])).toBe(5);
  });

  it('counts once, and is offset by a targeter', () => {
    expect(needed([LOW_WALL, rubble(19, 9, 2, 2)], { men: [trooper(10, 10, 'blaster', 'targeter')] })).toBe(
      6,
    );
  });

  it('does not count in close combat', () => {
    const game = across([rubble(15, 5, 10, 10)], { men: [trooper(19, 10, 'blade')] }).until('strike');
    expect(game.play(strike('Trooper', 'Drone'), 5).hp('Drone')).toBe(2);
  });
});
