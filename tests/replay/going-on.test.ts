// Saving a battle and going on with it, under the same rules and under revised ones.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Mind } from '../../src/app/bots/mind';
import { pick, SeededDice } from '../../src/core/dice';
import { bothSides } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import type { Game } from '../../src/engine/game';
import { eventsOf, type BattleRecord } from '../../src/engine/record';
import { BadPosition, pastOf, upTo } from '../../src/engine/restoration';
import type { Ruleset } from '../../src/engine/ruleset';
import { loadScenario, readBattle } from '../../src/library';
import { writeBattle } from '../../src/replay/battle-file';
import { branch, reopen, Unplayable } from '../../src/replay/reopen';
import { verify } from '../../src/replay/verify';
import { insectoid } from '../../src/rulesets/insectoid/game';
import type { TableEvent } from '../../src/table/events';
import { foldAll } from '../../src/table/fold';
import { expectSame, matchesOf, type Match } from '../support/matches';
import { between, forAll, forAllAsync } from '../support/property';
import { randomSetups } from '../support/random-setups';
import { anyEdit, garble } from '../support/wild';
import { playedOut } from './played';
import { revisedRules } from './revised';

const game: Game = insectoid;
const { rules } = game;
const matches = matchesOf(game, randomSetups);

const reloaded = async (record: BattleRecord) => (await readBattle('saved.json', writeBattle(record))).record;

function finished(battle: Battle): Battle {
  battle.finishWith(bothSides((side) => game.bots[battle.players[side]]!));
  return battle;
}

/** With a playtester's edits, which bring in models and powers that the set-up lacks. */
function meddled({ setup, seed, players }: Match<unknown>): Battle {
  const battle = new Battle(rules, setup, seed, players);
  const dice = new SeededDice(seed, 3);
  for (let next = battle.decision; next; next = battle.decision) {
    const view = battle.view(next.side);
    if (dice.roll(15) === 1) battle.send(anyEdit(game.sandbox(view), rules.scene(view), dice));
    else battle.sendFrom(game.bots[players[next.side]]!);
  }
  return battle;
}

test('saving at any decision and going on gives the same battle as never stopping', async () => {
  await forAllAsync(fc.tuple(matches, between(0, 1e6)), 20, async ([{ setup, seed, players }, cut]) => {
    const whole = finished(new Battle(rules, setup, seed, players));
    const stopped = whole.after(cut % (whole.record.steps.length + 1));
    expectSame(finished(reopen(rules, await reloaded(stopped.record))).record, whole.record);
  });
});

test('every stored position plays on exactly as the battle that it was taken from', () => {
  forAll(matches, 25, (match) => {
    const battle = meddled(match);
    for (const { steps, position } of battle.record.positions) {
      const stored: unknown = JSON.parse(JSON.stringify(position));
      const [original, restored] = [
        battle.after(steps).snapshot(),
        rules.restore(match.setup, stored, { dice: new SeededDice(0), log: undefined }),
      ].map((state) => {
        const [dice, log] = [new SeededDice(steps), [] as TableEvent[]];
        const scene = rules.scene(state);
        for (let next = rules.decision(state); next; next = rules.decision(state))
          rules.apply(state, game.bots.quick!.choose(rules.view(state, next.side), next, dice), {
            dice,
            log,
          });
        return [scene, log];
      });
      expectSame(restored, original);
    }
  });
});

test('a damaged position is refused as such, or else plays to an end', () => {
  let refused = 0;
  forAll(matches, 12, (match) => {
    const dice = new SeededDice(match.seed, 5);
    for (const { position } of meddled(match).record.positions) {
      for (let tries = 0; tries < 25; tries++) {
        const damaged = JSON.parse(JSON.stringify(position));
        let [holder, key] = [damaged, pick(dice, Object.keys(damaged))];
        while (
          typeof holder[key] === 'object' &&
          Object.keys(holder[key] ?? {}).length > 0 &&
          dice.roll(8) > 1
        )
          [holder, key] = [holder[key], pick(dice, Object.keys(holder[key]))];
        holder[key] = pick(dice, [
          garble(holder[key], dice),
          !holder[key],
          -1,
          0,
          1,
          3,
          9999,
          null,
          'hidden',
          [],
        ]);
        try {
          const env = { dice, log: [] };
          const state = rules.restore(match.setup, damaged, env);
          for (let next = rules.decision(state); next; next = rules.decision(state))
            rules.apply(state, game.bots.quick!.choose(rules.view(state, next.side), next, dice), env);
          rules.scene(state);
        } catch (error) {
          if (!(error instanceof BadPosition)) throw error;
          refused++;
        }
      }
    }
  });
  expect(refused).toBeGreaterThan(200);
});

describe('a saved battle', async () => {
  const { record } = playedOut(await loadScenario('first-contact'), 7);
  const third = record.positions[2]!;
  const midTurn = upTo(record, third.steps + 2);
  const revised: Ruleset = revisedRules(rules);

  test('goes on from its turn’s stored position once the rules play it differently, and says so', () => {
    expect(verify(revised, midTurn)).toContain('revision');
    const battle = reopen(revised, midTurn);
    const { steps, revision } = battle.record;
    expect([revision, steps.slice(0, -1)]).toEqual([revised.revision, record.steps.slice(0, third.steps)]);
    expect(steps.at(-1)!.events).toEqual([
      { type: 'aside', text: expect.stringMatching(/rules have been revised.*start of turn 3/) },
    ]);
    expect(revised.position(battle.snapshot())).toEqual(third.position);
  });

  test('so continued saves, reloads, verifies, replays, and is undone no further than there', async () => {
    const battle = finished(reopen(revised, midTurn));
    const stored = await reloaded(battle.record);
    expect(verify(revised, stored)).toBeNull();
    expectSame(foldAll(stored.scene, eventsOf(stored)), revised.scene(battle.snapshot()));
    expectSame(finished(reopen(revised, stored, third.steps + 9)).record, battle.record);
    expect(battle.after(0).record.steps).toHaveLength(third.steps + 1);
    expect(reopen(revised, stored, third.steps - 1).record.steps).toHaveLength(
      record.positions[1]!.steps + 1,
    );
  });

  test('so continued is followed by the bots’ worker', async () => {
    const battle = reopen({ ...rules, revision: 0 }, upTo(playedUnder(revised), third.steps));
    battle.sendFrom(game.bots.quick!);
    const mind = new Mind();
    await mind.begin({ ...battle.record, past: pastOf(battle.record) });
    mind.follow(
      0,
      battle.record.steps.map(({ command }) => command),
    );
    expect(pastOf(battle.record)).toBeDefined();
    expect(mind.choose('quick')).toEqual(battle.propose(game.bots.quick!));
  });

  const playedUnder = (other: Ruleset) => finished(new Battle(other, record.setup, 7, record.players)).record;

  test('loses nothing to a revision that plays it the same', () => {
    expect(reopen({ ...rules, revision: rules.revision + 1 }, midTurn).record.steps).toEqual(midTurn.steps);
  });

  test('begins again if the rules were revised before its first turn', () => {
    const battle = reopen(revised, upTo(record, 2));
    expect(eventsOf(battle.record).at(-1)).toMatchObject({ text: expect.stringContaining('its beginning') });
    expect(verify(revised, finished(battle).record)).toBeNull();
  });

  test('is refused if it was altered, or if its position is not where its events lead', () => {
    expect(() => reopen(rules, { ...midTurn, seed: 8 })).toThrow(Unplayable);
    const forged = structuredClone(midTurn);
    (forged.positions[2]!.position as { models: { x: number }[] }).models[0]!.x += 1;
    expect(() => reopen(revised, forged)).toThrow('not the one that its events lead to');
  });

  test('branches with the dice that it had, or with new ones each time, and is left alone', () => {
    const before = JSON.stringify(record);
    const sequelOf = (dice: number | null) =>
      finished(branch(rules, record, third.steps, dice))
        .record.steps.slice(third.steps + 1)
        .map(({ events }) => events);
    const original = record.steps.slice(third.steps).map(({ events }) => events);
    expect(sequelOf(null)).toEqual(original);
    expect(new Set([original, sequelOf(1), sequelOf(2)].map((each) => JSON.stringify(each))).size).toBe(3);
    expect(JSON.stringify(record)).toBe(before);
  });
});
