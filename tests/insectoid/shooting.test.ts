import { describe, expect, it } from 'vitest';
import { biogiant, BUGS, die, drone, hold, MEN, monarch, shoot, skirmish, trooper } from '../support';

describe.each([
  { gun: 'pulse-pistol', range: 8, toHit: 5, beams: [die(3, 3)], damage: 3 },
  { gun: 'pulse-gun', range: 12, toHit: 5, beams: [die(6, 6)], damage: 6 },
  { gun: 'heavy-pulse-gun', range: 18, toHit: 6, beams: [die(4, 4)], damage: 8 },
  { gun: 'laser-pistol', range: 8, toHit: 5, beams: [], damage: 2 },
  { gun: 'blaster', range: 12, toHit: 5, beams: [], damage: 3 },
  { gun: 'laser-rifle', range: 18, toHit: 6, beams: [], damage: 3 },
  { gun: 'heavy-laser', range: 24, toHit: 6, beams: [], damage: 4 },
  { gun: 'grenade', range: 6, toHit: 6, beams: [], damage: 6 },
  { gun: 'rocket-launcher', range: 18, toHit: 7, beams: [], damage: 10 },
])('a $gun', ({ gun, range, toHit, beams, damage }) => {
  it(`reaches ${range}" between bases, hits on ${toHit} and does ${damage} at best`, () => {
    const game = skirmish({
      bugs: [[drone(5, 5, gun), drone(5, 7, gun)]],
      men: [trooper(6 + range, 5), trooper(6 + range, 7), trooper(5, 8.01 + range)],
      catalogue: { units: { trooper: { hp: 20 } } },
    }).until('fire');
    expect(game.refusal(shoot('Drone 2', 'Trooper 3'))).toMatch(`is ${range}.01" from Trooper 3; its `);
    game.play(shoot('Drone 1', 'Trooper 1'), toHit - 1).play(shoot('Drone 2', 'Trooper 2'), toHit, ...beams);
    expect(game.hps('Trooper 1', 'Trooper 2')).toEqual([20, 20 - damage]);
  });
});

describe('shooting', () => {
  const squad = (...gear: string[]) => [10, 12, 14].map((x) => trooper(x, 20, ...gear));
  const firefight = (more = {}) =>
    skirmish({
      bugs: [drone(10, 10, 'pulse-gun'), drone(11, 10)],
      men: [squad('blaster', 'laser-pistol'), trooper(16, 18, 'blaster')],
      first: MEN,
      ...more,
    }).until('fire');

  it('is resolved shot by shot, each shooter choosing his target, before the other side fires', () => {
    const game = firefight().play(shoot('Trooper 2', 'Drone 1'), 5).play(shoot('Trooper 1', 'Drone 2'), 10);
    expect(game.hps('Drone 1', 'Drone 2')).toEqual([1, 1]);
    expect(game.refusal(shoot('Trooper 4', 'Drone 1'))).toBe('Trooper squad must finish first.');
    expect(game.play(shoot('Trooper 3', 'Drone 1'), 1).asked).toBe('bugs fire');
  });

  it('allows a man one weapon a turn', () => {
    const game = firefight().play(shoot('Trooper 1', 'Drone 1'), 1);
    expect(game.refusal(shoot('Trooper 1', 'Drone 1', 1))).toBe('Trooper 1 has no attack left this turn.');
  });

  it('lets a squad hold the rest of its fire, for good', () => {
    const game = firefight()
      .play(shoot('Trooper 1', 'Drone 1'), 1)
      .play(hold('Trooper 2'))
      .play(hold('Drone 1'));
    expect(game.refusal(shoot('Trooper 2', 'Drone 1'))).toBe(
      'Trooper squad has already acted in this phase.',
    );
  });

  it('kills at once, so that the dead neither fire back nor can be fired at', () => {
    const game = firefight().play(shoot('Trooper 1', 'Drone 1'), 5).play(shoot('Trooper 2', 'Drone 1'), 7);
    expect(game.told).toEqual([
      'Trooper 2 fires at Drone 1 (Blaster) and rolls 7, needing 5+: a hit.',
      'Drone 1 loses 1 HP.',
      'Drone 1 is destroyed.',
    ]);
    expect(game.refusal(shoot('Trooper 3', 'Drone 1'))).toMatch(/Only a model in plain view/);
    expect(game.finishTurn()).not.toContain('bugs fire');
  });

  it('passes no spare damage to the model beside the target', () => {
    const game = firefight({
      bugs: [[drone(10, 10), drone(11, 10)]],
      catalogue: { gear: { blaster: { damage: 30 } } },
    });
    expect(game.play(shoot('Trooper 1', 'Drone 1'), 5).hps('Drone 1', 'Drone 2')).toEqual([0, 4]);
  });

  it('refuses a friend as target, a model with no gun and a gun it does not carry', () => {
    const game = firefight();
    expect(game.refusal(shoot('Trooper 1', 'Trooper 4'))).toBe('Trooper 4 is on your own side.');
    expect(game.refusal(shoot('Trooper 1', 'Drone 1', 2))).toBe('Trooper 1 has no such weapon.');
    expect(game.refusal(shoot('Trooper 1', 'Drone 1', 1))).toBe(
      'Trooper 1 is 9" from Drone 1; its Laser Pistol reaches 8".',
    );
    expect(game.until('fire', BUGS).refusal(shoot('Drone 2', 'Trooper 1'))).toBe('Drone 2 has no gun.');
  });

  it('measures to the edge of a wide base', () => {
    const game = firefight({ bugs: [biogiant(10, 6.5), biogiant(14, 6.49)] });
    expect(game.refusal(shoot('Trooper 1', 'BioGiant 1'))).toBeNull();
    expect(game.refusal(shoot('Trooper 3', 'BioGiant 2'))).toMatch(/is 12.01" from/);
  });

  it('may be at an enemy in contact with a friend, whom a miss never hits', () => {
    const game = firefight({
      bugs: [drone(10, 15, 'blade')],
      men: [trooper(10, 20, 'blaster'), trooper(10, 16)],
    });
    expect(game.play(shoot('Trooper 1', 'Drone'), 1).hps('Drone', 'Trooper 2')).toEqual([4, 5]);
  });

  it('gains nothing from Strength or Leadership', () => {
    const game = firefight({
      bugs: [[monarch(10, 10, 'blaster'), monarch(12, 10, 'blaster')]],
      men: [squad()],
    });
    game.play(shoot('Monarch 1', 'Trooper 1'), 4).play(shoot('Monarch 2', 'Trooper 1'), 5);
    expect(game.hp('Trooper 1')).toBe(2);
  });

  it('has no face that always hits or always misses', () => {
    const fire = (toHit: number, face: number) =>
      firefight({ catalogue: { gear: { blaster: { toHit } } } })
        .play(shoot('Trooper 1', 'Drone 1'), face)
        .hp('Drone 1');
    expect([fire(1, 1), fire(11, 10)]).toEqual([1, 4]);
  });
});

describe('a targeter', () => {
  const aimed = (gun: string) =>
    skirmish({ bugs: [drone(10, 10, gun, 'targeter')], men: [trooper(10, 15)] }).until('fire');

  it('adds 1 to the roll to hit', () => {
    expect(aimed('blaster').play(shoot('Drone', 'Trooper'), 3).hp('Trooper')).toBe(5);
    expect(aimed('blaster').play(shoot('Drone', 'Trooper'), 4).told).toEqual([
      'Drone fires at Trooper (Blaster) and rolls 4, needing 4+ (5, targeting +1): a hit.',
      'Trooper loses 3 HP and has 2 left.',
    ]);
  });

  it.each(['pulse-pistol', 'pulse-gun'])('does nothing for a %s', (gun) => {
    expect(aimed(gun).play(shoot('Drone', 'Trooper'), 4).hp('Trooper')).toBe(5);
  });
});
