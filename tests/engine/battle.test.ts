import { describe, expect, it } from 'vitest';
import { Battle } from '../../src/engine/battle';
import { BotError, playOut } from '../../src/engine/play-out';
import { digestOf, eventsOf } from '../../src/engine/record';
import { insectoid } from '../../src/rulesets/insectoid/game';
import { drone, setupOf, trooper } from '../support';

const { rules, bots } = insectoid;
const rush = bots.rush!;

const setup = setupOf({ bugs: [drone(10, 5, 'pulse-gun')], men: [trooper(10, 43, 'blaster')] });

const begin = (seed = 1) => new Battle(rules, setup, seed, ['rush', 'rush']);

function fought(seed: number, bot = rush) {
  const battle = begin(seed);
  battle.finishWith([bot, bot]);
  return battle;
}

const NONSENSE = { type: 'detonate', model: 99 } as const;

describe('a battle', () => {
  it('tells its listeners of each step in order, and then of the end, once', () => {
    const battle = begin();
    const heard: unknown[] = [];
    battle.bus.on('*', (_type, news) => heard.push(news));
    battle.finishWith([rush, rush]);
    battle.sendFrom(rush);
    expect(heard).toEqual([...battle.record.steps, battle.outcome]);
    expect(eventsOf(battle.record).at(-1)).toEqual({ type: 'end', outcome: battle.outcome });
  });

  it('neither records, tells nor rolls for a refused command', () => {
    const battle = begin();
    const heard: unknown[] = [];
    battle.bus.on('*', (type) => heard.push(type));
    expect(battle.send(NONSENSE)).toEqual({ reason: 'That is not yours to command.' });
    expect(heard).toEqual([]);
    battle.finishWith([rush, rush]);
    expect(battle.record).toEqual(fought(1).record);
  });

  it('keeps the position at the first decision of each turn', () => {
    const { record, outcome } = fought(1);
    expect(record.positions.map(({ turn }) => turn)).toEqual(
      Array.from({ length: outcome!.turns }, (_, index) => index + 1),
    );
    const { steps, position } = record.positions[1]!;
    const again = begin();
    for (const { command } of record.steps.slice(0, steps)) again.send(command);
    expect(rules.position(again.view(0))).toEqual(position);
  });

  it('rolls the same however many dice its bots use', () => {
    const fidget: typeof rush = {
      ...rush,
      choose(view, decision, dice) {
        const command = rush.choose(view, decision, dice);
        dice.roll(6);
        return command;
      },
    };
    expect(fought(3, fidget).record).toEqual(fought(3).record);
  });

  it('blames a bot whose command is refused', () => {
    const broken = { about: '', choose: () => NONSENSE };
    expect(() => fought(1, broken)).toThrow(BotError);
    expect(() => playOut(rules, setup, 1, [broken, broken])).toThrow(/refused: That is not yours/);
  });
});

describe('a digest', () => {
  it('differs between seeds, and not with the order of a file’s keys', () => {
    const { record } = fought(1);
    const reversed = JSON.parse(JSON.stringify(record), (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(digestOf(reversed)).toBe(digestOf(record));
    expect(digestOf(fought(2).record)).not.toBe(digestOf(record));
  });
});
