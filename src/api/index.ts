// What `import ... from 'hivefront'` gives. A rule set's own types are in `hivefront/<its id>`.

export type { Pair, Side } from '../core/side';
export { BotError } from '../engine/play-out';
export type { Bot } from '../engine/ruleset';
export { BadQuestion } from '../lab/bad-question';
export type { Risk, Risks } from '../lab/risk';
export type { Summary } from '../lab/summary';
export { FileError } from '../library/file-error';
export { compare, type CompareOptions, type Comparison, type Matchup } from './compare';
export type { MatchOptions, Player } from './match';
export { play, type PlayedBattle } from './play';
export { loadScenario, type Given, type Scenario, type ScenarioOptions, type SidesOptions } from './scenario';
export { simulate, type SimulateOptions, type Simulation } from './simulate';
