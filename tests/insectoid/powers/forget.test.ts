import { describe, expect, it } from 'vitest';
import {
  acolyte,
  buggy,
  BUGS,
  cast,
  casting,
  dash,
  detonate,
  die,
  drone,
  mandroid,
  MEN,
  move,
  psykik,
  rock,
  shoot,
  trooper,
  watched,
  type Inches,
  type Plan,
  type ScriptedRoll,
} from '../../support';

const ddt = (target: string) => cast('Acolyte', 'ddt-short-term-memory-loss', target);

const facing = (more: Partial<Plan> = {}) =>
  casting({
    bugs: [acolyte(10, 10, 'ddt-short-term-memory-loss')],
    men: [trooper(10, 20, 'blaster'), buggy(30, 10, 'laser-cannon')],
    ...more,
  });

describe('DDT Short Term Memory Loss', () => {
  it.each([
    ['Trooper', [11, 20]],
    ['Buggy', [31, 10]],
  ] as [string, Inches][])('takes one shot and one move from a %s, with no roll', (name, to) => {
    const game = facing().play(ddt(name));
    expect(game.refusal(shoot(name, 'Acolyte'))).toBe(`${name} is out of action this turn.`);
    expect(game.toTurn(2).until('move', MEN).refusal(move(name, to))).not.toBeNull();
    expect(game.until('fire').refusal(shoot(name, 'Acolyte'))).toBeNull();
  });

  it('needs sight', () => {
    expect(facing({ terrain: [rock(8, 14, 4, 1)] }).refusal(ddt('Trooper'))).toBe(
      'Acolyte cannot see Trooper.',
    );
  });

  it('cannot take one target two turns running, unless the limits are off', () => {
    const again = (more = {}) => facing(more).play(ddt('Trooper')).toTurn(2).until('cast');
    expect(again().refusal(ddt('Trooper'))).toMatch(/cannot lose two running/);
    expect(again().toTurn(3).until('cast').refusal(ddt('Trooper'))).toBeNull();
    expect(again({ rulings: { 'psychic-limits': false } }).refusal(ddt('Trooper'))).toBeNull();
  });
});

describe.each<[string, string | Inches, ScriptedRoll[]]>([
  ['ddt-short-term-memory-loss', 'ManDroid', []],
  ['biomechanical-wave', [10, 10], [4]],
  ['kinetic-push', [10, 10], [die(6, 5)]],
])('a woken ManDroid under %s', (power, aim, rolls) => {
  const stopped = () =>
    watched({
      bugs: [mandroid(10, 10), drone(40, 10)],
      men: [psykik(19, 10, power), trooper(10, 22, 'laser-rifle')],
      first: MEN,
    })
      .play(move('Psykik', [18, 10]))
      .play(dash('ManDroid', 'Psykik'))
      .until('cast')
      .play(cast('Psykik', power, aim), ...rolls);

  it('neither dashes nor chooses to detonate', () => {
    const game = stopped();
    expect(game.finishTurn()).not.toContain('bugs detonate');
    expect(game.until('move', BUGS).refusal(detonate('ManDroid'))).toBe(
      'ManDroid is out of action this turn.',
    );
    expect(game.refusal(dash('ManDroid', 'Psykik'))).not.toBeNull();
  });

  it('still explodes at 0 HP', () => {
    expect(stopped().play(shoot('Trooper', 'ManDroid'), 6, 6).detonated).toEqual(['ManDroid']);
  });
});
