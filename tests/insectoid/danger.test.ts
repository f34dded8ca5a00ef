import { describe, expect, it } from 'vitest';
import type { Placing } from '../../src/engine/prompt';
import { insectoid } from '../../src/rulesets/insectoid/game';
import {
  acolyte,
  biogiant,
  buggy,
  BUGS,
  building,
  cast,
  deploy,
  drone,
  flyer,
  HIDDEN_MANDROID,
  mandroid,
  MEN,
  pass,
  pointAt,
  rubble,
  skirmish,
  tripod,
  trooper,
  type Inches,
  type Plan,
  type Skirmish,
} from '../support';

function dangerIn(game: Skirmish, to: Inches) {
  const option = game.prompt.actors[0]!.options[0] as Placing;
  const lead = option.tokens[0]!;
  const shift = { x: pointAt(to).x - lead.x, y: pointAt(to).y - lead.y };
  return option.draft(option.tokens.map(({ id, x, y }) => ({ token: id, x: x + shift.x, y: y + shift.y })))
    .danger!;
}

/** The Men have ended their movement, and the Bugs move. */
const afterMen = (plan: Plan) => skirmish({ ...plan, first: MEN }).play(pass);

describe('the danger of a move', () => {
  const duel = { bugs: [drone(10, 10)], men: [trooper(10, 25, 'blaster')] };

  it('counts those who have moved where they stand', () => {
    // 12" between bases at y = 12; 6 faces in 10 hit for 3.
    expect(dangerIn(afterMen(duel), [10, 12])).toEqual({
      lines: ['As they stand, 1 can shoot, for about 1.8 of your 4 HP.'],
      threats: [{ token: 1, at: pointAt([10, 12]), supposed: false, cover: false }],
      areas: [],
    });
    expect(dangerIn(afterMen(duel), [10, 11.9]).lines).toEqual(['As they stand, no enemy can attack it.']);
  });

  it('supposes a walk, but no run, by those who have not', () => {
    // A walk of 5" and a range of 12" reach y = 7.
    expect(dangerIn(skirmish(duel), [10, 7])).toMatchObject({
      lines: ['If they move, 1 could shoot: about 1.8 of your 4 HP in all.'],
      threats: [{ supposed: true }],
    });
    expect(dangerIn(skirmish(duel), [10, 6.9]).threats).toEqual([]);
  });

  it('counts no more than there is to lose in each fall of the dice', () => {
    // Three shots of 3 at 60% on 4 HP: one hit 28.8%, more 64.8%. 0.288 × 3 + 0.648 × 4 = 3.456.
    const men = [[8, 10, 12].map((x) => trooper(x, 20, 'blaster'))];
    expect(dangerIn(afterMen({ ...duel, men }), [10, 12]).lines).toEqual([
      'As they stand, 3 can shoot, for about 3.5 of your 4 HP.',
    ]);
    // On a squad's 8 HP only three hits, 21.6%, waste a point: 5.4 − 0.216 = 5.184.
    expect(dangerIn(afterMen({ bugs: [[drone(10, 10), drone(12, 10)]], men }), [10, 12]).lines).toEqual([
      'As they stand, 3 can shoot, for about 5.2 of your 8 HP.',
    ]);
  });

  it('tells those that a move would add from those already counted', () => {
    // Two shots: 0.48 × 3 + 0.36 × 4 = 2.88.
    const men = [trooper(10, 24, 'blaster'), trooper(14, 27, 'blaster')];
    expect(dangerIn(skirmish({ ...duel, men }), [10, 12]).lines).toEqual([
      'As they stand, 1 can shoot, for about 1.8 of your 4 HP.',
      'If they move, 1 more could shoot: about 2.9 of your 4 HP in all.',
    ]);
  });

  it('counts cover', () => {
    // 4 faces in 10, for 3.
    expect(dangerIn(afterMen({ ...duel, terrain: [rubble(9, 12, 2, 2)] }), [10, 13]).lines).toEqual([
      'As they stand, 1 can shoot (you have cover), for about 1.2 of your 4 HP.',
    ]);
  });

  it('is none behind a building, unless the enemy can step round it', () => {
    const plan = {
      ...duel,
      men: [trooper(10, 20, 'blaster')],
      terrain: [building(9, 17, 2, 1, { height: 9 })],
    };
    expect(dangerIn(afterMen(plan), [10, 12]).threats).toEqual([]);
    expect(dangerIn(skirmish(plan), [10, 12]).threats).toMatchObject([{ supposed: true }]);
  });

  it('counts a charge at a run', () => {
    // It runs 8". Any of three blows at 60% kills: 5 × (1 − 0.4³) = 4.68.
    const game = skirmish({ bugs: [biogiant(10, 10)], men: [trooper(10, 22)], first: MEN });
    expect(dangerIn(game, [10, 19]).lines).toEqual([
      'If they move, 1 could charge: about 4.7 of your 5 HP in all.',
    ]);
    expect(dangerIn(game, [10, 20]).threats).toEqual([]);
  });

  it('counts the dash and blast of a ManDroid that the move wakes', () => {
    // Both are within 3" of where it stops, and each loses 4.
    const game = skirmish({
      bugs: [mandroid(10, 10)],
      men: [[trooper(10, 20), trooper(12, 20)]],
      first: MEN,
    });
    expect(dangerIn(game, [10, 17])).toMatchObject({
      lines: ['If they move, 1 could detonate: about 8.0 of your 10 HP in all.'],
      areas: [{ role: 'threat', shape: { radius: 350 } }],
    });
  });

  it('counts a power', () => {
    const game = skirmish({ bugs: [acolyte(10, 10, 'black-flagg')], men: [trooper(10, 30)] }).play(pass);
    expect(dangerIn(game, [10, 29]).lines).toEqual([
      'As they stand, 1 can cast Black Flagg, for about 2.0 of your 5 HP.',
    ]);
    expect(dangerIn(game, [10, 29.1]).threats).toEqual([]);
  });

  it('counts what a burst would roll over to', () => {
    // Half the time 6 damage kills one Drone and takes 2 from the next.
    const plan = { bugs: [[drone(10, 10), drone(12, 10)]], men: [trooper(10, 18, 'grenade')] };
    expect(dangerIn(afterMen(plan), [10, 12]).lines).toEqual([
      'As they stand, 1 can shoot, for about 3.0 of your 8 HP.',
    ]);
  });

  it('counts an enemy that cannot move now, but recovers before the fire phase', () => {
    const power = 'ddt-short-term-memory-loss';
    const game = skirmish({ bugs: [acolyte(10, 10, power)], men: [trooper(10, 25, 'blaster')] })
      .until('cast')
      .play(cast('Acolyte', power, 'Trooper'))
      .toTurn(2);
    expect(game.badges('Trooper')).toContain('forgetful');
    expect(dangerIn(game, [10, 12]).lines).toEqual([
      'As they stand, 1 can shoot, for about 1.8 of your 5 HP.',
    ]);
  });

  it('counts no power that the rules would refuse', () => {
    const power = 'ddt-short-term-memory-loss';
    const game = skirmish({ bugs: [acolyte(10, 10, power)], men: [[trooper(10, 25), trooper(12, 25)]] });
    game
      .until('cast')
      .play(cast('Acolyte', power, 'Trooper 1'))
      .toTurn(2)
      .play(pass);
    // Nobody loses two turns running, so only the farther man is open to it.
    expect(dangerIn(game, [11.5, 26.5]).threats.map(({ at }) => at)).toEqual([pointAt([11.5, 26.5])]);
  });

  it('counts a grab by an emplacement that has yet to act', () => {
    // 6 faces in 10, for 4.
    const game = skirmish({ bugs: [tripod(10, 10, 'power-pincers')], men: [trooper(10, 14)], first: MEN });
    expect(dangerIn(game, [10, 11.4]).lines).toEqual([
      'As they stand, 1 can grab, for about 2.4 of your 5 HP.',
    ]);
  });

  it('names the powers that could yet bring an enemy within reach', () => {
    const game = skirmish({ bugs: [acolyte(10, 10, 'warp')], men: [trooper(10, 40)], first: MEN });
    expect(dangerIn(game, [10, 41]).lines).toEqual([
      'As they stand, no enemy can attack it, nor after a likely move, Warp aside.',
    ]);
  });

  it('counts a ram, less the chance of leaping clear', () => {
    // 12" at speed would kill, and a trooper with 5 HP leaps on 5 faces in 10.
    const game = skirmish({ bugs: [buggy(10, 10)], men: [trooper(10, 25)], first: MEN });
    expect(dangerIn(game, [10, 22]).lines).toEqual([
      'If they move, 1 could ram: about 2.5 of your 5 HP in all.',
    ]);
    expect(dangerIn(game, [10, 24]).threats).toEqual([]);
  });

  it('counts a bomb on all that it would catch', () => {
    // Half the time it hits, and kills both.
    const men = [[trooper(10, 25), trooper(12.2, 25)]];
    const game = skirmish({ bugs: [flyer(10, 5, 'bomb')], men, first: MEN });
    expect(dangerIn(game, [10, 22]).lines).toEqual([
      'If they move, 1 could bomb: about 5.0 of your 10 HP in all.',
    ]);
  });
});

describe('inspecting a model', () => {
  const game = skirmish({
    bugs: [drone(10, 10, 'pulse-gun'), biogiant(40, 10)],
    men: [trooper(10, 20), trooper(16, 10), trooper(10, 1), trooper(30, 30)],
    terrain: [rubble(9, 19, 2, 2), building(7, 4, 6, 2, { height: 9 })],
  });
  const inspect = (name: string) => insectoid.inspect(game.view(MEN), game.id(name))!;

  it('gives its reach from the edge of its base', () => {
    expect(inspect('Drone').reaches.map(({ label, radius }) => [label, radius])).toEqual([
      ['Move 5"', 550],
      ['Run 10"', 1050],
      ['Guns 12"', 1250],
      ['Move and fire 17"', 1750],
    ]);
  });

  it('says whom it sees, nearest first', () => {
    expect(inspect('Drone').sights.map(({ sight }) => sight)).toEqual(['clear', 'unseen', 'cover', 'clear']);
  });

  it('gives exact odds outside the fire phase, or why there are none', () => {
    // 4 faces in 10 hit; 2 beam rolls in 6 kill; the mean of 1, 2, 3, 4, 5, 5 is 10/3.
    const [, , covered, far] = inspect('Drone').sights.map(({ target }) => inspect('Drone').against(target));
    expect(covered).toMatchObject({
      headline: 'Kills 13%; expect 1.3 of its 5 HP',
      lines: ['1 × Pulse Gun: 7+ to hit (5, cover −2), 40%; 1d6 beams of 1'],
    });
    expect(far!.refusal!.reason).toContain('reaches 12"');
  });

  it('supposes contact for blows', () => {
    const giant = inspect('BioGiant');
    expect(giant.against(giant.sights[0]!.target).headline).toBe(
      'Once in contact: Kills 94%; expect 4.7 of its 5 HP',
    );
  });
});

it('shows the same wherever a hidden enemy ManDroid lies', () => {
  const previewsWith = (at: Inches) => {
    const game = skirmish({
      bugs: [drone(10, 10, 'pulse-gun'), HIDDEN_MANDROID],
      men: [trooper(10, 26, 'grenade', 'blaster')],
      first: MEN,
    }).play(deploy({ ManDroid: at }));
    const inspect = (name: string, side: 0 | 1 = MEN) => insectoid.inspect(game.view(side), game.id(name));
    expect(inspect('ManDroid')).toBeNull();
    expect(inspect('ManDroid', BUGS)!.reaches.map(({ label }) => label)).toContain('Wakes at 7"');
    const inspections = ['Drone', 'Trooper'].map((name) => {
      const { against, ...rest } = inspect(name)!;
      return [rest, rest.sights.map(({ target }) => against(target))];
    });
    return [dangerIn(game, [10, 16]), dangerIn(game, [10, 30]), inspections];
  };
  const [near, far] = [previewsWith([11, 12]), previewsWith([44, 4])];
  expect(near).toEqual(far);
  expect(far[1]).toMatchObject({ lines: [expect.stringContaining('hidden ManDroids aside') as string] });
});
