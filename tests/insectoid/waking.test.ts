import { describe, expect, it } from 'vitest';
import { gap } from '../../src/core/geometry';
import {
  biogiant,
  building,
  BUGS,
  dash,
  drone,
  hold,
  mandroid,
  march,
  MEN,
  move,
  officer,
  pass,
  rock,
  shoot,
  skirmish,
  trooper,
} from '../support';

const MUST_DASH = 'ManDroid is awake, and must dash at the unit that woke it.';

const facing = (x: number, more = {}) =>
  skirmish({ bugs: [mandroid(10, 10)], men: [trooper(x, 10)], ...more });

describe('a ManDroid', () => {
  it('wakes at 7" and not at 7.01"', () => {
    expect(facing(18).token('ManDroid').badges).toEqual(['awake']);
    expect(facing(18.01).token('ManDroid').badges).toEqual([]);
  });

  it('needs no sight to wake', () => {
    expect(facing(18, { terrain: [building(13, 5, 2, 10)] }).token('ManDroid').badges).toEqual(['awake']);
  });

  it('is not woken by friends', () => {
    expect(facing(40, { bugs: [mandroid(10, 10), drone(11, 10)] }).token('ManDroid').badges).toEqual([]);
  });

  it('stays awake when the enemy leaves', () => {
    expect(
      facing(18, { first: MEN })
        .play(move('Trooper', [28, 10]))
        .token('ManDroid').badges,
    ).toEqual(['awake']);
  });

  it('moves with its squad until it wakes, then is a unit of its own with no second move that turn', () => {
    const game = facing(22, { bugs: [[mandroid(10, 10), drone(10, 12)]] });
    game.play(march({ ManDroid: [[14, 10]], Drone: [[14, 12]] }));
    expect(game.token('ManDroid').group).not.toBe(game.token('Drone').group);
    expect(game.finishTurn()).toEqual(['men move']);
    expect(game.refusal(hold('ManDroid'))).toBe(MUST_DASH);
  });

  it('leaves its squad to dash when woken before the squad has moved', () => {
    const game = facing(22, { bugs: [[mandroid(10, 10), drone(10, 12)]], first: MEN });
    game.play(move('Trooper', [18, 10])).play(move('Drone', [5, 12]));
    expect(game.refusal(dash('ManDroid', 'Trooper'))).toBeNull();
  });
});

describe('the dash', () => {
  it('is compulsory', () => {
    const game = facing(18);
    for (const order of [hold('ManDroid'), pass, move('ManDroid', [9, 10])])
      expect(game.refusal(order)).toBe(MUST_DASH);
  });

  it('is still owed after the rest of the side has passed', () => {
    const game = facing(18, { bugs: [mandroid(10, 10), drone(2, 2)] })
      .play(pass)
      .play(pass);
    expect(game.refusal(pass)).toBe(MUST_DASH);
  });

  it('is closed to a ManDroid that has not woken', () => {
    expect(facing(19).refusal(dash('ManDroid', 'Trooper'))).toMatch(/is not a woken ManDroid/);
  });

  it('reaches contact from the edge of waking range', () => {
    const game = facing(18).play(dash('ManDroid', 'Trooper'));
    expect(gap(game.token('ManDroid'), game.token('Trooper'))).toBeLessThanOrEqual(25);
  });

  it('goes 7" and no more after an enemy who has fled', () => {
    const game = facing(18, { first: MEN })
      .play(move('Trooper', [28, 10]))
      .play(dash('ManDroid', 'Trooper'));
    expect(game.where('ManDroid')).toEqual([17, 10, 0]);
    expect(game.told).toEqual(['ManDroid dashes 7".']);
  });

  it('goes round rock', () => {
    const game = facing(15, { terrain: [rock(12, 9, 1, 2)] }).play(dash('ManDroid', 'Trooper'));
    expect(gap(game.token('ManDroid'), game.token('Trooper'))).toBeLessThanOrEqual(25);
  });

  it('is at any model of the unit that woke it, though another has come nearer', () => {
    const game = facing(0, { men: [[trooper(18, 10), trooper(20, 10)], officer(10, 20)], first: MEN });
    game.play(move('Officer', [10, 15]));
    expect(game.refusal(dash('ManDroid', 'Officer'))).toBe('ManDroid must dash at Trooper squad.');
    expect(game.refusal(dash('ManDroid', 'Trooper 2'))).toBeNull();
  });

  it('turns to the nearest unit, by base edges, once that one is gone', () => {
    const game = skirmish({
      bugs: [mandroid(10, 10), drone(30, 10, 'rocket-launcher')],
      men: [trooper(18, 10), officer(17, 20), biogiant(36, 10)],
      first: MEN,
    });
    game.play(move('Trooper', [26, 10])).play(dash('ManDroid', 'Trooper'));
    game.until('fire', BUGS).play(shoot('Drone', 'Trooper'), 7);
    // From (17, 10) the officer ends 16" away and the BioGiant 15.75", though its centre is the farther.
    game
      .play(move('Officer', [17, 27]))
      .play(hold('Drone'))
      .play(move('BioGiant', [34.25, 10]));
    expect(game.refusal(dash('ManDroid', 'Officer'))).toBe('ManDroid must dash at BioGiant.');
  });

  it('is at the nearer by base edges of two units that wake it together', () => {
    const game = facing(0, { men: [trooper(16, 10), biogiant(3.75, 10)] });
    expect(game.refusal(dash('ManDroid', 'Trooper'))).toBe('ManDroid must dash at BioGiant.');
  });
});
