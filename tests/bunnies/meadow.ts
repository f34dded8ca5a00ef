// A bare table on which to try one rule at a time, on dice that fall as written.

import { SeededDice } from '../../src/core/dice';
import type { Command } from '../../src/encounter/play/commands';
import { lineUp } from '../../src/encounter/play/muster';
import { actionFault } from '../../src/encounter/play/turn';
import { oddsOf } from '../../src/encounter/prompts/odds';
import type { Member, Party } from '../../src/rulesets/bunnies/army/party';
import { CATALOGUE, type Judged } from '../../src/rulesets/bunnies/catalogue/standard';
import { bunnies } from '../../src/rulesets/bunnies/game';
import { rules } from '../../src/rulesets/bunnies/rules';
import type { Animal, Setup, State } from '../../src/rulesets/bunnies/state/state';
import type { TableEvent } from '../../src/table/events';
import { fold } from '../../src/table/fold';
import { die, ScriptedDice } from '../support/dice';

export const STANDARD: Judged = {
  catalogue: CATALOGUE,
  rulings: { 'fright-checks': true, 'seers-may-brawl': false, 'lash-for-owsla': false },
};

export const rabbit = (more: Partial<Member> = {}): Member => ({ count: 1, species: 'rabbit', ...more });

export const beast = (species: string, more: Partial<Member> = {}): Member => rabbit({ species, ...more });

/** Three dice with this total. */
export const three = (total: number): number[] => [0, 1, 2].map((at) => Math.floor((total + at) / 3));

type Faces = readonly (number | readonly number[])[];

export const scripted = (...faces: Faces) => new ScriptedDice(faces.flat().map((face) => die(6, face)));

interface Options {
  readonly fright?: boolean;
  readonly aims?: readonly Party['aim'][];
  /** Between the first of each side, in yards. */
  readonly apart?: number;
}

/** The first of `ours` is about to act, facing the first of `theirs`; the turns then go in order of id. */
export class Meadow {
  readonly state: State;
  readonly lines: string[] = [];

  constructor(
    ours: readonly Member[],
    theirs: readonly Member[],
    { fright = false, aims = [], apart = 0.1 }: Options = {},
  ) {
    const zone = { x: 0, y: 0, width: 4000, depth: 4000 };
    const burrow = { kind: 'shelter', name: 'Burrow', x: 1900, y: 1400, width: 200, depth: 200 } as const;
    const party = (members: readonly Member[], side: number): Party => ({
      ruleset: 'bunnies',
      name: side ? 'Theirs' : 'Ours',
      aim: aims[side] ?? 'fight',
      members: [...members],
    });
    const setup: Setup = {
      layout: {
        name: 'Meadow',
        briefing: '',
        ...zone,
        rounds: 60,
        terrain: [],
        patches: [burrow],
        zones: [zone, zone],
      },
      parties: [party(ours, 0), party(theirs, 1)],
      catalogue: CATALOGUE,
      rulings: { ...STANDARD.rulings, 'fright-checks': fright },
    };
    const env = { dice: new SeededDice(1), log: undefined };
    const state = lineUp(rules, setup, env);
    const [first, foe] = [state.creatures[0]!, state.creatures[ours.length]!];
    for (const animal of state.creatures) {
      animal.x = 2000 + 105 * (animal.id - (animal.side ? ours.length : 0));
      animal.y = 2000 + (animal.side ? first.radius + foe.radius + 100 * apart : 0);
    }
    const ids = state.creatures.map(({ id }) => id);
    this.state = Object.assign(state, {
      round: 1,
      actor: 0,
      spent: false,
      queue: [...ids.slice(1), ...ids, ...ids, ...ids],
    });
    rules.runOn(state, env);
  }

  at(id: number): Animal {
    return this.state.creatures[id]!;
  }

  hp(id: number): number {
    return this.at(id).gauges[0]!.value;
  }

  get chooser(): Animal {
    return this.at(bunnies.rules.decision(this.state)!.creature);
  }

  send(command: Command, ...faces: Faces): this {
    const refusal = bunnies.rules.check(this.state, command);
    if (refusal) throw new Error(refusal.reason);
    const [dice, log] = [scripted(...faces), [] as TableEvent[]];
    let scene = bunnies.rules.scene(this.state);
    bunnies.rules.apply(this.state, command, { dice, log });
    dice.finish();
    for (const event of log) {
      const line = bunnies.narrate(event, scene);
      if (line) this.lines.push(line);
      scene = fold(scene, event);
    }
    return this;
  }

  act(action: string, target: number, ...faces: Faces): this {
    return this.send({ type: 'act', action, target }, ...faces);
  }

  /** An answer, or anything else with no target. */
  do(action: string, ...faces: Faces): this {
    return this.act(action, this.chooser.id, ...faces);
  }

  pass(...faces: Faces): this {
    return this.send({ type: 'pass' }, ...faces);
  }

  move(gait: string, yards: number, ...faces: Faces): this {
    const { x, y } = this.chooser;
    return this.send({ type: 'move', way: { gait, path: [{ x, y: y + 100 * yards }] } }, ...faces);
  }

  private action(id: string) {
    return rules.actions(this.state, this.chooser).find((action) => action.id === id);
  }

  fault(id: string, target = this.chooser.id): string | null {
    const action = this.action(id);
    return action ? actionFault(rules, this.state, this.chooser, action, this.at(target)) : 'unknown';
  }

  odds(id: string, target: number) {
    return oddsOf(rules, this.state, this.chooser, this.action(id)!, this.at(target));
  }

  get buttons(): string[] {
    return bunnies.prompt(this.state, bunnies.rules.decision(this.state)!).buttons.map(({ label }) => label);
  }

  /** What the quick bot would do. */
  get choice(): Command {
    const decision = bunnies.rules.decision(this.state)!;
    return bunnies.bots.quick!.choose(
      bunnies.rules.view(this.state, decision.side),
      decision,
      new SeededDice(1),
    );
  }
}
