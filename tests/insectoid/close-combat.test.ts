import { describe, expect, it } from 'vitest';
import {
  biogiant,
  building,
  drone,
  MEN,
  monarch,
  officer,
  shoot,
  skirmish,
  strike,
  trooper,
  warrior,
} from '../support';

describe('close combat', () => {
  it.each([
    ['Drone', 'a blade', 2, true, drone(10, 10, 'blade')],
    ['Drone', 'a power blade', 4, true, drone(10, 10, 'power-blade')],
    ['Warrior', 'a blade', 3, true, warrior(10, 10, 'blade')],
    ['Monarch', 'a power blade', 5, true, monarch(10, 10, 'power-blade')],
    ['Warrior', 'a blade', 2, false, warrior(10, 10, 'blade')],
    ['BioGiant', 'its claws', 7, true, biogiant(9.5, 10)],
    ['BioGiant', 'its claws', 3, false, biogiant(9.5, 10)],
  ])('lets a %s with %s hit on 5 for %i (Strength adds: %s)', (name, _weapon, damage, strength, striker) => {
    const blow = (face: number) =>
      skirmish({
        bugs: [striker],
        men: [trooper(11, 10)],
        rulings: { 'strength-adds-damage': strength },
        catalogue: { units: { trooper: { hp: 20 } } },
      })
        .until('strike')
        .play(strike(name, 'Trooper'), face)
        .hp('Trooper');
    expect([blow(4), blow(5)]).toEqual([20, 20 - damage]);
  });

  it('needs a gap of 0.25" or less', () => {
    const game = skirmish({
      bugs: [drone(10, 10, 'blade')],
      men: [trooper(11.25, 10), officer(8.74, 10)],
    }).until('strike');
    expect(game.refusal(strike('Drone', 'Officer'))).toBe(
      'Drone is 0.26" from Officer; contact needs a gap of 0.25" or less, and no more than 1" in height.',
    );
    expect(game.play(strike('Drone', 'Trooper'), 5).told[0]).toBe(
      'Drone strikes at Trooper (Blade) and rolls 5, needing 5+: a hit.',
    );
  });

  it('needs surfaces no more than 1" apart in height', () => {
    const asked = (height: number) =>
      skirmish({
        bugs: [drone(10, 10, 'blade')],
        men: [trooper(11, 10, 'blade')],
        terrain: [building(10.5, 8, 4, 4, { height })],
      }).finishTurn();
    expect(asked(1)).toEqual(['bugs move', 'men move', 'bugs strike', 'men strike']);
    expect(asked(1.01)).toEqual(['bugs move', 'men move']);
  });

  const melee = () =>
    skirmish({
      bugs: [
        [drone(9, 10, 'blade', 'laser-pistol'), warrior(11, 10, 'blade', 'power-blade'), monarch(10, 11)],
      ],
      men: [officer(10, 10, 'blade')],
    });

  it('needs a hand weapon', () => {
    expect(melee().until('strike').refusal(strike('Monarch', 'Officer'))).toBe('Monarch has no hand weapon.');
  });

  it('is closed for the turn to a model that shot, even if it missed', () => {
    const game = melee().until('fire').play(shoot('Drone', 'Officer'), 1);
    expect(game.refusal(strike('Drone', 'Officer'))).toBe(
      'Drone shot this turn, and so can do nothing in close combat.',
    );
    game.finishTurn();
    expect(game.until('strike').refusal(strike('Drone', 'Officer'))).toBeNull();
  });

  it('allows one blow a turn, with either weapon', () => {
    const game = melee()
      .until('strike')
      .play(strike('Warrior', 'Officer', 1), 5);
    expect(game.hp('Officer')).toBe(1);
    expect(game.refusal(strike('Warrior', 'Officer'))).toBe('Warrior has no attack left this turn.');
    expect(game.play(strike('Drone', 'Officer'), 1).asked).toBe('men strike');
  });
});

describe('a BioGiant', () => {
  const surrounded = () =>
    skirmish({
      bugs: [biogiant(10, 10)],
      men: [[trooper(8.5, 10, 'blade'), trooper(11.5, 10), trooper(10, 11.5)]],
    }).until('strike');

  it('strikes three times a turn, choosing each target after the last result', () => {
    const game = surrounded();
    game.play(strike('BioGiant', 'Trooper 2'), 4).play(strike('BioGiant', 'Trooper 2'), 5);
    expect(game.asked).toBe('bugs strike');
    expect(game.play(strike('BioGiant', 'Trooper 3'), 9).asked).toBe('men strike');
    expect(game.hps('Trooper 1', 'Trooper 2', 'Trooper 3')).toEqual([5, 0, 0]);
    game.finishTurn();
    expect(game.until('strike').play(strike('BioGiant', 'Trooper 1'), 1).asked).toBe('bugs strike');
  });

  it('kills before its victim can strike back', () => {
    expect(surrounded().play(strike('BioGiant', 'Trooper 1'), 5).finishTurn()).toEqual(['bugs strike']);
  });

  it('shrugs off a plain blade', () => {
    const game = surrounded().until('strike', MEN).play(strike('Trooper 1', 'BioGiant'), 10);
    expect(game.hp('BioGiant')).toBe(10);
  });
});
