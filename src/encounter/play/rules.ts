// What a game of single creatures, acting in turn, must say for itself. Its dice, stats and words are its own.

import type * as z from 'zod';
import type { Measure } from '../../core/inches';
import type { Env } from '../../engine/ruleset';
import type { Creature, CreatureOf, State } from './state';

/** A way of moving that is open to a creature just now. */
export interface Gait {
  readonly id: string;
  /** Such as "Crawl". The log adds an "s". */
  readonly label: string;
  readonly allowance: number;
  /** `water` goes over land too. `air` passes over everything, and comes down on land unless it `hovers`. */
  readonly over: 'land' | 'water' | 'air';
  readonly hovers?: boolean;
  /** An action can still follow it. */
  readonly acts: boolean;
  /** What it costs or gains, in a sentence, where `acts` does not say it all. */
  readonly detail?: string;
}

/** Something that a creature can do on its turn, or in answer when it is `asked`. The target of `self` is itself. */
export interface Action<S extends State, C = CreatureOf<S>> {
  readonly id: string;
  readonly label: string;
  /** What it does, in a sentence. */
  readonly detail: string;
  readonly aims: 'enemy' | 'friend' | 'self';
  /** It leaves the turn unspent, so `fault` must stop it being done for ever. */
  readonly free?: boolean;
  /** It needs no line of sight. */
  readonly blind?: boolean;
  /** Between bases; by default, touching. */
  reach?(state: S, actor: C): number;
  /** Why not, in a sentence, distance and sight aside. */
  fault?(state: S, actor: C, target: C): string | null;
  /** Of its own roll, if it has one. */
  chance?(state: S, actor: C, target: C): number | null;
  /** Its rolls and their modifiers, a line each. */
  explain?(state: S, actor: C, target: C): string[];
  /** To a bot, in points of life; 0 for never. */
  worth(state: S, actor: C, target: C): number;
  /** Also run for previews, on clones in which it may not be the actor's turn. It rolls nothing but its own dice. */
  perform(state: S, env: Env, actor: C, target: C): void;
}

export interface Rules<S extends State, C = CreatureOf<S>> {
  readonly id: string;
  /** Raised whenever the same set-up, seed and commands could end differently. */
  readonly revision: number;
  readonly measure: Measure;
  readonly phases: readonly string[];
  goalOf(setup: S['setup']): string;
  /** Everyone who may take part, those who wait included. */
  sheetsOf(setup: S['setup']): S['sheets'];
  /** The game's own fields at the start, and what a stored position may have in them. */
  readonly own: {
    creature(sheet: CreatureOf<S>['sheet']): Omit<C, keyof Creature>;
    state(setup: S['setup']): Omit<S, keyof State>;
    readonly storedCreature: z.ZodType<Omit<C, keyof Creature>>;
    readonly storedState: z.ZodType<Omit<S, keyof State>>;
  };
  /**
   * Called at the start and after every command, unless someone is `asked`. It finishes the encounter, or leaves
   * `actor` on one who is present and has a choice. The sandbox may have moved, hurt, killed or added anyone.
   */
  runOn(state: S, env: Env): void;
  /** Those still open to it in its present or next turn, the usual one first. */
  gaits(state: S, creature: C): readonly Gait[];
  moved(state: S, env: Env, actor: C, gait: Gait, cost: number): void;
  /** All that it knows how to do, attacks first; if it is `asked`, its answers, which must clear `asked` in the end. */
  actions(state: S, creature: C): readonly Action<S>[];
  /** True if the game takes the action, to `perform` it later. */
  defers?(state: S, env: Env, actor: C, action: Action<S>, target: C): boolean;
  /** After any action that is not free, and after a pass. */
  endTurn(state: S, env: Env, actor: C): void;
}
