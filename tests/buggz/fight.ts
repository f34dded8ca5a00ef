// A small fight on scripted dice, with every bug just where the test puts it.

import { expect } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import { bothSides } from '../../src/core/side';
import type { Command } from '../../src/encounter/play/commands';
import { lineUp } from '../../src/encounter/play/muster';
import type { Layout } from '../../src/encounter/layout';
import { oddsOf } from '../../src/encounter/prompts/odds';
import type { Member, Party } from '../../src/rulesets/buggz/army/party';
import { CATALOGUE, type Book } from '../../src/rulesets/buggz/catalogue/standard';
import { buggz } from '../../src/rulesets/buggz/game';
import { rules } from '../../src/rulesets/buggz/rules';
import { PHASES, type Bug, type State } from '../../src/rulesets/buggz/state/state';
import type { TableEvent } from '../../src/table/events';
import { fold } from '../../src/table/fold';
import { pieceId } from '../../src/table/terrain';
import { die, ScriptedDice, type ScriptedRoll } from '../support/dice';

export const [d4, d6, d8, d10, d20, d30, d100] = [4, 6, 8, 10, 20, 30, 100].map(
  (sides) => (face: number) => die(sides, face),
) as [Die, Die, Die, Die, Die, Die, Die];

type Die = (face: number) => ScriptedRoll;

export const bookOf = (rulings: Partial<Book['rulings']> = {}): Book => ({
  catalogue: CATALOGUE,
  rulings: { d20: false, 'equal-passes': false, 'heavy-ram': false, ...rulings },
});

/** Open ground in the middle; plants, earth and a rock along the top; a river from x = 20 to 24. */
const LAYOUT: Layout = {
  name: 'Test',
  briefing: '',
  width: 4000,
  depth: 3000,
  rounds: 200,
  terrain: [
    {
      id: pieceId(0),
      kind: 'rock',
      name: 'Rock',
      owner: null,
      x: 1400,
      y: 0,
      width: 200,
      depth: 200,
      height: 300,
    },
  ],
  patches: [
    { kind: 'plants', name: 'Plants', x: 0, y: 0, width: 300, depth: 300 },
    { kind: 'earth', name: 'Earth', x: 700, y: 0, width: 300, depth: 300 },
    { kind: 'water', name: 'River', x: 2000, y: 0, width: 400, depth: 3000 },
  ],
  zones: [
    { x: 0, y: 0, width: 1900, depth: 600 },
    { x: 0, y: 2400, width: 1900, depth: 600 },
  ],
};

/** Braun 8, Armor 12, Reflex 16, Brains 10 and no skills, unless told: its Average checks need below 21 and 15. */
export const bug = (species: string, x: number, y: number, more: Partial<Member> = {}): Member => ({
  count: 1,
  species,
  at: [x, y],
  brains: 10,
  braun: 8,
  armor: 12,
  reflex: 16,
  skills: [],
  ...more,
});

/** Manna 10. */
export const caster = (x: number, y: number, ...spells: NonNullable<Member['spells']>): Member =>
  bug('bee', x, y, { manna: 10, skills: ['magic-use'], spells });

interface Extras {
  readonly rulings?: Partial<Book['rulings']>;
  readonly waves?: Party['waves'];
}

export class Fight {
  readonly state: State;
  /** The log of the last command. */
  told: string[] = [];

  /** It is the first bug's turn. Bugs are numbered through both sides. */
  constructor(near: Member[], far: Member[], { rulings, waves }: Extras = {}) {
    const parties = bothSides((side): Party => ({
      ruleset: 'buggz',
      name: side === 0 ? 'Near' : 'Far',
      members: side === 0 ? near : far,
      ...(side === 1 && { waves }),
    }));
    const env = { dice: new SeededDice(1), log: undefined };
    this.state = lineUp(rules, { ...bookOf(rulings), layout: LAYOUT, parties }, env);
    Object.assign(this.state, { round: 1, phase: PHASES.actions });
    rules.runOn(this.turnOf(0).state, env);
  }

  bug(id: number): Bug {
    return this.state.creatures[id]!;
  }

  life(id: number): number {
    return this.bug(id).gauges[0]!.value;
  }

  armor(id: number): number {
    return this.bug(id).gauges[1]!.value;
  }

  /** `next` follow it; by default it goes again, so that no new round is rolled for. */
  turnOf(id: number, next = [id]): this {
    Object.assign(this.state, { actor: id, queue: next });
    return this;
  }

  refusal(action: string, target: number, actor = 0): string | undefined {
    return buggz.rules.check(this.turnOf(actor).state, { type: 'act', action, target })?.reason;
  }

  send(command: Command, ...rolls: ScriptedRoll[]): this {
    expect(buggz.rules.check(this.state, command)).toBeNull();
    const [dice, log] = [new ScriptedDice(rolls), [] as TableEvent[]];
    let scene = buggz.rules.scene(this.state);
    buggz.rules.apply(this.state, command, { dice, log });
    dice.finish();
    this.told = log.flatMap((event) => {
      const line = buggz.narrate(event, scene);
      scene = fold(scene, event);
      return line ?? [];
    });
    return this;
  }

  /** By whoever must choose, with the round as it stands. */
  choose(action: string, target: number, ...rolls: ScriptedRoll[]): this {
    return this.send({ type: 'act', action, target }, ...rolls);
  }

  act(actor: number, action: string, target: number, ...rolls: ScriptedRoll[]): this {
    return this.turnOf(actor).choose(action, target, ...rolls);
  }

  /** Passes, so that the turn of `id` begins. */
  begin(id: number, ...rolls: ScriptedRoll[]): this {
    return this.turnOf(0, [id, 0]).send({ type: 'pass' }, ...rolls);
  }

  /** Ends the round. */
  nextRound(...rolls: ScriptedRoll[]): this {
    return this.turnOf(0, []).send({ type: 'pass' }, ...rolls);
  }

  canMove(actor: number, gait: string, x: number, y: number): boolean {
    return buggz.rules.check(this.turnOf(actor).state, moveTo(gait, x, y)) === null;
  }

  move(actor: number, gait: string, x: number, y: number): this {
    return this.turnOf(actor).send(moveTo(gait, x, y));
  }

  /** What the quick bot would do. */
  instinctOf(actor: number): Command {
    const { side } = this.bug(actor);
    const view = buggz.rules.view(this.turnOf(actor).state, side);
    return buggz.bots.quick!.choose(view, { side, creature: actor }, new SeededDice(1));
  }

  setLife(creature: number, value: number): this {
    return this.send({ type: 'edit', edit: 'life', creature, value });
  }

  /** The first bug's. */
  preview(id: string, target: number) {
    const [state, actor] = [this.state, this.bug(0)];
    const action = rules.actions(state, actor).find((each) => each.id === id)!;
    return {
      ...oddsOf(rules, state, actor, action, this.bug(target)),
      chance: action.chance?.(state, actor, this.bug(target)),
    };
  }
}

const moveTo = (gait: string, x: number, y: number): Command => ({
  type: 'move',
  way: { gait, path: [{ x: x * 100, y: y * 100 }] },
});

/** Two bugs, touching. The second is a Bee, which has no dispositions. */
export const duel = (
  attacker: Partial<Member> = {},
  defender: Partial<Member> = {},
  rulings?: Extras['rulings'],
) => {
  const size = ({ species }: Member) => CATALOGUE.species[species]!.figures.size.value;
  const [near, far] = [bug('ant', 10, 10, attacker), bug('bee', 10, 10, defender)];
  return new Fight([near], [{ ...far, at: [10 + (size(near) + size(far)) / 2 + 0.05, 10] }], {
    ...(rulings && { rulings }),
  });
};
