import { describe, expect, it } from 'vitest';
import {
  biogiant,
  cast,
  drone,
  leap,
  psykik,
  ram,
  rock,
  shoot,
  strike,
  trooper,
  truck,
  watched,
  type ModelEntry,
  type Plan,
} from '../../support';

const inWay = (man: ModelEntry, more: Partial<Plan> = {}) =>
  watched({ bugs: [truck(10, 10)], men: [man], ...more }).play(ram('Truck', [22, 10]));

describe('leaping clear', () => {
  it('needs a man’s present HP or less', () => {
    expect(inWay(trooper(16, 10)).play(leap('Trooper'), 5).hps('Trooper', 'Truck')).toEqual([5, 35]);
    expect(inWay(trooper(16, 10)).play(leap('Trooper'), 6).hps('Trooper', 'Truck')).toEqual([0, 29]);
  });

  it('is harder for the wounded', () => {
    const game = watched({ bugs: [truck(10, 10), drone(16, 20, 'blaster')], men: [trooper(16, 10)] });
    game
      .until('fire')
      .play(shoot('Drone', 'Trooper'), 5)
      .toTurn(2)
      .play(ram('Truck', [22, 10]));
    expect(game.play(leap('Trooper'), 3).hp('Trooper')).toBe(0);
  });

  it('puts him on the nearest clear spot beside the path', () => {
    expect(inWay(trooper(16, 10.5)).play(leap('Trooper'), 1).where('Trooper')).toEqual([16, 12, 0]);
  });

  it('costs his shot this turn, and not his cast', () => {
    const game = inWay({ ...psykik(16, 10, 'steel-muscle'), gear: ['blaster'] }).play(leap('Psykik'), 1);
    game.until('cast').play(cast('Psykik', 'steel-muscle'));
    expect(game.refusal(shoot('Psykik', 'Truck'))).toBe('Psykik has no attack left this turn.');
    expect(game.toTurn(2).until('fire').refusal(shoot('Psykik', 'Truck'))).toBeNull();
  });

  it('always works for a BioGiant, which is left two attacks of its three', () => {
    const game = inWay(biogiant(22, 11)).play(leap('BioGiant'), 10).until('strike');
    const blow = strike('BioGiant', 'Truck');
    expect(game.play(blow, 1).play(blow, 1).scene.turn).toBe(2);
  });

  it('costs no attack if it fails', () => {
    const game = inWay(trooper(16, 10, 'blaster'), { catalogue: { units: { trooper: { armor: 24 } } } });
    expect(game.play(leap('Trooper'), 6).until('fire').refusal(shoot('Trooper', 'Truck'))).toBeNull();
  });

  it('cannot be tried with no room to the side', () => {
    expect(
      inWay(trooper(16, 10), { terrain: [rock(8, 7.5, 18, 1), rock(8, 11.5, 18, 1)] }).hp('Trooper'),
    ).toBe(0);
  });
});
