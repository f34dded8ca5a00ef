// A tiny Insectoid battle on scripted dice, driven through the Ruleset interface: set up, choose, check.

import { expect } from 'vitest';
import type { Side } from '../../src/core/side';
import { toInches } from '../../src/core/inches';
import type { Env } from '../../src/engine/ruleset';
import { insectoid } from '../../src/rulesets/insectoid/game';
import type { Decision } from '../../src/rulesets/insectoid/state/commands';
import { type State } from '../../src/rulesets/insectoid/state/state';
import { isSeenBy, type TableEvent, type Viewer } from '../../src/table/events';
import { fold, foldAll } from '../../src/table/fold';
import { findInScene, type Token } from '../../src/table/scene';
import { ScriptedDice, type ScriptedRoll } from './dice';
import { pass, type Order, type Roster } from './orders';
import { SENTRY, setupOf, type Layout } from './scenario';

const { rules } = insectoid;

export const BUGS = 0;
export const MEN = 1;

export interface Plan extends Layout {
  /** Who wins every roll-off and initiative that is not scripted; the Bugs unless given. */
  first?: Side;
  /** The dice rolled before the first decision. */
  opening?: ScriptedRoll[];
}

export class Skirmish implements Roster {
  readonly setup;
  readonly events: TableEvent[] = [];
  readonly state: State;
  first: Side;
  /** Where the events of the last order begin. */
  private mark = 0;

  constructor({ first = BUGS, opening, ...layout }: Plan) {
    this.first = first;
    this.setup = setupOf(layout);
    this.state = this.rolling(opening ?? [], !opening, (env) => rules.start(this.setup, env));
  }

  /** Sends an order that must be legal, and that must roll exactly these dice, the next initiative aside. */
  play(order: Order, ...rolls: ScriptedRoll[]): this {
    expect(this.refusal(order)).toBeNull();
    this.mark = this.events.length;
    this.rolling(rolls, true, (env) => rules.apply(this.state, order(this), env));
    expect(foldAll(rules.emptyScene(this.setup), this.events)).toEqual(this.scene);
    return this;
  }

  /** Why the rules would refuse an order; null if they would not. */
  refusal(order: Order): string | null {
    return rules.check(this.state, order(this))?.reason ?? null;
  }

  /** Both sides pass until this is asked, of this side if one is given, which must happen within the turn. */
  until(kind: Decision['kind'], side?: Side): this {
    const { turn } = this.scene;
    while (this.decision?.kind !== kind || this.decision.side !== (side ?? this.decision.side)) {
      this.play(pass);
      expect(this.scene.turn, `nobody was asked to ${kind}`).toBe(turn);
    }
    return this;
  }

  /** Both sides pass to the end of this turn, if it is not over yet, and give what was asked of whom. */
  finishTurn(turn = 1): string[] {
    const asked = [];
    while (this.decision && this.scene.turn === turn) {
      asked.push(this.asked);
      this.play(pass);
    }
    return asked;
  }

  /** Both sides pass until this turn begins, which takes exactly these dice. */
  toTurn(turn: number, ...rolls: ScriptedRoll[]): this {
    this.mark = this.events.length;
    this.rolling(rolls, true, (env) => {
      while (this.state.turn < turn) {
        expect(this.refusal(pass)).toBeNull();
        rules.apply(this.state, pass(this), env);
      }
    });
    expect(this.state.turn).toBe(turn);
    return this;
  }

  get decision() {
    return rules.decision(this.state);
  }

  /** Such as `bugs move`, `men fire` or `over`. */
  get asked(): string {
    const { decision } = this;
    return decision ? `${decision.side === BUGS ? 'bugs' : 'men'} ${decision.kind}` : 'over';
  }

  get outcome() {
    return rules.outcome(this.state);
  }

  get scene() {
    return rules.scene(this.state);
  }

  get prompt() {
    return insectoid.prompt(this.view(this.decision!.side), this.decision!);
  }

  view(side: Side): State {
    return rules.view(this.state, side);
  }

  id(name: string): number {
    const named =
      this.state.models.find((model) => model.name === name) ??
      this.setup.terrain.find((piece) => piece.name === name);
    if (!named) throw new Error(`Nothing is called ${name}.`);
    return named.id;
  }

  unitOf(name: string): number {
    return this.state.models[this.id(name)]!.unit;
  }

  discipline(power: string): number {
    return this.state.effects.findLast(({ name }) => name === power)?.discipline ?? 99;
  }

  badges(name: string): readonly string[] {
    return this.token(name).badges;
  }

  token(name: string): Token {
    return findInScene(this.scene, this.id(name)) as Token;
  }

  /** A model's HP or a piece's SP; 0 once it is destroyed. */
  hp(name: string): number {
    const { fallen, gauges } = this.token(name);
    return fallen ? 0 : (gauges[0]?.value ?? 0);
  }

  hps(...names: string[]): number[] {
    return names.map((name) => this.hp(name));
  }

  /** The centre of a base and the height it stands at, in inches. */
  where(name: string): number[] {
    const { x, y, z } = this.token(name);
    return [x, y, z].map(toInches);
  }

  /** The names of the ManDroids that have gone off, in order. */
  get detonated(): string[] {
    return this.events.flatMap((event) =>
      event.type === 'blast' && event.look === 'detonation' ? findInScene(this.scene, event.token)!.name : [],
    );
  }

  /** The log's sentences, from this event on. */
  log(viewer: Viewer = 'all', from = 0): string[] {
    let scene = rules.emptyScene(this.setup);
    return this.events.flatMap((event, index) => {
      if (!isSeenBy(event, viewer)) return [];
      const line = insectoid.narrate(event, scene);
      scene = fold(scene, event);
      return index < from ? [] : (line ?? []);
    });
  }

  /** The log's sentences for the last order, up to the next phase. */
  get told(): string[] {
    const next = this.events.findIndex(({ type }, index) => index >= this.mark && type === 'phase');
    const lines = this.log('all', this.mark);
    return next < 0 ? lines : lines.slice(0, lines.length - this.log('all', next).length);
  }

  private rolling<T>(rolls: ScriptedRoll[], rigged: boolean, act: (env: Env) => T): T {
    const script = new ScriptedDice(rolls);
    let contested = 0;
    const roll = (sides: number) => {
      const { phase } = this.events.findLast((event) => event.type === 'phase')!;
      if (!rigged || (phase !== 'Initiative' && phase !== 'Deploy')) return script.roll(sides);
      return contested++ % 2 === this.first ? sides : 1;
    };
    const result = act({ dice: { roll }, log: this.events });
    script.finish();
    return result;
  }
}

/** With a sentry among the men, so that a turn can be looked at before it ends. */
export const watched = (plan: Plan): Skirmish => new Skirmish({ ...plan, men: [...plan.men, SENTRY] });

/** The same, once both sides have passed until someone is asked to cast. */
export const casting = (plan: Plan): Skirmish => watched(plan).until('cast');

export const skirmish = (plan: Plan): Skirmish => new Skirmish(plan);
