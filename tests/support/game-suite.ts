// What every game must do, whatever its rules: checked at each step of whole battles between its bots.

import type fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pick, SeededDice, type Dice } from '../../src/core/dice';
import { overlaps } from '../../src/core/geometry';
import { SIDES, type Pair } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import type { Game } from '../../src/engine/game';
import { playOut } from '../../src/engine/play-out';
import type { Option } from '../../src/engine/prompt';
import { eventsOf } from '../../src/engine/record';
import type { Decision } from '../../src/engine/ruleset';
import { readBattle } from '../../src/library';
import { writeBattle } from '../../src/replay/battle-file';
import { logOf } from '../../src/replay/log';
import { verify } from '../../src/replay/verify';
import { isSeenBy, type TableEvent } from '../../src/table/events';
import { fold, foldAll } from '../../src/table/fold';
import type { Token } from '../../src/table/scene';
import { expectSame, matchesOf, watch } from './matches';
import { forAll, forAllAsync } from './property';
import { anyEdit, anyIntervention, garble } from './wild';

/** `isPassing` says that something is in mid-move, and so may be on top of something else. */
export function describeGame<Setup, State, Choice extends Decision, Command>(
  game: Game<Setup, State, Choice, Command>,
  setups: fc.Arbitrary<Setup>,
  isPassing: (state: State) => boolean,
): void {
  const { rules } = game;
  const matches = matchesOf(game, setups);

  function expectNoOverlap(state: State): void {
    if (isPassing(state)) return;
    const standing = rules
      .scene(state)
      .tokens.filter(({ fallen, badges }) => !fallen && !badges.includes('hidden'));
    const flies = ({ badges }: Token) => badges.includes('flying');
    const clash = standing.find((a) =>
      standing.some((b) => a !== b && overlaps(a.x, a.y, a.radius, b) && flies(a) === flies(b)),
    );
    expect(clash).toBeUndefined();
  }

  /** Every command that an option offers, with the refusal that it promises. */
  function* offersOf(option: Option<Command>, state: State, dice: Dice) {
    if (option.wants === 'nothing') yield { command: option.command, refusal: null };
    else if (option.wants === 'target') {
      // A harmful power that can reach only friends marks nobody.
      if (option.prospects.length > 0) {
        const aim = option.aim(pick(dice, option.prospects).target);
        expect(aim.commands).not.toHaveLength(0);
        for (const command of aim.commands) yield { command, refusal: aim.refusal };
      }
      const { tokens, terrain } = rules.scene(state);
      const anything = option.aim(pick(dice, [...tokens, ...terrain]).id);
      expect(anything.refusal === null).toBe(anything.commands.length > 0);
      for (const command of anything.commands) yield { command, refusal: null };
    } else if (option.wants === 'point') {
      const { width, depth } = rules.scene(state);
      const aim = option.point({ x: dice.roll(width), y: dice.roll(depth) });
      expect(aim.refusal === null).toBe(aim.commands.length > 0);
      for (const command of aim.commands) yield { command, refusal: null };
    } else {
      yield { command: option.draft([]).command, refusal: null };
      const [dx, dy] = [dice.roll(2401) - 1201, dice.roll(2401) - 1201];
      const goals = option.tokens.map(({ id, x, y }) => ({ token: id, x: x + dx, y: y + dy }));
      const together = option.draft(goals);
      yield {
        command: together.command,
        refusal: option.wants === 'paths' && goals.length > 1 ? null : together.refusal,
      };
      yield option.draft(goals.slice(0, 1));
    }
  }

  describe(`a random battle of ${rules.id}`, () => {
    it('ends, with no bot’s command refused and no two bases ever overlapping', () => {
      forAll(matches, 40, (match) => {
        const end = watch(game, match, { after: expectNoOverlap });
        expect(rules.outcome(end)).not.toBeNull();
      });
    });

    it('is the scene that its events fold into, for all and for each side, and can be told', () => {
      forAll(matches, 14, (match) => {
        let whole = rules.emptyScene(match.setup);
        const seen = [whole, whole];
        watch(game, match, {
          after(state, events) {
            expect(JSON.parse(JSON.stringify(events))).toEqual(events);
            for (const event of events) {
              expect(game.narrate(event, whole) ?? '').not.toMatch(/undefined|NaN|unseen/);
              whole = fold(whole, event);
            }
            expectSame(whole, rules.scene(state));
            for (const side of SIDES) {
              seen[side] = foldAll(
                seen[side]!,
                events.filter((event) => isSeenBy(event, side)),
              );
              expectSame(seen[side], rules.scene(rules.view(state, side)));
            }
          },
        });
        for (const token of whole.tokens) expect(game.card(match.setup, token)).not.toHaveLength(0);
      });
    });

    it('checks any command without harm, the same in a side’s view, and survives those it allows', () => {
      let refused = 0;
      forAll(matches, 10, (match) => {
        const dice = new SeededDice(match.seed, 2);
        const sent: Command[] = [];
        watch(game, match, {
          before({ state, decision, command }) {
            sent.push(command);
            const position = rules.position(state);
            const view = rules.view(state, decision.side);
            if (dice.roll(4) === 1) sent.push(anyEdit(game.sandbox(view), rules.scene(view), dice));
            for (let tries = 0; tries < 8; tries++) {
              const wild = garble(tries % 2 ? command : pick(dice, sent), dice);
              const refusal = rules.check(state, wild);
              expectSame(rules.check(view, wild), refusal);
              if (refusal) {
                refused++;
                expect(refusal.reason).toMatch(/^(?!.*(undefined|NaN|Infinity)).+\.$/);
              } else if (tries < 4) {
                const copy = rules.clone(state);
                rules.apply(copy, wild, { dice, log: undefined });
                expectNoOverlap(copy);
              }
            }
            expectSame(rules.position(state), position);
          },
        });
      });
      expect(refused).toBeGreaterThan(1000);
    });

    it('plays on the same from a clone, which leaves the original alone', () => {
      forAll(matches, 8, (match) => {
        // The shadow is a clone of a clone at every step, and rolls the same dice as the battle.
        const dice = new SeededDice(match.seed);
        let shadow = rules.start(match.setup, { dice, log: undefined });
        let foreseen: TableEvent[] | undefined;
        watch(game, match, {
          before({ command }) {
            const [original, position] = [shadow, rules.position(shadow)];
            shadow = rules.clone(original);
            rules.apply(shadow, command, { dice, log: (foreseen = []) });
            expectSame(rules.position(original), position);
          },
          after(state, events) {
            expectSame([foreseen ?? events, rules.position(shadow)], [events, rules.position(state)]);
          },
        });
      });
    });

    it('is the same with a log, without one, and from its commands alone', () => {
      forAll(matches, 12, ({ setup, seed, players }) => {
        const bots = players.map((name) => game.bots[name]!) as Pair<(typeof game.bots)[string]>;
        const battle = new Battle(rules, setup, seed, players);
        battle.finishWith(bots);
        const unlogged = playOut(rules, setup, seed, bots);
        for (const side of SIDES)
          expectSame(rules.position(battle.view(side)), rules.position(rules.view(unlogged, side)));
        const stored = JSON.parse(JSON.stringify(battle.record));
        const again = new Battle(rules, stored.setup, seed, players);
        for (const { command } of stored.steps) expect(again.send(command)).toBeNull();
        expectSame(again.record, battle.record);
      });
    });

    it('survives wild commands, edits and interventions, and is then saved, read and verified', async () => {
      await forAllAsync(matches, 16, async ({ setup, seed, players }) => {
        const dice = new SeededDice(seed, 3);
        const battle = new Battle(rules, setup, seed, players);
        const sent: Command[] = [];
        for (let next = battle.decision; next; next = battle.decision) {
          const view = battle.view(next.side);
          const command = battle.propose(game.bots[battle.players[next.side]]!);
          sent.push(command);
          const meddling = [
            () => anyEdit(game.sandbox(view), rules.scene(view), dice),
            () => anyIntervention(dice, players),
            () => command,
            () => pick(dice, sent),
          ][dice.roll(10) - 1];
          if (meddling && !battle.send(garble(meddling(), dice))) continue;
          if (dice.roll(20) === 1) game.prompt(view, next);
          expect(battle.send(command), JSON.stringify(command)).toBeNull();
        }
        const { record } = await readBattle('saved.json', writeBattle(battle.record));
        expect(verify(rules, record)).toBeNull();
        expect(logOf(record, game.narrate, 'all').filter(({ text }) => /undefined|NaN/.test(text))).toEqual(
          [],
        );
        for (const side of SIDES) {
          const seen = eventsOf(record).filter((event) => isSeenBy(event, side));
          expectSame(foldAll(record.scene, seen), rules.scene(battle.view(side)));
        }
      });
    });

    it('prompts only for what is legal, always offers something, and is unchanged by it', () => {
      forAll(matches, 6, (match) => {
        const dice = new SeededDice(match.seed, 4);
        watch(game, match, {
          before({ state, decision }) {
            const position = rules.position(state);
            const view = rules.view(state, decision.side);
            const { side, actors, buttons } = game.prompt(view, decision);
            const options = [...buttons, ...(actors.length > 0 ? pick(dice, actors).options : [])];
            expect([side, options.length > 0]).toEqual([decision.side, true]);
            for (const option of options) {
              for (const { command, refusal } of offersOf(option, view, dice)) {
                // An option may hold back a legal command that is not what it is for.
                const ruled = rules.check(state, command);
                if (ruled) expect(refusal, JSON.stringify(command)).toEqual(ruled);
              }
            }
            expectSame(rules.position(state), position);
          },
        });
      });
    });
  });
}
