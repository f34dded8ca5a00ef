import { describe, expect, it } from 'vitest';
import {
  acolyte,
  biogiant,
  buggy,
  building,
  cast,
  casting,
  flyer,
  MEN,
  ram,
  shoot,
  squaddroid,
  tripod,
  trooper,
  wall,
  type Force,
  type Plan,
  type Skirmish,
} from '../../support';

const wave = (men: Force, face = 4, { bugs = [], ...more }: Partial<Plan> = {}) =>
  casting({ bugs: [acolyte(10, 10, 'biomechanical-wave'), ...bugs], men, ...more }).play(
    cast('Acolyte', 'biomechanical-wave', [30, 10]),
    face,
  );

const disabled = (game: Skirmish) =>
  game.scene.tokens.filter(({ badges }) => badges.includes('disabled')).map(({ name }) => name);

describe('BioMechanical Wave', () => {
  it('takes one roll of 4+ for all the machinery on its line, of either side, and spares the living', () => {
    const men = [trooper(12, 10), buggy(14, 10), tripod(21, 10)];
    const bugs = [squaddroid(16, 10), biogiant(18, 10)];
    expect(disabled(wave(men, 4, { bugs }))).toEqual(['SquadDroid', 'BioGiant', 'Buggy', 'Tripod']);
    expect(disabled(wave(men, 3, { bugs }))).toEqual([]);
  });

  it('reaches 12", and only the bases that the line touches', () => {
    expect(disabled(wave([buggy(23.5, 10)]))).toEqual(['Buggy']);
    expect(disabled(wave([buggy(23.51, 10)]))).toEqual([]);
    expect(disabled(wave([buggy(15, 11), tripod(19, 10.76)]))).toEqual(['Buggy']);
  });

  it('is stopped by a building, and not by a wall', () => {
    expect(disabled(wave([buggy(20, 10)], 4, { terrain: [building(14, 8, 2, 4)] }))).toEqual([]);
    expect(disabled(wave([buggy(20, 10)], 4, { terrain: [wall(14, 8, 1, 4)] }))).toEqual(['Buggy']);
  });

  it('costs this turn’s attacks and next turn’s move', () => {
    const game = wave([buggy(15, 10, 'laser-cannon')]);
    expect(game.refusal(shoot('Buggy', 'Acolyte'))).toBe('Buggy is out of action this turn.');
    expect(
      game
        .toTurn(2)
        .until('move', MEN)
        .refusal(ram('Buggy', [20, 10])),
    ).toMatch(/cannot move/);
    expect(game.until('fire').refusal(shoot('Buggy', 'Acolyte'))).toBeNull();
  });

  it('lasts under the other ruling', () => {
    expect(disabled(wave([buggy(15, 10)], 4, { rulings: { 'wave-permanent': true } }).toTurn(4))).toEqual([
      'Buggy',
    ]);
  });

  it('sets a flyer down unharmed for the turn, clear of whoever was under it', () => {
    const game = wave([flyer(15, 10), trooper(15, 10)]);
    expect([game.badges('Flyer'), game.hps('Flyer', 'Trooper')]).toEqual([['disabled'], [12, 5]]);
    expect(game.where('Flyer')).not.toEqual(game.where('Trooper'));
    expect(game.toTurn(2).until('cast').badges('Flyer')).toEqual(['flying']);
  });
});
