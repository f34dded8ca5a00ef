// A few bugs on a bare table, played one command at a time on scripted dice.

import { expect } from 'vitest';
import { SeededDice, type Dice } from '../../src/core/dice';
import type { Command } from '../../src/encounter/play/commands';
import { lineUp } from '../../src/encounter/play/muster';
import { loadScenario } from '../../src/library';
import { hibrid } from '../../src/rulesets/hibrid/game';
import { rules } from '../../src/rulesets/hibrid/rules';
import type { Bug, Setup, State } from '../../src/rulesets/hibrid/state/state';
import type { TableEvent } from '../../src/table/events';
import { fold } from '../../src/table/fold';
import { die, ScriptedDice, type ScriptedRoll } from '../support/dice';

export const d20 = (...faces: number[]): ScriptedRoll[] => faces.map((face) => die(20, face));

/** The opponent's die is read from the other end. */
export const opposed = (own: number, other: number): ScriptedRoll[] => d20(own, 21 - other);

export const HIT = opposed(20, 1);

/** With Kill +5, Resist Pheromone +4, 10 STUN, 10 PHYS and ARMV 2, unless told otherwise. It stands at y = 1 m. */
export const bug = (name: string, x: number, powers: object = {}, more: object = {}) => ({
  name,
  species: 'Bug',
  at: [x, 1],
  powers,
  ...more,
});

export const TOUGH = { attributes: { rsil: 5 } };

export async function setupOf(ours: object[], theirs: object[], keys: object = {}): Promise<Setup> {
  const sides = [{ army: { name: 'Us', members: ours } }, { army: { name: 'Them', members: theirs } }];
  const text = JSON.stringify({
    ruleset: 'hibrid',
    limits: false,
    table: { width: 6, depth: 3 },
    sides,
    ...keys,
  });
  return (await loadScenario({ name: 'pond.yaml', text })).setup as Setup;
}

export class Pond {
  readonly state: State;
  /** Of the last command, and the lines that the log has for them. */
  events: TableEvent[] = [];
  told: string[] = [];

  constructor(setup: Setup) {
    this.state = lineUp(rules, setup, { dice: new SeededDice(1), log: undefined });
    this.state.round = 1;
    this.turns(0, 0);
  }

  get bugs(): [Bug, Bug, Bug, Bug] {
    return this.state.creatures as [Bug, Bug, Bug, Bug];
  }

  /** Whose turn it is, and who is yet to act this round. */
  turns(actor: number, ...queue: number[]): this {
    Object.assign(this.state, { actor, queue });
    return this;
  }

  gauges = (id: number): number[] => this.bugs[id]!.gauges.map(({ value }) => value);

  refusal = (command: Command): string | undefined => hibrid.rules.check(this.state, command)?.reason;

  /** With no script, on any dice. */
  send(command: Command, rolls?: ScriptedRoll[]): this {
    expect(this.refusal(command)).toBeUndefined();
    let scene = hibrid.rules.scene(this.state);
    const dice: Dice = rolls ? new ScriptedDice(rolls) : new SeededDice(this.state.round);
    hibrid.rules.apply(this.state, command, { dice, log: (this.events = []) });
    if (dice instanceof ScriptedDice) dice.finish();
    this.told = this.events.flatMap((event) => {
      const line = hibrid.narrate(event, scene);
      scene = fold(scene, event);
      return line ?? [];
    });
    expect(scene).toEqual(hibrid.rules.scene(this.state));
    return this;
  }

  /** The same bug goes again afterwards, unless others are waiting. */
  act(action: string, target: number, ...rolls: (ScriptedRoll | ScriptedRoll[])[]): this {
    if (this.state.queue.length === 0) this.state.queue = [this.state.actor];
    return this.send(act(action, target), rolls.flat());
  }

  /** Nobody else acts in this round. */
  endRound(): this {
    return this.turns(this.state.actor).send({ type: 'pass' });
  }

  private get decision() {
    return hibrid.rules.decision(this.state)!;
  }

  private get view() {
    return hibrid.rules.view(this.state, this.decision.side);
  }

  get options() {
    return hibrid.prompt(this.view, this.decision).actors[0]!.options;
  }

  aim(label: string, target: number) {
    const option = this.options.find((each) => each.label === label);
    if (option?.wants !== 'target') throw new Error(`${label} is not offered with a target.`);
    return { ...option.aim(target), prospects: option.prospects };
  }

  choice(bot = 'quick'): Command {
    return hibrid.bots[bot]!.choose(this.view, this.decision, new SeededDice(1));
  }
}

export const pond = async (...given: Parameters<typeof setupOf>) => new Pond(await setupOf(...given));

export const act = (action: string, target: number) => ({ type: 'act', action, target }) as const;

/** Each stop is in metres. */
export const way = (gait: string, ...stops: [number, number][]) => ({
  gait,
  path: stops.map(([x, y]) => ({ x: Math.round(x * 1000), y: Math.round(y * 1000) })),
});

export const move = (...given: Parameters<typeof way>) => ({ type: 'move', way: way(...given) }) as const;
