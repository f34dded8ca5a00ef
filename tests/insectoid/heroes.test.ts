import { describe, expect, it } from 'vitest';
import {
  drone,
  mandroid,
  MEN,
  monarch,
  shoot,
  strike,
  thrall,
  trooper,
  warrior,
  watched,
  type ModelEntry,
  type Plan,
} from '../support';

const hero = (kind: string, ...gear: string[]): ModelEntry => ({ ...trooper(10, 10, ...gear), hero: kind });

const against = (man: ModelEntry, bug: ModelEntry, more: Partial<Plan> = {}) =>
  watched({ bugs: [bug, drone(2, 40)], men: [man], first: MEN, ...more });

describe('a hero', () => {
  it('has 3 more HP, on either side', () => {
    const game = against(hero('champion'), { ...warrior(20, 20), hero: 'commander' });
    expect(game.hps('Trooper Champion', 'Warrior Commander')).toEqual([8, 9]);
  });

  it('as a commander adds 2 to initiative and against hesitation', () => {
    const game = against(hero('commander', 'blaster'), mandroid(10, 20), { opening: [5, 4] });
    expect(game.asked).toBe('men move');
    expect(game.until('fire').play(shoot('Trooper Commander', 'ManDroid'), 4, 5).detonated).toEqual([
      'ManDroid',
    ]);
  });

  it('as a gunslinger fires two weapons, each once', () => {
    const fire = (weapon: number) => shoot('Trooper Gunslinger', 'Warrior', weapon);
    const game = against(hero('gunslinger', 'blaster', 'laser-pistol'), warrior(10, 15))
      .until('fire')
      .play(fire(0), 5);
    expect(game.refusal(fire(0))).toMatch(/already used that weapon/);
    expect(game.play(fire(1), 5).hp('Warrior')).toBe(6 - 3 - 2);
  });

  it('as a gunslinger rolls once for hesitation', () => {
    const fire = (weapon: number) => shoot('Trooper Gunslinger', 'ManDroid', weapon);
    const ready = () => against(hero('gunslinger', 'blaster', 'blaster'), mandroid(10, 20)).until('fire');
    expect(ready().play(fire(0), 6, 1).play(fire(1), 5).detonated).toEqual(['ManDroid']);
    expect(ready().play(fire(0), 5).refusal(fire(1))).not.toBeNull();
  });

  it('as a champion strikes twice, with 2 more Strength', () => {
    const blow = strike('Trooper Champion', 'Monarch');
    const game = against(hero('champion', 'blade'), monarch(11, 10), {
      catalogue: { units: { monarch: { hp: 20 } } },
    });
    game.until('strike').play(blow, 5).play(blow, 5);
    expect([game.hp('Monarch'), game.scene.turn]).toEqual([20 - 2 * (2 + 2), 2]);
  });
});

describe('an Alien Thrall', () => {
  it('has 3 HP, carries weapons, and never hesitates', () => {
    const game = watched({ bugs: [thrall(10, 10, 'blaster')], men: [mandroid(10, 20)] }).until('fire');
    expect(game.play(shoot('Alien Thrall', 'ManDroid'), 5).hps('Alien Thrall', 'ManDroid')).toEqual([3, 0]);
  });
});
