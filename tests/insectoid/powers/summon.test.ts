import { describe, expect, it } from 'vitest';
import { gap } from '../../../src/core/geometry';
import {
  acolyte,
  cast,
  casting,
  die,
  drone,
  MEN,
  move,
  pointAt,
  psykik,
  rock,
  shoot,
  strike,
  trooper,
  warrior,
  type Force,
  type Plan,
  type Skirmish,
} from '../../support';

const call = cast('Acolyte', 'summon-astral-swarm', [30, 10]);

const summoner = (more: Partial<Plan> = {}) =>
  casting({ bugs: [acolyte(10, 10, 'summon-astral-swarm')], men: [], ...more });

const swarm = (game: Skirmish) => game.scene.tokens.filter(({ art }) => art === 'astral-swarm');

describe('Summon Astral Swarm', () => {
  it.each([1, 2, 3])('brings %i creatures of 2 HP, each a unit, 2" from the caster', (face) => {
    const game = summoner().play(call, die(3, face));
    expect(new Set(swarm(game).map(({ group }) => group)).size).toBe(face);
    for (const creature of swarm(game)) {
      expect(gap(creature, game.token('Acolyte')) / 100).toBeCloseTo(2, 1);
      expect(creature.gauges[0]!.value).toBe(2);
    }
  });

  it('lets them bite at once, on 5+ for 1, and move 6" from next turn', () => {
    const bite = (face: number) =>
      summoner({ men: [trooper(14, 10)] })
        .play(call, die(3, 1))
        .until('strike')
        .play(strike('Astral Swarm 1', 'Trooper'), face);
    expect([bite(4).hp('Trooper'), bite(5).hp('Trooper')]).toEqual([5, 4]);
    expect(bite(5).refusal(move('Astral Swarm 1', [13, 22.01]))).toMatch(/can run 12"/);
  });

  it('finds another spot on the ring when the one pointed at is taken or off the table', () => {
    const game = summoner({ bugs: [acolyte(47, 10, 'summon-astral-swarm')] });
    game.play(cast('Acolyte', 'summon-astral-swarm', [20_000, 10]), die(3, 1));
    expect(game.where('Astral Swarm 1')[0]).toBeLessThanOrEqual(47.5);
    expect(game.events.findLast(({ type }) => type === 'power')).toMatchObject({ at: pointAt([48, 10]) });
    expect(
      summoner({ men: [trooper(13, 10)] })
        .play(call, die(3, 1))
        .where('Astral Swarm 1')[1],
    ).not.toBe(10);
  });

  it('goes inside the ring if it must, and loses those that have no room', () => {
    const terrain = [
      rock(5, 5, 10, 4.5),
      rock(5, 10.5, 10, 4.5),
      rock(5, 9.5, 4.5, 1),
      rock(11.5, 9.5, 3.5, 1),
    ];
    const game = summoner({ terrain }).play(call, die(3, 3));
    expect(swarm(game)).toMatchObject([pointAt([11, 10])]);
  });

  it('leaves them to outlive the caster, without keeping their side in the battle', () => {
    const shot = (...others: Force) =>
      summoner({
        bugs: [acolyte(10, 10, 'summon-astral-swarm'), ...others],
        catalogue: { units: { acolyte: { hp: 1 } } },
      })
        .play(call, die(3, 1))
        .play(shoot('Sentry', 'Acolyte'), 5);
    expect(shot(drone(2, 2)).hp('Astral Swarm 1')).toBe(2);
    expect(shot().outcome).toMatchObject({ winner: MEN, survivors: [0, 1] });
  });

  it('cannot be cast again while one lives, unless the limits are off', () => {
    expect(summoner().play(call, die(3, 1)).toTurn(2).finishTurn(2)).not.toContain('bugs cast');
    const unlimited = summoner({ rulings: { 'psychic-limits': false } }).play(call, die(3, 1));
    expect(swarm(unlimited.toTurn(2).until('cast').play(call, die(3, 1)))).toHaveLength(2);
  });

  it('stops when 500 models have joined the battle', () => {
    const game = summoner({ rulings: { 'psychic-limits': false } });
    const { models } = game.state;
    for (let added = 0; added < 499; added++)
      models.push({ ...models[0]!, id: models.length, status: 'absent' });
    expect(swarm(game.play(call, die(3, 3)))).toHaveLength(1);
    expect(game.toTurn(2).finishTurn(2)).not.toContain('bugs cast');
  });
});

describe('Summon Astralshark', () => {
  it('brings one, with no roll, that bites for 3', () => {
    const game = casting({ bugs: [warrior(14, 10)], men: [psykik(10, 10, 'summon-astralshark')] });
    game
      .play(cast('Psykik', 'summon-astralshark', [14, 10]))
      .until('strike')
      .play(strike('Astralshark 1', 'Warrior'), 5);
    expect(game.hps('Astralshark 1', 'Warrior')).toEqual([5, 3]);
  });
});
