import { describe, expect, it } from 'vitest';
import { gap } from '../../src/core/geometry';
import {
  cast,
  casting,
  drone,
  hold,
  MEN,
  move,
  officer,
  pass,
  psykik,
  shoot,
  skirmish,
  squaddroid,
  strike,
  trooper,
  watched,
  type ModelEntry,
  type Skirmish,
} from '../support';

const squad = (...members: ModelEntry[]) =>
  watched({ bugs: [members], men: [], catalogue: { units: { drone: { hp: 1 } } } });

const apart = (game: Skirmish) => gap(game.token('Drone'), game.token('SquadDroid')) / 100;

describe('a SquadDroid', () => {
  it('has 6 HP, Body Armor and +1 Strength', () => {
    const game = skirmish({
      bugs: [squaddroid(10, 10, 'blade')],
      men: [trooper(11, 10), officer(10, 20, 'blaster')],
    });
    game.until('fire').play(shoot('Officer', 'SquadDroid'), 5).play(strike('SquadDroid', 'Trooper'), 5);
    expect(game.hps('SquadDroid', 'Trooper')).toEqual([6 - (3 - 1), 5 - (2 + 1)]);
  });

  it('must end within 2" of a squadmate that is not another SquadDroid', () => {
    const game = squad(drone(10, 10), squaddroid(11, 10), squaddroid(12, 10));
    expect(game.refusal(move('SquadDroid 2', [13, 10]))).toBeNull();
    expect(game.refusal(move('SquadDroid 2', [13.01, 10]))).toBe(
      'SquadDroid 2 must end within 2" of a squadmate.',
    );
  });

  it('cannot be left behind', () => {
    expect(squad(drone(10, 10), squaddroid(11, 10)).refusal(move('Drone', [7, 10]))).toMatch(
      /must stay together/,
    );
  });

  it('walks back by itself when parted, as near as its 7" allow', () => {
    expect(apart(squad(drone(10, 10), squaddroid(18, 10)).play(hold('Drone')))).toBeLessThanOrEqual(2);
    expect(squad(drone(10, 10), squaddroid(30, 10)).play(pass).where('SquadDroid')).toEqual([23, 10, 0]);
  });

  it('may not walk off elsewhere while parted', () => {
    expect(squad(drone(10, 10), squaddroid(30, 10)).refusal(move('SquadDroid', [32, 10]))).toMatch(
      /must end within 2"/,
    );
  });

  it('is free once its squad is dead', () => {
    const game = squad(drone(10, 10), squaddroid(11, 10)).until('fire').play(shoot('Sentry', 'Drone'), 5);
    expect(game.play(move('SquadDroid', [18, 10])).badges('SquadDroid')).toEqual([]);
  });

  it('is free while stolen, and walks back once released', () => {
    const game = casting({
      bugs: [[drone(10, 10, 'laser-rifle'), squaddroid(11, 10)]],
      men: [psykik(12, 10, 'mind-control')],
      catalogue: { units: { psykik: { hp: 1 } } },
    });
    game
      .play(cast('Psykik', 'mind-control', 'SquadDroid'))
      .toTurn(2)
      .until('move', MEN)
      .play(move('SquadDroid', [11, 17]));
    game.until('fire').play(shoot('Drone', 'Psykik'), 6).toTurn(3).play(pass);
    expect(apart(game)).toBeLessThanOrEqual(2);
  });
});
