import { describe, expect, it } from 'vitest';
import {
  acolyte,
  answer,
  BUGS,
  cast,
  casting,
  die,
  drone,
  elder,
  MEN,
  pass,
  psykik,
  rock,
  squaddroid,
  type Inches,
  type ScriptedRoll,
} from '../../support';

const slap = cast('Psykik 1', 'playful-slap', 'Drone');

describe.each([
  ['negate', 'Negate'],
  ['mystik-extinguish', 'Mystik Extinguish'],
  ['eraser', 'Eraser'],
  ['nullify', 'Nullify'],
])('%s', (power, name) => {
  const duel = (first: 0 | 1) =>
    casting({
      bugs: [acolyte(2, 2, power), drone(30, 30)],
      men: [psykik(40, 40, 'playful-slap', 'steel-muscle'), psykik(44, 40)],
      terrain: [rock(0, 4, 8, 1)],
      first,
    });

  it('ends a power in play, anywhere on the table', () => {
    const game = duel(MEN).play(cast('Psykik 1', 'steel-muscle')).play(pass);
    expect(game.badges('Psykik 1')).toEqual(['muscle']);
    expect(game.play(cast('Acolyte', power, { ends: 'Steel Muscle' })).badges('Psykik 1')).toEqual([]);
  });

  it('silences a psychic who has yet to cast, until next turn', () => {
    const game = duel(BUGS).play(cast('Acolyte', power, 'Psykik 1'));
    expect(game.finishTurn()).not.toContain('men cast');
    expect(game.until('cast', MEN).refusal(slap)).toBeNull();
  });

  it('answers a power as it is declared, and that is its cast', () => {
    const game = duel(MEN).play(slap);
    expect(game.asked).toBe('bugs answer');
    expect(game.play(answer('Acolyte')).hp('Drone')).toBe(4);
    expect(game.told.join(' ')).toContain(name);
    expect(game.asked).toBe('men fire');
  });
});

describe('answers', () => {
  const crowd = (first: 0 | 1 = MEN) =>
    casting({
      bugs: [acolyte(10, 10, 'negate'), elder(12, 10, 'eraser'), drone(14, 10)],
      men: [psykik(10, 20, 'playful-slap', 'nullify', 'summon-astralshark'), psykik(14, 20, 'nullify')],
      first,
    });

  it('can be answered, which lets the first power through', () => {
    const game = crowd().play(slap).play(answer('Acolyte'));
    expect(game.refusal(answer('Psykik 1'))).toBe('Psykik 1 has already cast this turn.');
    expect(game.play(answer('Psykik 2')).play(pass).hp('Drone')).toBe(2);
  });

  it('go on until a side has nobody left', () => {
    const game = crowd().play(slap).play(answer('Acolyte')).play(answer('Psykik 2')).play(answer('Elder'));
    expect([game.hp('Drone'), game.asked]).toEqual([4, 'men fire']);
  });

  it('stop a summoning', () => {
    const game = crowd()
      .play(cast('Psykik 1', 'summon-astralshark', [10, 30]))
      .play(answer('Acolyte'))
      .play(pass);
    expect(game.scene.tokens.map(({ art }) => art)).not.toContain('astralshark');
  });

  it('are not open to one who has no such power', () => {
    expect(crowd().play(slap).refusal(answer('Drone'))).toBe('Drone has no powers.');
  });

  it('leave a silence to be negated by a third psychic, and the freed one may cast', () => {
    const game = crowd(BUGS)
      .play(cast('Acolyte', 'negate', 'Psykik 1'))
      .play(pass);
    expect(game.refusal(slap)).toBe('Psykik 1 has been silenced for this turn.');
    game
      .play(cast('Psykik 2', 'nullify', { ends: 'Negate' }))
      .play(pass)
      .until('cast', MEN);
    expect(game.play(slap).play(pass).hp('Drone')).toBe(2);
  });

  it('cannot silence one who has cast, or who is no psychic', () => {
    const game = crowd().play(slap).play(pass);
    expect(game.refusal(cast('Acolyte', 'negate', 'Psykik 1'))).toMatch(/no cast left to stop/);
    expect(game.refusal(cast('Acolyte', 'negate', 'Sentry'))).toBe('Sentry is no psychic.');
  });
});

describe('after the fact, Negate', () => {
  /** The Elder's power goes unanswered, with an enemy robot in contact. */
  const after = (power: string, aim?: string | Inches, ...rolls: ScriptedRoll[]) =>
    casting({
      bugs: [elder(10, 10, power)],
      men: [squaddroid(11, 10), psykik(30, 30, 'nullify', 'steel-muscle')],
    })
      .play(cast('Elder', power, aim))
      .play(pass, ...rolls);

  it.each<[string, string, (string | Inches)?, number?]>([
    ['Hardened Carapace', 'hardened-carapace'],
    ['Steel Muscle', 'steel-muscle'],
    ['Mystik Shroud', 'mystik-shroud', 'Elder'],
    ['Hive Mind Protection', 'hive-mind-protection', 'Elder'],
    ['DDT Short Term Memory Loss', 'ddt-short-term-memory-loss', 'SquadDroid'],
    ['BioMechanical Wave', 'biomechanical-wave', [20, 10], 4],
    ['Hive Intrusion', 'hive-intrusion'],
    ['Mind Control', 'mind-control', 'SquadDroid'],
  ])('ends %s', (name, power, aim, face) => {
    const game = after(power, aim, ...(face ? [face] : []));
    expect(game.state.effects).toHaveLength(1);
    game.play(cast('Psykik', 'nullify', { ends: name }));
    expect([game.state.effects, game.token('SquadDroid').side]).toEqual([[], MEN]);
  });

  it.each<[string, string, string | Inches, ScriptedRoll[]]>([
    ['Playful Slap', 'playful-slap', 'SquadDroid', []],
    ['Warp', 'warp', [20, 20], []],
    ['Kinetic Push', 'kinetic-push', [20, 10], [die(6, 6)]],
    ['Summon Astral Swarm', 'summon-astral-swarm', [0, 10], [die(3, 1)]],
  ])('cannot undo %s', (name, power, aim, rolls) => {
    expect(after(power, aim, ...rolls).refusal(cast('Psykik', 'nullify', { ends: name }))).toBe(
      'No such power is in play.',
    );
  });
});
