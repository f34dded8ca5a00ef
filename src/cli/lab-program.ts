// The lab's commands and their options.

import { Option, type Command } from 'commander';
import { USUAL } from '../lab/usual';
import { MARGINS, MOST_BATTLES } from './batch-limits';
import type { CompareOptions } from './commands/compare';
import type { OddsOptions } from './commands/odds';
import type { OptimizeOptions } from './commands/optimize';
import type { PriceOptions } from './commands/price';
import type { WhatIfOptions } from './commands/whatif';
import { anyNumber, ARMY, bots, csv, examples, json, rules, seed, wholeNumber, workers } from './options';

const FIELD = 'the shipped armies of about the same points';

const points = new Option('--points <n>', 'the size of the lists')
  .argParser(wholeNumber(10, 5000))
  .default(USUAL.points);

const battles = (about: string) => new Option('--battles <n>', about).argParser(wholeNumber(1, MOST_BATTLES));

const margin = new Option('--margin <points>', 'play until the 95% margin is this many percentage points')
  .argParser(anyNumber(MARGINS.least, MARGINS.most))
  .default(100 * USUAL.margin)
  .conflicts('battles');

/** Adds the options of a question that is answered by playing battles. */
const played = (command: Command, usualOpponents: string): Command =>
  command
    .option('--against <army...>', `the opponents (default: ${usualOpponents})`)
    .option('--scenario <scenario>', "the table to play on (default: some of the game's own)")
    .addOption(seed)
    .addOption(bots)
    .addOption(workers)
    .addOption(rules)
    .addOption(json)
    .addOption(csv);

export function addLabCommands(program: Command): void {
  played(program.command('compare'), "each other; for a lone party, the scenario's opposition")
    .description('find which of some armies is best, in pairs of battles with the sides swapped')
    .argument('<army...>', ARMY)
    .addOption(battles('how many for each matchup, rounded up to whole pairs'))
    .addOption(margin)
    .option('--check', 'see whether the verdict holds under another bot and the opposite of each ruling')
    .option('--save <folder>', 'save a typical win and loss, the closest battle and the biggest upset')
    .addHelpText(
      'after',
      examples(
        'compare reaping-host long-watch',
        'compare a.yaml b.yaml --against long-watch armored-patrol --margin 2',
      ),
    )
    .action(async (names: string[], options: CompareOptions) =>
      (await import('./commands/compare')).compare(names, options),
    );

  played(program.command('whatif'), `${FIELD}; for a party, the scenario's opposition`)
    .description("find what a change to a figure or a ruling does to an army's score")
    .argument('<army>', ARMY)
    .argument(
      '<change>',
      'a figure and values, such as biogiant.hp=12, =8,12 or =8..14/2; or a ruling, to flip it',
    )
    .addOption(battles('how many at each value, rounded up to whole pairs'))
    .addOption(margin)
    .addHelpText(
      'after',
      examples(
        'whatif reaping-host biogiant.hp=8..14/2 --margin 2',
        'whatif reaping-host running --against long-watch',
      ),
    )
    .action(async (name: string, change: string, options: WhatIfOptions) =>
      (await import('./commands/whatif')).whatif(name, change, options),
    );

  played(program.command('price'), FIELD)
    .description(
      'find the cost at which lists with and without something break even (for armies bought with points)',
    )
    .argument('<ware>', 'a unit, a piece of gear, a hero class or a chassis')
    .option('--in <army...>', 'the lists to try it in (default: the shipped ones of its faction)')
    .addOption(points)
    .addOption(battles('about how many in all').default(USUAL.priceBattles))
    .addHelpText(
      'after',
      examples('price biogiant', 'price power-blade --in reaping-host --against long-watch'),
    )
    .action(async (name: string, options: PriceOptions) =>
      (await import('./commands/price')).price(name, options),
    );

  played(program.command('optimize'), FIELD)
    .description('search for the best legal list (for armies bought with points)')
    .option('--faction <name>', 'whose list (default: the first that can take all it must)')
    .addOption(points)
    .option('--must <ware...>', 'what it must include; name a thing twice to have two')
    .addOption(battles('about how many in all').default(USUAL.optimizeBattles))
    .option('--out <file>', 'save the best list')
    .addHelpText(
      'after',
      examples('optimize --faction human --out best.yaml', 'optimize --must biogiant --against long-watch'),
    )
    .action(async (options: OptimizeOptions) => (await import('./commands/optimize')).optimize(options));

  program
    .command('odds')
    .description('give the exact odds of one round of attacks (for armies bought with points)')
    .argument(
      '<attackers>',
      'models such as "5 drone+pulse-gun, 1 monarch+blade"; or an army, with :2 for its second squad',
    )
    .argument('<targets>', 'likewise; they are attacked in this order')
    .option('--range <inches>', 'between the nearest bases', anyNumber(0, 200), USUAL.range)
    .option('--cover', 'the targets are in cover')
    .addOption(new Option('--close', 'in close combat').conflicts(['range', 'cover']))
    .addOption(rules)
    .addOption(json)
    .addOption(csv)
    .addHelpText(
      'after',
      examples(
        'odds "5 drone+pulse-gun" "5 trooper+body-armor" --cover',
        'odds "1 biogiant" frontier-garrison:1 --close',
      ),
    )
    .action(async (attackers: string, targets: string, options: OddsOptions) =>
      (await import('./commands/odds')).odds(attackers, targets, options),
    );
}
