// All that the lab knows of armies. An `Army` is plain JSON, and `setup` gives the figures that it is judged by.

import type { Dice } from '../core/dice';
import type { Point } from '../core/geometry';
import type { Pair, Side } from '../core/side';
import type { Figure } from './figure';

/** How one model fared in a finished battle. */
export interface Service {
  readonly side: Side;
  /** Models that are alike share it, such as "Drone, Pulse Gun". */
  readonly label: string;
  readonly cost: number;
  readonly damage: number;
  /** The points of the enemies that it finished off. */
  readonly destroyed: number;
  readonly survived: boolean;
  readonly fellAt: Point | null;
}

/** A figure or a ruling. `key` is as a file has it, with dots, such as `units.biogiant.hp` or `rulings.running`. */
export interface Setting extends Figure<string> {
  readonly key: string;
  readonly label: string;
}

/** Something that can be bought. */
export interface Ware {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  readonly factions: readonly string[];
}

/** What a search may build. `must` names a ware as often as it is wanted. */
export interface Brief {
  readonly faction: string;
  readonly points: number;
  readonly must: readonly string[];
}

export interface Clash {
  /** Between nearest bases, in hundredths; null for close combat. */
  readonly range: number | null;
  readonly cover: boolean;
}

/** Each list gives the chance of that amount, from 0 up. */
export interface ClashOdds {
  readonly damage: readonly number[];
  readonly kills: readonly number[];
  /** The attacks made, and any left out, a line each. */
  readonly lines: readonly string[];
}

/** Odds that cannot be worked out as asked. */
export class BadClash extends Error {}

export interface ArmyKit<Setup = unknown, State = unknown, Army = unknown> {
  /** The scenarios whose tables a question is put on unless one is named. */
  readonly tables: readonly string[];
  readonly factions: readonly string[];
  /** The same table as an even fight, with no objective. */
  neutral(setup: Setup): Setup;
  withArmies(setup: Setup, armies: Pair<Army>): Setup;
  armiesOf(setup: Setup): Pair<Army>;
  /** Why a set-up cannot be laid out, if so. */
  misfit(setup: Setup): string | null;
  services(state: State): Service[];

  nameOf(army: Army): string;
  factionOf(army: Army): string;
  costOf(army: Army, setup: Setup): number;
  problemsOf(army: Army, setup: Setup): string[];
  /** A line for each squad and vehicle. */
  rosterOf(army: Army, setup: Setup): string[];
  /** As an army file has it. */
  fileOf(army: Army): object;
  renamed(army: Army, name: string): Army;
  unbudgeted(army: Army): Army;

  /** The figures that bear on these armies, or with none given every figure. */
  figuresOf(setup: Setup, armies?: readonly Army[]): Setting[];
  /** The rulings that can change a battle between these armies, or with none given every ruling. */
  rulingsOf(setup: Setup, armies?: readonly Army[]): Setting[];
}

/** For a game whose armies are bought with points, and so can be priced and searched. */
export interface PointsKit<Setup = unknown, State = unknown, Army = unknown> extends ArmyKit<
  Setup,
  State,
  Army
> {
  waresOf(setup: Setup): Ware[];
  repriced(setup: Setup, ware: string, cost: number): Setup;
  /** With none of a ware, unless it is made of that, and cut down to at most `points`. */
  without(army: Army, setup: Setup, ware: string, points: number): Army;
  /** With up to `count` more of a ware, limits aside; null if it has no use for one. */
  withWare(army: Army, setup: Setup, ware: string, count: number): { army: Army; count: number } | null;
  /** With about `points` more of the same models that it has. */
  withMore(army: Army, setup: Setup, points: number): Army;

  meets(army: Army, setup: Setup, brief: Brief): boolean;
  /** A legal list one small change from this one or, with none, a new one; null if none was found. */
  vary(army: Army | null, setup: Setup, brief: Brief, dice: Dice): Army | null;
  /** With as much of `points` spent as can legally be. */
  filled(army: Army, setup: Setup, points: number, dice: Dice): Army;

  /** One line of its roster as an army of its own. */
  partOf(army: Army, index: number): Army;
  /** A force made on the spot: each line is so many of its first ware, carrying the rest. */
  improvised(setup: Setup, lines: readonly { count: number; wares: readonly string[] }[]): Army;
  /** One round of attacks, exactly, with each attacker on the first target still standing. */
  oddsOf(setup: Setup, attackers: Army, targets: Army, clash: Clash): ClashOdds;
}

export const hasPoints = (kit: ArmyKit): kit is PointsKit => 'waresOf' in kit;
