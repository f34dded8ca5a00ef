import { describe, expect, it } from 'vitest';
import {
  biogiant,
  drone,
  mandroid,
  MEN,
  shoot,
  skirmish,
  trooper,
  wall,
  warrior,
  type ModelEntry,
} from '../support';

/** A rocket, a burst of 10 within 2", at the Drone or whatever else stands first in the list. */
const rocket = (
  bugs: ModelEntry[],
  target = 'Drone 1',
  { face = 7, men = [] as ModelEntry[], ...more } = {},
) =>
  skirmish({ bugs, men: [trooper(20, 35, 'rocket-launcher'), ...men], first: MEN, ...more })
    .until('fire')
    .play(shoot(men.length > 0 ? 'Trooper 1' : 'Trooper', target), face);

describe('a burst', () => {
  it('rolls over to the nearest model first, whatever its unit, until it is spent', () => {
    const game = rocket([drone(20, 20), drone(22.5, 20), drone(18.5, 20), drone(20, 17.2)]);
    expect(game.hps('Drone 1', 'Drone 3', 'Drone 2', 'Drone 4')).toEqual([0, 0, 2, 4]);
    expect(game.told.at(-1)).toBe('Drone 2 loses 2 HP to the burst and has 2 left.');
  });

  it('reaches 2" from the first target and no farther', () => {
    expect(rocket([drone(20, 20), warrior(23, 20)], 'Drone').hp('Warrior')).toBe(0);
    expect(rocket([drone(20, 20), warrior(23.01, 20)], 'Drone').hp('Warrior')).toBe(6);
  });

  it('does not creep on from one victim to the next', () => {
    expect(rocket([drone(20, 20), drone(22, 20), drone(24, 20)]).hps('Drone 2', 'Drone 3')).toEqual([0, 4]);
  });

  it('finds the nearest by base edges, not by centres', () => {
    const game = rocket([drone(20, 20), drone(22, 20), biogiant(17.75, 20)]);
    expect(game.hps('BioGiant', 'Drone 2')).toEqual([10 - (6 - 2), 4]);
  });

  it('is soaked up by each model’s armour, and then its HP', () => {
    const game = rocket([drone(20, 20, 'body-armor'), warrior(21, 20, 'body-armor'), drone(22, 20)]);
    expect(game.hps('Drone 1', 'Warrior', 'Drone 2')).toEqual([0, 6 - (10 - 1 - 4 - 1), 4]);
  });

  it('passes nothing on from a target that survives, or dies with nothing to spare', () => {
    expect(rocket([biogiant(20, 20), drone(22, 20)], 'BioGiant').hps('BioGiant', 'Drone')).toEqual([2, 4]);
    const catalogue = { units: { warrior: { hp: 10 } } };
    expect(
      rocket([warrior(20, 20), drone(21, 20)], 'Warrior', { catalogue }).hps('Warrior', 'Drone'),
    ).toEqual([0, 4]);
  });

  it('spares the shooter’s own side', () => {
    const game = rocket([drone(20, 20), drone(22, 20)], 'Drone 1', { men: [trooper(19, 20)] });
    expect(game.hps('Trooper 2', 'Drone 2')).toEqual([5, 0]);
  });

  it('does nothing on a miss', () => {
    expect(rocket([drone(20, 20), drone(21, 20)], 'Drone 1', { face: 6 }).hps('Drone 1', 'Drone 2')).toEqual([
      4, 4,
    ]);
  });

  it('does not roll over from a wall to those beside it', () => {
    const game = rocket([drone(20, 20)], 'Wall', { terrain: [wall(18, 21, 4, 0.5, { sp: 1 })] });
    expect(game.hps('Wall', 'Drone')).toEqual([0, 4]);
  });

  it('reaches a ManDroid through its neighbour with no roll for hesitation', () => {
    const game = rocket([drone(20, 20), mandroid(21, 20), warrior(24.5, 20)], 'Drone');
    expect(game.detonated).toEqual(['ManDroid']);
    expect(game.hp('Warrior')).toBe(2);
  });
});
