import { describe, expect, it } from 'vitest';
import { insectoid } from '../../src/rulesets/insectoid/game';
import {
  building,
  deploy,
  detonate,
  drone,
  HIDDEN_MANDROID,
  hold,
  mandroid,
  MEN,
  move,
  pass,
  shoot,
  skirmish,
  trooper,
  type Inches,
} from '../support';

const field = (more = {}) =>
  skirmish({ bugs: [drone(20, 15), HIDDEN_MANDROID], men: [trooper(20, 30, 'rocket-launcher')], ...more });

const hiddenAt = (place: Inches, more = {}) => field(more).play(deploy({ ManDroid: place }));

describe('a hidden ManDroid', () => {
  it('is placed after every other unit', () => {
    const game = field({
      bugs: [HIDDEN_MANDROID, { unit: 'drone' }],
      men: [{ unit: 'trooper' }, { unit: 'officer' }],
    });
    expect(game.refusal(deploy({ ManDroid: [20, 20] }))).toBe('ManDroids are hidden last.');
    game.play(deploy({ Drone: [3, 3] })).play(deploy({ Trooper: [3, 45] }));
    expect(game.asked).toBe('men deploy');
    expect(game.play(deploy({ Officer: [6, 45] })).asked).toBe('bugs deploy');
  });

  it.each(['pulse-gun', 'blade'])('is never asked to act, even with a %s', (weapon) => {
    // The trooper stands by the corner that a model with no place yet counts as being in.
    const game = hiddenAt([40, 40], {
      bugs: [drone(20, 15), { ...HIDDEN_MANDROID, gear: [weapon] }],
      men: [trooper(0.8, 0.8)],
    });
    const asked = new Set<string>();
    while (game.state.turn < 2) {
      asked.add(game.asked);
      game.play(pass);
    }
    expect([...asked]).toEqual(['bugs move', 'men move']);
  });

  it('lies anywhere more than 7" from every enemy', () => {
    expect(field().refusal(deploy({ ManDroid: [20, 38] }))).toBe(
      'ManDroid must hide more than 7" from every enemy.',
    );
    expect(hiddenAt([20, 38.01]).token('ManDroid').badges).toEqual(['hidden']);
  });

  it('is known only to its owner', () => {
    const game = hiddenAt([30, 20]);
    const known = (side: 0 | 1) => insectoid.rules.scene(game.view(side)).tokens.map(({ name }) => name);
    expect(known(0)).toEqual(['Drone', 'ManDroid', 'Trooper']);
    expect(known(1)).toEqual(['Drone', 'Trooper']);
    expect(game.log(MEN)).toContain('The Hive hides ManDroid somewhere on the field.');
  });

  it('stays still, cannot detonate and cannot be aimed at', () => {
    const game = hiddenAt([30, 20]);
    expect(game.refusal(move('ManDroid', [31, 20]))).toBe('ManDroid has nothing to do in this phase.');
    expect(game.refusal(detonate('ManDroid'))).not.toBeNull();
    expect(game.until('fire').refusal(shoot('Trooper', 'ManDroid'))).toMatch(/Only a model in plain view/);
  });

  it('shifts to the nearest clear spot, unseen, when a friend stops on it', () => {
    const game = hiddenAt([24, 15]).play(move('Drone', [23.5, 15]));
    expect(game.where('ManDroid')).toEqual([24.5, 15, 0]);
    expect(game.told).toContain('ManDroid shuffles out of the way, still hidden.');
    expect(game.log(MEN).join()).not.toMatch(/shuffles/);
  });

  it('never makes an enemy’s move illegal: it steps aside and wakes', () => {
    const game = hiddenAt([29, 30], { first: MEN }).play(move('Trooper', [29.5, 30]));
    expect(game.where('ManDroid')).toEqual([28.5, 30, 0]);
    expect(game.token('ManDroid').badges).toEqual(['awake']);
  });

  it('is discovered by an enemy who stops at 7", but not at 7.01"', () => {
    const approach = (x: number) => hiddenAt([32, 30], { first: MEN }).play(move('Trooper', [x, 30]));
    expect(approach(23.99).token('ManDroid').badges).toEqual(['hidden']);
    expect(approach(24).told.slice(1)).toEqual([
      'ManDroid is discovered.',
      'ManDroid wakes, bleating, and must dash at the enemy.',
    ]);
  });

  it('has its dash in the turn it is found, though its side had finished moving', () => {
    const game = hiddenAt([32, 30])
      .until('move', MEN)
      .play(move('Trooper', [24, 30]));
    expect([game.asked, game.scene.turn]).toEqual(['bugs move', 1]);
    expect(game.refusal(hold('ManDroid'))).toMatch(/must dash/);
  });

  it('is reached by a burst', () => {
    expect(hiddenAt([23, 15]).until('fire').play(shoot('Trooper', 'Drone'), 7).detonated).toEqual([
      'ManDroid',
    ]);
  });

  it('is reached by a blast at 3", and left hidden at 3.01"', () => {
    const beside = (x: number) =>
      field({ bugs: [mandroid(20, 15), HIDDEN_MANDROID, drone(2, 2)] })
        .play(deploy({ 'ManDroid 2': [x, 15] }))
        .until('fire')
        .play(shoot('Trooper', 'ManDroid 1'), 6, 7);
    expect(beside(24).detonated).toEqual(['ManDroid 1', 'ManDroid 2']);
    expect(beside(24.01).token('ManDroid 2').badges).toEqual(['hidden']);
  });

  it('falls with a roof that it lies on', () => {
    const game = hiddenAt([30, 20], { terrain: [building(29, 19, 2, 2, { sp: 1 })] });
    expect(game.until('fire').play(shoot('Trooper', 'Building'), 7).detonated).toEqual(['ManDroid']);
  });

  it('does not keep its side in the battle', () => {
    expect(hiddenAt([40, 5]).until('fire').play(shoot('Trooper', 'Drone'), 7).outcome?.winner).toBe(MEN);
  });
});
