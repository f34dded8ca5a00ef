import { describe, expect, it } from 'vitest';
import { die, drone, hold, MEN, move, shoot, skirmish, trooper, warrior } from '../support';

const [BLASTER, PISTOL] = [0, 1];

/** A trooper with a Warrior at this gap from him, and a Drone some way off. */
const held = ({ gap = 0.25, gear = ['blade'], engagement = true } = {}) =>
  skirmish({
    bugs: [warrior(11 + gap, 10, ...gear), drone(10, 16)],
    men: [trooper(10, 10, 'blaster', 'laser-pistol')],
    rulings: { engagement },
    first: MEN,
  });

describe('an engaged model', () => {
  it('fires only a pistol, and only at an enemy who engages it', () => {
    const game = held().until('fire');
    expect(game.refusal(shoot('Trooper', 'Warrior', BLASTER))).toBe(
      'Trooper is engaged in close combat, and can fire only a pistol.',
    );
    expect(game.refusal(shoot('Trooper', 'Drone', PISTOL))).toBe(
      'Trooper is engaged in close combat, and can fire only at an enemy who engages it.',
    );
    expect(game.play(shoot('Trooper', 'Warrior', PISTOL), 5).hp('Warrior')).toBe(4);
  });

  it.each([
    ['just out of contact', { gap: 0.26 }],
    ['touching an enemy who cannot strike', { gear: [] }],
    ['with the ruling off', { engagement: false }],
  ])('is free to fire when %s', (_, how) => {
    expect(
      held(how)
        .until('fire')
        .refusal(shoot('Trooper', 'Drone', BLASTER)),
    ).toBeNull();
  });

  it('loses its shot for the turn by breaking away', () => {
    const game = held().play(move('Trooper', [9.99, 10]));
    expect(game.told).toContain('Breaking away from close combat costs Trooper this turn’s shot.');
    expect(game.finishTurn(1)).not.toContain('men fire');
    expect(game.finishTurn(2)).toContain('men fire');
  });

  it('keeps its shot when it breaks away with the ruling off', () => {
    expect(
      held({ engagement: false })
        .play(move('Trooper', [7, 10]))
        .finishTurn(),
    ).toContain('men fire');
  });

  it('keeps its pistol shot when it shifts but stays in contact', () => {
    const game = held()
      .play(move('Trooper', [10.25, 10.5]))
      .until('fire');
    expect(game.refusal(shoot('Trooper', 'Warrior', PISTOL))).toBeNull();
  });

  it('is free once the enemy walks off', () => {
    const game = held()
      .play(hold('Trooper'))
      .play(move('Warrior', [14, 10]))
      .until('fire');
    expect(game.refusal(shoot('Trooper', 'Drone', BLASTER))).toBeNull();
  });

  it('may be freed by a friend’s shot, and then fire', () => {
    const game = skirmish({
      bugs: [drone(10, 10, 'pulse-gun'), drone(5, 10, 'pulse-gun')],
      men: [trooper(11, 10, 'blade'), trooper(20, 10)],
    });
    game.until('fire').play(shoot('Drone 2', 'Trooper 1'), 5, die(6, 5));
    expect(game.refusal(shoot('Drone 1', 'Trooper 2'))).toBeNull();
  });
});
