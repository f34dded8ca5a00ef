// What `battle` and `simulate` share: a scenario, a seed and a bot for each side.

import { randomInt } from 'node:crypto';
import { bothSides, type Pair } from '../core/side';
import { loadScenario, type LoadedScenario } from '../library/load';
import { findName, unknownName } from '../library/names';
import { loadOptions, type RulesOption } from './files';
import { BadCall, type Printing } from './output';

export interface MatchOptions extends Printing, RulesOption {
  readonly seed?: number;
  readonly bots: string;
}

/** With armies of one's own in place of the scenario's. */
export interface SidesOptions extends MatchOptions {
  readonly army?: string;
  readonly against?: string;
}

export interface Match extends LoadedScenario {
  readonly seed: number;
  readonly players: Pair<string>;
}

/** Short enough to type again. */
const RANDOM_SEEDS = 1_000_000_000;

export const seedOf = ({ seed }: Pick<MatchOptions, 'seed'>): number => seed ?? randomInt(RANDOM_SEEDS);

export function botNames(written: string, known: readonly string[]): Pair<string> {
  const names = written.split(',');
  if (names.length > 2) throw new BadCall('--bots takes a bot for each side, such as quick,rush.');
  return bothSides((side) => {
    const name = names[side] ?? written;
    const found = findName(name, known);
    if (!found) throw new BadCall(`--bots: ${unknownName('bot', name, known)}`);
    return found;
  });
}

export async function loadMatch(scenarioName: string, options: SidesOptions): Promise<Match> {
  const armies = [options.army, options.against];
  const scenario = await loadScenario(scenarioName, { ...loadOptions(options), armies });
  const players = botNames(options.bots, Object.keys(scenario.game.bots));
  return { ...scenario, players, seed: seedOf(options) };
}
