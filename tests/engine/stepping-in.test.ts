import { describe, expect, it } from 'vitest';
import { Battle } from '../../src/engine/battle';
import { eventsOf } from '../../src/engine/record';
import { readBattle } from '../../src/library';
import { writeBattle } from '../../src/replay/battle-file';
import { verify } from '../../src/replay/verify';
import { insectoid } from '../../src/rulesets/insectoid/game';
import type { Command } from '../../src/rulesets/insectoid/state/commands';
import { foldAll } from '../../src/table/fold';
import { BUGS, drone, HIDDEN_MANDROID, pointAt, setupOf, trooper } from '../support';

const { rules, bots } = insectoid;

const rush = bots.rush!;

const setup = setupOf({
  bugs: [drone(10, 10, 'pulse-gun')],
  men: [trooper(10, 20, 'blaster')],
  catalogue: { units: { drone: { hp: 40 }, trooper: { hp: 40 } } },
});

const PASS = { type: 'pass' } as const;

const begin = (table = setup) => new Battle(rules, table, 5, ['person', 'rush']);

type Fight = ReturnType<typeof begin>;

/** Two steps in, with no die rolled since the initiative, and a shot to be fired next. */
function atFire(): Fight {
  const battle = begin();
  battle.send(PASS);
  battle.send(PASS);
  expect(battle.decision!.kind).toBe('fire');
  return battle;
}

function finished(battle: Fight): Fight {
  battle.finishWith([rush, rush]);
  return battle;
}

const facesIn = ({ record }: Fight) =>
  eventsOf(record).flatMap((event) => (event.type === 'attack' ? event.roll!.face : []));

const standing = (battle: Fight) => [
  rules.position(battle.view(0)),
  rules.position(battle.view(1)),
  foldAll(battle.record.scene, eventsOf(battle.record)),
];

async function expectVerified({ record }: Fight) {
  const read = await readBattle('saved.json', writeBattle(record));
  expect([read.record.steps, verify(rules, read.record)]).toEqual([record.steps, null]);
}

describe('forced dice', () => {
  it('fall in order, no higher than the die goes, and are stored', async () => {
    const battle = atFire();
    for (const face of [99, 99]) battle.send({ intervene: 'force-die', face });
    battle.sendFrom(rush);
    expect(facesIn(battle)).toEqual([10]);
    await expectVerified(finished(battle));
  });

  it('leave later rolls as they were', () => {
    const fair = facesIn(finished(atFire()));
    const battle = atFire();
    // One that hits or misses as the fair die did, so that the same dice follow it.
    const face = fair[0]! < 5 ? 1 + (fair[0]! % 4) : 5 + ((fair[0]! - 4) % 6);
    battle.send({ intervene: 'force-die', face });
    expect(facesIn(finished(battle))).toEqual([face, ...fair.slice(1)]);
  });

  it.each([0, 1.5, NaN, 1e300])('cannot show %d', (face) => {
    expect(begin().send({ intervene: 'force-die', face })).not.toBeNull();
  });

  it('are not foreseen by a bot that looks ahead', () => {
    const choices = [1, 10].map((face) => {
      const battle = begin();
      for (let die = 0; die < 20; die++) battle.send({ intervene: 'force-die', face });
      battle.send({ intervene: 'rewind', reroll: face === 1 });
      return battle.propose(bots['tactical-light']!);
    });
    expect(choices[0]).toEqual(choices[1]);
  });
});

describe('a hand-over', () => {
  it('changes who plays, and not who began, and is stored', async () => {
    const battle = begin();
    battle.send({ intervene: 'hand-over', side: 0, player: 'quick' });
    expect([battle.players, battle.record.players]).toEqual([
      ['quick', 'rush'],
      ['person', 'rush'],
    ]);
    await expectVerified(finished(battle));
    expect(battle.send({ intervene: 'hand-over', side: 0, player: 'rush' })).toEqual({
      reason: 'The battle is over.',
    });
  });

  it('needs a side that exists', () => {
    expect(begin().send({ intervene: 'hand-over', side: 2 as 0, player: 'quick' })).not.toBeNull();
  });
});

describe('undo', () => {
  it('is free until a die is rolled, and restores state and scene alike', () => {
    const battle = begin();
    const before = standing(battle);
    battle.send({ type: 'edit', change: 'add', side: 0, like: 0, at: pointAt([14, 10]) });
    battle.send({ intervene: 'force-die', face: 3 });
    while (battle.decision!.kind === 'move') battle.sendFrom(rush);
    const undone = battle.takeBackTo(0, true);
    expect([battle.canUndoTo(0), undone.record.steps, undone.forcedDice, standing(undone)]).toEqual([
      true,
      [],
      [],
      before,
    ]);
    battle.sendFrom(rush);
    const { length } = battle.record.steps;
    expect([0, length - 1, length].map((steps) => battle.canUndoTo(steps))).toEqual([false, false, true]);
  });

  it('is free until a secret is shown', () => {
    const ambush = setupOf({ bugs: [drone(2, 2), HIDDEN_MANDROID], men: [trooper(10, 30, 'long-gun')] });
    const walkTo = (y: number) => {
      const battle = begin(ambush);
      battle.send({ type: 'deploy', unit: 1, spots: [{ model: 1, ...pointAt([10, 18]) }] });
      if (battle.decision!.side === BUGS) battle.send(PASS);
      const step: Command = { type: 'move', unit: 2, paths: [{ model: 2, path: [pointAt([10, y])] }] };
      expect(battle.send(step)).toBeNull();
      return battle.canUndoTo(1);
    };
    expect([walkTo(26.01), walkTo(26)]).toEqual([true, false]);
  });
});

describe('a rewind', () => {
  const played = finished(atFire());

  it('restores the position, is marked in the record, and verifies', async () => {
    const battle = played.takeBackTo(2, true);
    expect(standing(battle)).toEqual(standing(atFire()));
    expect(battle.record.steps.at(-1)!.command).toEqual({ intervene: 'rewind', reroll: true });
    await expectVerified(finished(battle));
  });

  it('keeps the dice, or rolls new ones', () => {
    expect(facesIn(finished(played.takeBackTo(2, false)))).toEqual(facesIn(played));
    expect(facesIn(finished(played.takeBackTo(2, true)))).not.toEqual(facesIn(played));
  });

  it('to the same point again keeps the dice last seen, or rolls yet others', () => {
    const second = finished(played.takeBackTo(2, true));
    expect(facesIn(finished(second.takeBackTo(2, false)))).toEqual(facesIn(second));
    expect(facesIn(finished(second.takeBackTo(2, true)))).not.toEqual(facesIn(second));
  });
});
