import { describe, expect, it } from 'vitest';
import {
  BUGS,
  drone,
  hold,
  MEN,
  monarch,
  move,
  officer,
  pass,
  shoot,
  skirmish,
  strike,
  trooper,
} from '../support';

const APART = { bugs: [drone(10, 10)], men: [trooper(10, 40)] };

const BRAWL = {
  bugs: [drone(10, 10, 'pulse-pistol', 'blade')],
  men: [trooper(11, 10, 'laser-pistol', 'blade')],
};

describe('the turn', () => {
  it('runs initiative, movement, special thingy, fire and close combat', () => {
    expect(skirmish(BRAWL).scene.phases).toEqual([
      'Initiative',
      'Movement',
      'Special thingy',
      'Fire',
      'Close combat',
    ]);
  });

  it('lets the winner of the initiative open every phase, and is rolled afresh each turn', () => {
    const game = skirmish({ ...BRAWL, first: MEN });
    game.first = BUGS;
    expect(game.finishTurn(1)).toEqual([
      'men move',
      'bugs move',
      'men fire',
      'bugs fire',
      'men strike',
      'bugs strike',
    ]);
    expect(game.finishTurn(2)).toEqual([
      'bugs move',
      'men move',
      'bugs fire',
      'men fire',
      'bugs strike',
      'men strike',
    ]);
  });

  it('passes by itself through a phase in which nobody can act', () => {
    expect(skirmish(APART).finishTurn()).toEqual(['bugs move', 'men move']);
  });

  it('alternates units, and lets one side finish when the other runs out', () => {
    const game = skirmish({ bugs: [drone(10, 10), drone(20, 10), drone(30, 10)], men: [trooper(10, 40)] });
    const asked = ['Drone 2', 'Trooper', 'Drone 3', 'Drone 1'].map((name) => game.play(hold(name)).asked);
    expect(asked).toEqual(['men move', 'bugs move', 'bugs move', 'bugs move']);
    expect(game.scene.turn).toBe(2);
  });

  it('opens a phase with the winner even when he acted last in the one before', () => {
    const game = skirmish({ ...BRAWL, bugs: [...BRAWL.bugs, drone(30, 10)] });
    expect(game.play(hold('Drone 1')).play(hold('Trooper')).play(hold('Drone 2')).asked).toBe('bugs fire');
  });

  it('gives each unit one activation a phase', () => {
    const game = skirmish({ ...APART, bugs: [drone(10, 10), drone(20, 10)] });
    game.play(move('Drone 1', [10, 11])).play(hold('Trooper'));
    expect(game.refusal(move('Drone 1', [10, 12]))).toBe('Drone 1 has already acted in this phase.');
  });

  it('ends the phase for the whole of a side that passes', () => {
    const game = skirmish({ bugs: [drone(10, 10), drone(20, 10)], men: [trooper(10, 40), trooper(20, 40)] });
    expect(game.play(pass).play(hold('Trooper 1')).asked).toBe('men move');
  });

  it('refuses an order to the enemy, or one for another phase', () => {
    const game = skirmish(BRAWL);
    expect(game.refusal(move('Trooper', [12, 10]))).toBe('That is not yours to command.');
    expect(game.refusal(shoot('Drone', 'Trooper'))).toBe('That cannot be done now: it is time to move.');
    game.until('fire');
    expect(game.refusal(shoot('Trooper', 'Drone'))).toBe('That is not yours to command.');
    expect(game.refusal(strike('Drone', 'Trooper'))).toBe('That cannot be done now: it is time to shoot.');
    expect(game.until('strike').refusal(move('Drone', [9, 10]))).toBe(
      'That cannot be done now: it is time to strike.',
    );
  });
});

describe('initiative', () => {
  it('goes to the higher d10', () => {
    expect(skirmish({ ...APART, opening: [5, 4] }).asked).toBe('bugs move');
    expect(skirmish({ ...APART, opening: [4, 5] }).asked).toBe('men move');
  });

  it('is rolled again on a tie', () => {
    expect(
      skirmish({ ...APART, opening: [3, 3, 2, 7] })
        .log()
        .slice(-4),
    ).toEqual([
      'Turn 1: Initiative',
      'The roll for initiative is tied, 3 to 3.',
      'The Patrol wins the initiative, 7 to 2.',
      'Turn 1: Movement',
    ]);
  });

  it('adds the best Leadership of a side, not the sum', () => {
    const game = skirmish({ ...APART, men: [officer(10, 40), officer(20, 40)], opening: [5, 4, 5, 5] });
    expect(game.log()).toContain('The Patrol wins the initiative, 5 + 1 Leadership to 5.');
  });

  it('gets nothing from a dead leader', () => {
    const game = skirmish({
      bugs: [monarch(10, 10), drone(40, 10)],
      men: [trooper(10, 20, 'rocket-launcher')],
    });
    game.until('fire').play(shoot('Trooper', 'Monarch'), 10);
    const bonuses = game.events.flatMap((event) => (event.type === 'contest' ? event.bonuses[BUGS] : []));
    expect(bonuses).toEqual([1, 0]);
  });
});
