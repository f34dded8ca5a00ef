// What every game must do, whatever its rules: checked at each step of whole battles between its bots.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pick, SeededDice, type Dice } from '../../src/core/dice';
import { overlaps } from '../../src/core/geometry';
import { SIDES, type Pair } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import type { Game } from '../../src/engine/game';
import { playOut } from '../../src/engine/play-out';
import type { Option } from '../../src/engine/prompt';
import type { Decision } from '../../src/engine/ruleset';
import { isSeenBy, type TableEvent } from '../../src/table/events';
import { fold, foldAll } from '../../src/table/fold';
import { between, forAll } from './property';

/** No generated battle comes near this many commands. */
const ENDLESS = 5000;

export interface Match<Setup> {
  setup: Setup;
  seed: number;
  players: Pair<string>;
}

/** A decision, and the command that a bot has chosen for it. */
export interface Moment<State, Choice, Command> {
  state: State;
  decision: Choice;
  command: Command;
}

interface Watcher<State, Choice, Command> {
  before?(moment: Moment<State, Choice, Command>): void;
  /** Also told of the events that come before the first decision. */
  after?(state: State, events: TableEvent[]): void;
}

export function matchesOf<Setup>(
  game: Pick<Game, 'bots'>,
  setups: fc.Arbitrary<Setup>,
): fc.Arbitrary<Match<Setup>> {
  const bot = fc.constantFrom(...Object.keys(game.bots).filter((name) => !game.bots[name]!.ponders));
  return fc.record({ setup: setups, seed: between(0, 1e9), players: fc.tuple(bot, bot) });
}

/** Plays a match to its end under a watcher's eye. */
export function watch<Setup, State, Choice extends Decision, Command>(
  { rules, bots }: Game<Setup, State, Choice, Command>,
  { setup, seed, players }: Match<Setup>,
  { before, after }: Watcher<State, Choice, Command>,
): State {
  const dice = new SeededDice(seed);
  const botDice = new SeededDice(seed, 1);
  const log: TableEvent[] = [];
  const state = rules.start(setup, { dice, log });
  for (let step = 0; step < ENDLESS; step++) {
    const events = log.splice(0);
    after?.(state, events);
    const decision = rules.decision(state);
    if (!decision) return state;
    const command = bots[players[decision.side]]!.choose(rules.view(state, decision.side), decision, botDice);
    expect(rules.check(state, command), JSON.stringify(command)).toBeNull();
    before?.({ state, decision, command });
    rules.apply(state, command, { dice, log });
  }
  throw new Error('The battle does not end.');
}

/** Compares as text first, which is many times quicker when all is well. */
export function expectSame(actual: unknown, expected: unknown): void {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected);
}

const WILD_NUMBERS = [-1, 0, 1, 2, 0.5, 99, 100_000, 100_001, 2 ** 31, -1e300, 1e300, Infinity, NaN];

/** The same shape, with some numbers nudged or wild and some list entries dropped or repeated. */
function garble<T>(value: T, dice: Dice): T {
  if (typeof value === 'number') {
    const nudge = pick(dice, [0, 0, 0, 0, 0, 1, -1, dice.roll(601) - 301, null]);
    return (nudge === null ? pick(dice, WILD_NUMBERS) : value + nudge) as T;
  }
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      pick(dice, [[], [0, 1], [0], [0], [0], [0]]).map(() => garble(item, dice)),
    ) as T;
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, garble(item, dice)])) as T;
}

export function describeGame<Setup, State, Choice extends Decision, Command>(
  game: Game<Setup, State, Choice, Command>,
  setups: fc.Arbitrary<Setup>,
): void {
  const { rules } = game;
  const matches = matchesOf(game, setups);

  function expectNoOverlap(state: State): void {
    const standing = rules
      .scene(state)
      .tokens.filter(({ fallen, badges }) => !fallen && !badges.includes('hidden'));
    const clash = standing.find((a) => standing.some((b) => a !== b && overlaps(a.x, a.y, a.radius, b)));
    expect(clash).toBeUndefined();
  }

  /** Every command that an option offers, with the refusal that it promises. */
  function* offersOf(option: Option<Command>, state: State, dice: Dice) {
    if (option.wants === 'nothing') yield { command: option.command, refusal: null };
    else if (option.wants === 'target') {
      expect(option.prospects).not.toHaveLength(0);
      const aim = option.aim(pick(dice, option.prospects).target);
      expect(aim.commands).not.toHaveLength(0);
      for (const command of aim.commands) yield { command, refusal: aim.refusal };
      const { tokens, terrain } = rules.scene(state);
      const anything = option.aim(pick(dice, [...tokens, ...terrain]).id);
      expect(anything.refusal === null).toBe(anything.commands.length > 0);
      for (const command of anything.commands) yield { command, refusal: null };
    } else {
      yield { command: option.draft([]).command, refusal: null };
      const [dx, dy] = [dice.roll(2401) - 1201, dice.roll(2401) - 1201];
      const goals = option.tokens.map(({ id, x, y }) => ({ token: id, x: x + dx, y: y + dy }));
      const together = option.draft(goals);
      yield { command: together.command, refusal: option.wants === 'paths' ? null : together.refusal };
      yield option.draft(goals.slice(0, 1));
    }
  }

  describe(`a random battle of ${rules.id}`, () => {
    it('ends, with no bot’s command refused and no two bases ever overlapping', () => {
      forAll(matches, 120, (match) => {
        const end = watch(game, match, { after: expectNoOverlap });
        expect(rules.outcome(end)).not.toBeNull();
      });
    });

    it('is the scene that its events fold into, for all and for each side, and can be told', () => {
      forAll(matches, 40, (match) => {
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
      forAll(matches, 40, (match) => {
        const dice = new SeededDice(match.seed, 2);
        const sent: Command[] = [];
        watch(game, match, {
          before({ state, decision, command }) {
            sent.push(command);
            const position = rules.position(state);
            const view = rules.view(state, decision.side);
            for (let tries = 0; tries < 12; tries++) {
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
      forAll(matches, 40, (match) => {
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
      forAll(matches, 40, ({ setup, seed, players }) => {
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

    it('prompts only for what is legal, always offers something, and is unchanged by it', () => {
      forAll(matches, 25, (match) => {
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
                expect(rules.check(state, command), JSON.stringify(command)).toEqual(refusal);
              }
            }
            expectSame(rules.position(state), position);
          },
        });
      });
    });
  });
}
