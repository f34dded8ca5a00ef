import { describe, expect, it } from 'vitest';
import {
  acolyte,
  buggy,
  BUGS,
  cast,
  detonate,
  drone,
  edit,
  flyer,
  grab,
  hold,
  mandroid,
  MEN,
  move,
  officer,
  psykik,
  ram,
  shoot,
  strike,
  tripod,
  trooper,
  truck,
  watched,
  type Force,
  type ModelEntry,
  type Skirmish,
} from '../../support';

const PINCERS = 'power-pincers';

/** The Buggy drives up to whoever stands at (16.5, 10), and is asked whether to grab. */
const closing = (men: Force, ...bugs: Force) =>
  watched({ bugs: [buggy(10, 10, PINCERS, 'beam-cannon'), ...bugs], men }).play(move('Buggy', [15, 10]));

const holding = (name = 'Officer', prey: ModelEntry = officer(16.5, 10, 'blaster'), ...bugs: Force) =>
  closing([prey], ...bugs).play(grab('Buggy', name), 5);

const isHeld = (game: Skirmish, name = 'Officer') => game.badges(name).includes('held');

describe('Power Pincers', () => {
  it('grab as the move ends, on 5+, for 4 at once', () => {
    expect([holding().hp('Officer'), isHeld(holding())]).toEqual([2, true]);
    const missed = closing([officer(16.5, 10)]).play(grab('Buggy', 'Officer'), 4);
    expect([missed.hp('Officer'), isHeld(missed)]).toEqual([6, false]);
    expect(missed.finishTurn()).not.toContain('bugs fire');
  });

  it('keep a crew of one from firing on the turn that they grab, and not while they only hold', () => {
    const game = holding();
    expect(game.until('fire').asked).toBe('men fire');
    game.toTurn(2, 5).play(hold('Buggy')).until('fire');
    expect([game.hp('Officer'), game.refusal(shoot('Buggy', 'Officer'))]).toEqual([2, null]);
  });

  it('lose their victim on a failed roll, and he may move', () => {
    expect(
      holding()
        .toTurn(2, 4)
        .until('move', MEN)
        .refusal(move('Officer', [20, 10])),
    ).toBeNull();
  });

  it('leave the victim able to shoot or strike the holder, and not to move', () => {
    expect(holding().refusal(move('Officer', [20, 10]))).not.toBeNull();
    expect(holding().until('fire').play(shoot('Officer', 'Buggy'), 5).hp('Buggy')).toBe(17);
    expect(
      holding('Officer', officer(16.5, 10, 'blade'))
        .until('strike')
        .play(strike('Officer', 'Buggy'), 5, 5)
        .hp('Buggy'),
    ).toBe(18);
  });

  it('make him a sure hit at point blank, and give him no leap', () => {
    expect(
      holding('Officer', officer(16.5, 10), drone(18, 10, 'blaster'))
        .until('fire')
        .play(shoot('Drone', 'Officer'))
        .hp('Officer'),
    ).toBe(0);
    const game = holding('Officer', officer(16.5, 10), truck(18, 2)).until('move', BUGS);
    expect(game.play(ram('Truck', [18, 13])).hp('Officer')).toBe(0);
  });

  it('let a ManDroid detonate', () => {
    const catalogue = { gear: { [PINCERS]: { damage: 1 } } };
    const game = watched({
      bugs: [mandroid(16.5, 10), drone(2, 40)],
      men: [buggy(10, 10, PINCERS)],
      first: MEN,
      catalogue,
    });
    game.play(move('Buggy', [15, 10])).play(grab('Buggy', 'ManDroid'), 5);
    expect(game.play(detonate('ManDroid')).hp('Buggy')).toBe(20 - 4);
  });

  it('let him Warp free', () => {
    const game = holding('Psykik', psykik(16.5, 10, 'warp')).until('cast');
    expect(isHeld(game.play(cast('Psykik', 'warp', [30, 30])), 'Psykik')).toBe(false);
  });

  it('let go when the holder moves off, with no dragging', () => {
    const game = holding()
      .toTurn(2, 5)
      .play(move('Buggy', [10, 10]));
    expect([game.where('Officer'), game.hp('Officer'), game.refusal(move('Officer', [20, 10]))]).toEqual([
      [16.5, 10, 0],
      2,
      null,
    ]);
  });

  it('let go when the holder is disabled or destroyed', () => {
    const waved = closing([officer(16.5, 10), psykik(15, 20, 'biomechanical-wave')]).play(
      grab('Buggy', 'Officer'),
      5,
    );
    expect(isHeld(waved.until('cast').play(cast('Psykik', 'biomechanical-wave', [15, 10]), 4))).toBe(false);
    const rammed = closing([officer(16.5, 10), truck(15, 24.5)]).play(grab('Buggy', 'Officer'), 5);
    rammed.play(edit('Buggy', { change: 'hp', hp: 12 }));
    expect(isHeld(rammed.play(ram('Truck', [15, 12.5])))).toBe(false);
  });

  it('hold one victim to a set, and are freed by his death', () => {
    const game = closing([officer(16.5, 10), trooper(15, 11.5)])
      .play(grab('Buggy', 'Officer'), 5)
      .toTurn(2, 5);
    expect(game.refusal(grab('Buggy', 'Trooper'))).toBe('Buggy has its pincers full.');
    game.until('fire').play(shoot('Buggy', 'Officer')).toTurn(3);
    expect(game.refusal(grab('Buggy', 'Trooper'))).toBeNull();
  });

  it('roll for each hold by itself, and vehicles may hold each other', () => {
    const game = closing([truck(17.5, 10, PINCERS)], tripod(19.75, 10, PINCERS));
    game.play(grab('Buggy', 'Truck'), 5).play(grab('Truck', 'Buggy'), 5).play(grab('Tripod', 'Truck'), 5);
    expect([isHeld(game, 'Truck'), isHeld(game, 'Buggy'), game.hp('Truck')]).toEqual([true, true, 35 - 8]);
    game.toTurn(2, 4, 4, 5);
    expect([isHeld(game, 'Truck'), isHeld(game, 'Buggy')]).toEqual([true, false]);
  });

  it('reach a flyer only once it has landed, and then keep it down', () => {
    const game = closing([flyer(17, 10)], acolyte(17, 20, 'biomechanical-wave'));
    expect(game.asked).toBe('men move');
    game
      .until('cast')
      .play(cast('Acolyte', 'biomechanical-wave', [17, 10]), 4)
      .toTurn(2)
      .play(grab('Buggy', 'Flyer'), 5);
    expect(game.until('cast').badges('Flyer')).toEqual(['held']);
  });
});
