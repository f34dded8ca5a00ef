import { describe, expect, it } from 'vitest';
import {
  acolyte,
  buggy,
  BUGS,
  cast,
  casting,
  dash,
  detonate,
  drone,
  mandroid,
  MEN,
  move,
  officer,
  pass,
  psykik,
  shoot,
  skirmish,
  trooper,
  warrior,
  watched,
  type Force,
  type Skirmish,
} from '../../support';

const take = (caster: string, target: string) => cast(caster, 'mind-control', target);

const FRAIL = { units: { acolyte: { hp: 1 } } };

const touching = (men: Force, bugs: Force = [drone(2, 2)]) =>
  casting({ bugs: [acolyte(10, 10, 'mind-control'), ...bugs], men, catalogue: FRAIL });

const sides = (game: Skirmish, ...names: string[]) => names.map((name) => game.token(name).side);

describe('Mind Control', () => {
  it('needs contact with an enemy foot model', () => {
    const game = touching([trooper(11, 10), officer(10, 11.26), buggy(8.5, 10)], [drone(10, 9)]);
    expect(game.refusal(take('Acolyte', 'Officer'))).toMatch(/contact needs/);
    expect(game.refusal(take('Acolyte', 'Buggy'))).toMatch(/is a vehicle/);
    expect(game.refusal(take('Acolyte', 'Drone'))).toBe('Drone is on your own side.');
  });

  it('makes it a unit of its own that fights for the caster, turn after turn', () => {
    const game = touching([[trooper(11, 10, 'blaster'), officer(13, 10)]]).play(take('Acolyte', 'Trooper'));
    expect(game.play(shoot('Trooper', 'Officer'), 5).hp('Officer')).toBe(3);
    expect(
      game
        .toTurn(3)
        .play(move('Trooper', [11, 15]))
        .token('Trooper').side,
    ).toBe(BUGS);
  });

  it('ends with the caster’s death, and the model rejoins its squad', () => {
    const game = touching([[trooper(11, 10), officer(13, 10)]])
      .play(take('Acolyte', 'Trooper'))
      .play(shoot('Sentry', 'Acolyte'), 5);
    expect(game.token('Trooper')).toMatchObject({ side: MEN, group: game.unitOf('Officer'), badges: [] });
  });

  it('gives no second shot to a model that changes sides', () => {
    const game = touching([trooper(11, 10, 'blaster'), officer(13, 10, 'laser-rifle')]).play(
      take('Acolyte', 'Trooper'),
    );
    game.play(shoot('Trooper', 'Officer'), 1).play(shoot('Sentry', 'Acolyte'), 5);
    expect(game.refusal(shoot('Trooper', 'Drone'))).toMatch(/has already acted/);
  });

  it('wins the battle when it takes the last enemy', () => {
    const game = skirmish({ bugs: [acolyte(10, 10, 'mind-control')], men: [trooper(11, 10)] }).until('cast');
    expect(game.play(take('Acolyte', 'Trooper')).outcome?.winner).toBe(BUGS);
  });

  describe('in a chain', () => {
    const chain = (...men: Force) =>
      casting({
        bugs: [acolyte(10, 10, 'mind-control'), drone(12, 10), warrior(2, 2)],
        men: [psykik(11, 10, 'mind-control'), ...men],
        first: MEN,
        catalogue: FRAIL,
      })
        .play(take(men.length > 0 ? 'Psykik 1' : 'Psykik', 'Drone'))
        .play(take('Acolyte', men.length > 0 ? 'Psykik 1' : 'Psykik'));

    it('takes a psychic with whoever he holds, and gives both back', () => {
      const game = chain();
      expect(sides(game, 'Psykik', 'Drone')).toEqual([BUGS, BUGS]);
      expect(sides(game.play(shoot('Sentry', 'Acolyte'), 5), 'Psykik', 'Drone')).toEqual([MEN, MEN]);
    });

    it('lets the newest control replace the older', () => {
      const game = chain(psykik(11, 11, 'mind-control')).play(take('Psykik 2', 'Psykik 1'));
      expect(sides(game, 'Acolyte', 'Psykik 1', 'Drone')).toEqual([BUGS, MEN, MEN]);
    });
  });

  describe('of a ManDroid', () => {
    const stolen = () =>
      watched({
        bugs: [mandroid(10, 10), warrior(10, 13), trooper(10, 25, 'laser-rifle')],
        men: [psykik(11, 10, 'mind-control')],
      })
        .play(dash('ManDroid', 'Psykik'))
        .until('cast')
        .play(take('Psykik', 'ManDroid'));

    it('lets only the controller set it off, and he is in the blast', () => {
      const game = stolen();
      expect(game.asked).toBe('men detonate');
      expect(game.play(detonate('ManDroid')).hps('Psykik', 'Warrior')).toEqual([1, 2]);
    });

    it('leaves Humans of the other side hesitating', () => {
      const game = stolen().play(pass).until('fire').play(shoot('Trooper', 'ManDroid'), 5);
      expect(game.detonated).toEqual([]);
    });
  });
});
