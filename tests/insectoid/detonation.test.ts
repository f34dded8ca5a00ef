import { describe, expect, it } from 'vitest';
import {
  biogiant,
  building,
  BUGS,
  dash,
  detonate,
  drone,
  hold,
  mandroid,
  MEN,
  monarch,
  move,
  officer,
  pass,
  rock,
  rubble,
  shoot,
  skirmish,
  strike,
  trooper,
  wall,
  warrior,
  type Plan,
} from '../support';

/** Each side has a model out of harm's way, so that the battle goes on. */
const field = ({ bugs, men, ...more }: Plan) =>
  skirmish({ bugs: [...bugs, monarch(2, 2)], men: [...men, officer(46, 46)], ...more });

/** So that a woken ManDroid owes no dash, and stays where the test put it. */
const ROOTED = { units: { mandroid: { move: 0 } } };

describe('a ManDroid’s blast', () => {
  it('does 4 at 3", nothing at 3.01", and 2 to a BioGiant', () => {
    const game = field({
      bugs: [mandroid(20, 20), biogiant(20, 24.5)],
      men: [trooper(24, 20), trooper(15.99, 20)],
    });
    game.play(detonate('ManDroid'));
    expect(game.hps('Trooper 1', 'Trooper 2', 'BioGiant', 'ManDroid')).toEqual([1, 5, 8, 0]);
    expect(game.told).toEqual([
      'ManDroid detonates!',
      'ManDroid is destroyed.',
      'BioGiant loses 2 HP to the blast (armour stops 2) and has 8 left.',
      'Trooper 1 loses 4 HP to the blast and has 1 left.',
    ]);
  });

  it('is no burst: everyone takes it in full, friend or foe, in cover or behind rock', () => {
    const game = field({
      bugs: [mandroid(20, 20), warrior(20, 22)],
      men: [trooper(23, 20), trooper(18, 20), trooper(20, 18, 'body-armor')],
      terrain: [rock(21, 19, 1, 2), rubble(17, 19, 2, 2)],
    });
    expect(game.play(detonate('ManDroid')).hps('Warrior', 'Trooper 1', 'Trooper 2', 'Trooper 3')).toEqual([
      2, 1, 1, 2,
    ]);
  });

  it('damages buildings and walls within 3"', () => {
    const terrain = [building(23.5, 18, 2, 4), wall(15.49, 18, 1, 4)];
    const game = field({ bugs: [mandroid(20, 20)], men: [trooper(20, 26)], terrain });
    expect(game.play(detonate('ManDroid')).hps('Building', 'Wall')).toEqual([36, 20]);
  });

  it('runs down a chain, each ManDroid going off once', () => {
    const game = field({ bugs: [10, 13.5, 17].map((x) => mandroid(x, 20)), men: [trooper(11.75, 20)] });
    game.play(detonate('ManDroid 1'));
    expect(game.detonated).toEqual(['ManDroid 1', 'ManDroid 2', 'ManDroid 3']);
    expect(game.told.filter((line) => line.startsWith('Trooper'))).toEqual([
      'Trooper loses 4 HP to the blast and has 1 left.',
      'Trooper loses 1 HP to the blast.',
      'Trooper is destroyed.',
    ]);
  });

  it('sets off those it destroys together in the order of the army list, before any they destroy', () => {
    const game = field({ bugs: [10, 13, 19, 16].map((x) => mandroid(x, 20)), men: [trooper(16, 26)] });
    expect(game.play(detonate('ManDroid 4')).detonated).toEqual([4, 2, 3, 1].map((n) => `ManDroid ${n}`));
  });

  it('decides the battle only when the chain has run out', () => {
    const game = skirmish({
      bugs: [mandroid(10, 20), mandroid(13.5, 20), drone(17, 20)],
      men: [trooper(8, 20)],
      catalogue: { units: { trooper: { hp: 4 } } },
    });
    expect(game.play(detonate('ManDroid 1')).outcome).toMatchObject({ winner: null, survivors: [0, 0] });
  });
});

describe('choosing to detonate', () => {
  it('is open only to a woken ManDroid, and only to its owner', () => {
    const game = field({ bugs: [mandroid(20, 20), mandroid(40, 5)], men: [trooper(26, 20)] });
    expect(game.refusal(detonate('ManDroid 2'))).toBe('ManDroid 2 cannot detonate until it wakes.');
    expect(game.refusal(detonate('Monarch'))).toBe('Monarch is not a ManDroid.');
    expect(game.play(hold('Monarch')).refusal(detonate('ManDroid 1'))).toBe('That is not yours to command.');
  });

  it('is never open in deployment', () => {
    const game = field({ bugs: [mandroid(20, 20), { unit: 'drone' }], men: [trooper(22, 20)] });
    expect(game.refusal(detonate('ManDroid'))).toBe('That cannot be done now: it is time to deploy.');
  });

  it('is offered at the end of the dash, and costs the enemy no activation', () => {
    const game = field({ bugs: [mandroid(20, 20)], men: [trooper(28, 20)] }).play(
      dash('ManDroid', 'Trooper'),
    );
    expect(game.asked).toBe('bugs detonate');
    expect(game.play(detonate('ManDroid')).asked).toBe('men move');
    expect(game.hp('Trooper')).toBe(1);
  });

  it('is offered after an enemy walks into reach', () => {
    const game = field({ bugs: [mandroid(20, 20)], men: [trooper(29, 20)], first: MEN });
    expect(game.play(move('Trooper', [24, 20])).asked).toBe('bugs detonate');
    expect(game.play(pass).asked).toBe('bugs move');
  });

  const standoff = () =>
    field({
      bugs: [mandroid(20, 20), drone(30, 20, 'blaster')],
      men: [[trooper(23, 20, 'blaster'), trooper(23, 22, 'blaster')], trooper(31, 20, 'blade')],
      catalogue: ROOTED,
      first: MEN,
    });

  it('is offered between units in the fire phase, but not in the middle of a volley', () => {
    const game = standoff().until('fire').play(shoot('Trooper 1', 'Drone'), 1);
    expect(game.asked).toBe('men fire');
    expect(game.play(shoot('Trooper 2', 'Drone'), 1).asked).toBe('bugs detonate');
    expect(game.play(detonate('ManDroid')).hp('Trooper 1')).toBe(1);
  });

  it('is offered in close combat, after the turn’s last blow', () => {
    const game = standoff().until('strike').play(strike('Trooper 3', 'Drone'), 1);
    expect([game.asked, game.scene.phase, game.scene.turn]).toEqual(['bugs detonate', 'Close combat', 1]);
  });

  it('waits for its owner’s own volley to finish', () => {
    const bugs = [mandroid(20, 20), [drone(30, 20, 'blaster'), drone(30, 22, 'blaster')]];
    const game = field({ bugs, men: [trooper(23, 20)], catalogue: ROOTED });
    game.until('fire', BUGS).play(shoot('Drone 1', 'Trooper'), 1);
    expect(game.refusal(detonate('ManDroid'))).toBe('Drone squad must finish first.');
  });
});

describe('a ManDroid at 0 HP', () => {
  it('goes off though it never woke, and overkill makes the blast no bigger', () => {
    const game = field({ bugs: [mandroid(20, 20), warrior(24, 20)], men: [trooper(20, 35, 'heavy-laser')] });
    expect(game.until('fire').play(shoot('Trooper', 'ManDroid'), 6, 6).hp('Warrior')).toBe(2);
  });

  it('goes off in mid-volley, and shooters it kills lose their shots', () => {
    const game = field({
      bugs: [mandroid(20, 20), drone(30, 20)],
      men: [[trooper(22, 20, 'blaster'), trooper(23, 20, 'blaster'), trooper(25, 20, 'blaster')]],
      catalogue: { units: { ...ROOTED.units, trooper: { hp: 4 } } },
    });
    game.until('fire').play(shoot('Trooper 1', 'ManDroid'), 6, 5);
    expect(game.hps('Trooper 1', 'Trooper 2', 'Trooper 3')).toEqual([0, 0, 4]);
    expect(game.refusal(shoot('Trooper 2', 'Drone'))).not.toBeNull();
    expect(game.refusal(shoot('Trooper 3', 'Drone'))).toBeNull();
  });

  it('goes off at a BioGiant’s first blow; the giant takes 2 and fights on', () => {
    const game = field({
      bugs: [biogiant(20, 20)],
      men: [mandroid(21.5, 20), trooper(18.5, 20)],
      catalogue: ROOTED,
    });
    game.until('strike').play(strike('BioGiant', 'ManDroid'), 5);
    expect(game.hps('BioGiant', 'Trooper')).toEqual([8, 1]);
    expect(game.play(strike('BioGiant', 'Trooper'), 5).hp('Trooper')).toBe(0);
  });
});
