// What `import ... from 'hivefront/insectoid'` gives: enough to write a bot for this game.

import type { Bot as AnyBot } from '../../engine/ruleset';
import { insectoid } from './game';
import type { Command, Decision } from './state/commands';
import type { State } from './state/state';

export type Bot = AnyBot<State, Decision, Command>;

/** The shipped bots by name, to leave some decisions to. */
export const bots = insectoid.bots as Readonly<Record<'random' | 'rush' | 'quick' | 'tactical', Bot>>;

export type { Dice } from '../../core/dice';
export { gap, nearestOf, type Point } from '../../core/geometry';
export { INCH } from '../../core/inches';
export { charge, follow, leaderOf } from './bots/manoeuvres';
export { wayFor } from './mechanics/movement';
export { attacksOpenTo } from './phases/fighting';
export { insectoidRules as rules } from './rules';
export type { Attack, Command, Decision, Move } from './state/commands';
export { enemiesOf, type Model, type State, type Unit } from './state/state';
