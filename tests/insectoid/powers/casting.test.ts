import { describe, expect, it } from 'vitest';
import { acolyte, cast, casting, elder, MEN, move, psykik, shoot, trooper, watched } from '../../support';

const slap = (name: string) => cast(name, 'playful-slap', 'Trooper');

describe('a psychic', () => {
  it('casts after movement and before fire, the sides taking turns', () => {
    const game = casting({
      bugs: [acolyte(10, 10, 'steel-muscle'), elder(12, 10, 'steel-muscle')],
      men: [psykik(10, 20, 'steel-muscle')],
    });
    expect(game.play(cast('Acolyte', 'steel-muscle')).asked).toBe('men cast');
    expect(game.play(cast('Psykik', 'steel-muscle')).asked).toBe('bugs cast');
    expect(game.play(cast('Elder', 'steel-muscle')).asked).toBe('men fire');
  });

  it('casts once a turn, and only what he knows', () => {
    const game = casting({
      bugs: [[acolyte(10, 10, 'playful-slap'), elder(12, 10, 'warp')]],
      men: [trooper(10, 20)],
    });
    expect(game.refusal(slap('Elder'))).toBe('Elder does not know that power.');
    expect(game.play(slap('Acolyte')).refusal(slap('Acolyte'))).toBe('Acolyte has already cast this turn.');
    expect(game.toTurn(2).until('cast').play(slap('Acolyte')).hp('Trooper')).toBe(1);
  });

  it('may shoot as well', () => {
    const game = casting({
      bugs: [{ ...acolyte(10, 10, 'playful-slap'), gear: ['blaster'] }],
      men: [trooper(10, 20)],
    });
    expect(game.play(slap('Acolyte')).play(shoot('Acolyte', 'Trooper'), 5).hp('Trooper')).toBe(0);
  });

  it('cannot cast after running', () => {
    const game = watched({ bugs: [acolyte(10, 10, 'playful-slap')], men: [trooper(10, 20)] });
    expect(game.play(move('Acolyte', [14.01, 10])).finishTurn()).not.toContain('bugs cast');
  });
});

describe('a Ward Amulet', () => {
  const warded = (...powers: string[]) => ({ ...psykik(10, 20, ...powers), gear: ['ward-amulet'] });

  it('stops the first hostile power, and no other', () => {
    const game = casting({
      bugs: [acolyte(10, 10, 'playful-slap'), elder(12, 10, 'playful-slap')],
      men: [warded()],
    });
    expect(game.play(cast('Acolyte', 'playful-slap', 'Psykik')).hp('Psykik')).toBe(5);
    expect(game.play(cast('Elder', 'playful-slap', 'Psykik')).hp('Psykik')).toBe(3);
  });

  it('lets friendly powers through, and is not spent by them', () => {
    const game = casting({
      bugs: [acolyte(10, 10, 'ddt-short-term-memory-loss')],
      men: [warded('steel-muscle')],
      first: MEN,
    });
    game.play(cast('Psykik', 'steel-muscle')).play(cast('Acolyte', 'ddt-short-term-memory-loss', 'Psykik'));
    expect(game.badges('Psykik')).toEqual(['muscle']);
  });
});
