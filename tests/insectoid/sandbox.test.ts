import { describe, expect, it } from 'vitest';
import { insectoid } from '../../src/rulesets/insectoid/game';
import type { Edit } from '../../src/rulesets/insectoid/state/commands';
import {
  buggy,
  BUGS,
  cast,
  die,
  drone,
  edit,
  mandroid,
  pass,
  pointAt,
  ram,
  rock,
  shoot,
  strike,
  trooper,
  watched,
  type Inches,
  type Order,
} from '../support';

type Addition = Extract<Edit, { change: 'add' }>;

const add =
  (like: Addition['like'], at: Inches, side = BUGS): Order =>
  () => ({ type: 'edit', change: 'add', side: side as 0 | 1, like, at: pointAt(at) });

const table = () =>
  watched({
    bugs: [drone(10, 10, 'blaster'), mandroid(30, 10), buggy(20, 2)],
    men: [trooper(10, 20)],
    terrain: [rock(2, 2, 2, 2)],
  });

describe('the sandbox', () => {
  it('moves a model of either side to any free spot, at no cost to its turn', () => {
    const game = table().play(edit('Trooper', { change: 'move', to: pointAt([40, 30]) }));
    expect([game.where('Trooper'), game.asked, game.told[0]]).toEqual([
      [40, 30, 0],
      'bugs move',
      'Sandbox: Trooper is moved.',
    ]);
    for (const to of [
      [3, 3],
      [10, 10.5],
      [48, 10],
    ] as Inches[])
      expect(game.refusal(edit('Trooper', { change: 'move', to: pointAt(to) }))).not.toBeNull();
  });

  it('wakes a ManDroid, and opens a shot, by a move', () => {
    expect(
      table()
        .play(edit('Trooper', { change: 'move', to: pointAt([30, 18]) }))
        .badges('ManDroid'),
    ).toEqual(['awake']);
    const game = table()
      .play(edit('Trooper', { change: 'move', to: pointAt([10, 40]) }))
      .until('fire');
    game.play(edit('Trooper', { change: 'move', to: pointAt([10, 20]) }));
    expect(game.asked).toBe('bugs fire');
  });

  it('sets HP within bounds, and kills at 0', () => {
    expect(
      table()
        .play(edit('Drone', { change: 'hp', hp: 1 }))
        .hp('Drone'),
    ).toBe(1);
    expect(table().refusal(edit('Drone', { change: 'hp', hp: 5 }))).toBe('Drone can have from 0 to 4 HP.');
    expect(table().play(edit('ManDroid', { change: 'hp', hp: 0 })).detonated).toEqual(['ManDroid']);
  });

  it('removes a model with no blast, which may end the battle', () => {
    const game = table()
      .play(edit('ManDroid', { change: 'remove' }))
      .play(edit('Trooper', { change: 'remove' }));
    expect([game.detonated, game.play(edit('Sentry', { change: 'remove' })).outcome?.winner]).toEqual([
      [],
      BUGS,
    ]);
  });

  it('teaches any foot model a power, even in a battle that had no psychic', () => {
    const game = table()
      .play(edit('Drone', { change: 'power', power: 'summon-astral-swarm' }))
      .until('cast');
    expect(game.play(cast('Drone', 'summon-astral-swarm', [20, 10]), die(3, 1)).hp('Astral Swarm 1')).toBe(2);
    expect(game.refusal(edit('Buggy', { change: 'power', power: 'warp' }))).toMatch(/cannot have powers/);
  });

  it('adds a copy of a model, or one from the catalogue, ready to act', () => {
    const game = table()
      .play(add(0, [14, 10]))
      .play(add({ unit: 'warrior', gear: ['blade'] }, [11, 20]));
    game
      .until('fire')
      .play(shoot('Drone 2', 'Trooper'), 5)
      .until('strike')
      .play(strike('Warrior', 'Trooper'), 5);
    expect(game.hp('Trooper')).toBe(0);
  });

  it('rolls powers for a psychic that it adds', () => {
    const game = table().play(add({ unit: 'acolyte', gear: [] }, [14, 10]), die(17, 1), die(17, 2));
    expect(game.token('Acolyte').knows).toHaveLength(2);
  });

  it('refuses to add what does not exist, or to a side that does not', () => {
    const orders = [
      add(99, [14, 10]),
      add({ unit: 'constructor', gear: [] }, [14, 10]),
      add({ unit: 'drone', gear: ['bomb'] }, [14, 10]),
      add({ unit: 'drone', gear: Array(11).fill('blade') }, [14, 10]),
      add(0, [14, 10], 2),
    ];
    expect(orders.map((order) => table().refusal(order))).not.toContain(null);
  });

  it('waits for a ram to finish', () => {
    const game = table()
      .play(ram('Buggy', [12, 8]))
      .play(pass)
      .toTurn(2)
      .play(ram('Buggy', [9, 11]));
    expect(game.refusal(edit('Buggy', { change: 'remove' }))).toMatch(/time to choose whether to leap/);
  });
});

it('gives an added model a card with its own gear and whatever it was taught', () => {
  const { state } = table()
    .play(add({ unit: 'drone', gear: ['blade'] }, [40, 40]))
    .play(edit('Drone 2', { change: 'power', power: 'warp' }));
  const card = insectoid.card(state.muster.setup, insectoid.rules.scene(state).tokens.at(-1)!);
  expect(card.map(({ title }) => title)).toEqual(['Drone', 'Warp', 'Blade']);
});
