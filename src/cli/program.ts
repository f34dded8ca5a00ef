// The commands and their options. Each command's code is imported when it runs, so that start-up is quick.

import { Command } from 'commander';
import { description, version } from '../../package.json';
import type { ArmyOptions } from './commands/army';
import type { BattleOptions } from './commands/battle';
import type { ReplayOptions } from './commands/replay';
import type { ServeOptions } from './commands/serve';
import type { SimulateOptions } from './commands/simulate';
import { USUAL } from '../lab/usual';
import { MOST_BATTLES } from './batch-limits';
import { addLabCommands } from './lab-program';
import { against, ARMY, army, bots, csv, examples, json, rules, seed, wholeNumber, workers } from './options';
import { warn, type Printing } from './output';

const SCENARIO = "a scenario file, or a preset's name";

export const program = new Command('hivefront')
  .description(`${description}.\nWith no command, it serves the app.`)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: warn })
  .addHelpText('after', examples('--open', 'battle first-contact', 'help simulate'));

program
  .command('serve')
  .description('serve the app to this computer, and print its address')
  .option('--port <n>', 'the port to try first; 0 for any', wholeNumber(0, 65_535), 7420)
  .option('--open', 'open the app in a browser')
  .addHelpText('after', examples('serve --open', 'serve --port 8080'))
  .action(async (options: ServeOptions) => (await import('./commands/serve')).serve(options));

program
  .command('list')
  .description("list each game's shipped scenarios, armies and parties")
  .addOption(json)
  .addHelpText('after', examples('list', 'list --json'))
  .action(async (options: Printing) => (await import('./commands/list')).list(options));

program
  .command('army')
  .description("give an army's or a party's roster, and all that is illegal about it")
  .argument('<army>', ARMY)
  .addOption(rules)
  .addOption(json)
  .addHelpText('after', examples('army brood-vanguard', 'army my-brood.yaml --rules my-tables.yaml'))
  .action(async (name: string, options: ArmyOptions) =>
    (await import('./commands/army')).army(name, options),
  );

program
  .command('battle')
  .description('play one battle between bots, and print its log')
  .argument('<scenario>', SCENARIO)
  .addOption(army)
  .addOption(against)
  .addOption(seed)
  .addOption(bots)
  .option('--out <file>', 'save the battle')
  .addOption(rules)
  .addOption(json)
  .addHelpText('after', examples('battle first-contact --seed 7 --bots quick,rush --out battle.json'))
  .action(async (name: string, options: BattleOptions) =>
    (await import('./commands/battle')).battle(name, options),
  );

program
  .command('simulate')
  .description('play many battles, on one seed after another, and sum them up')
  .argument('<scenario>', SCENARIO)
  .option('--battles <n>', 'how many', wholeNumber(1, MOST_BATTLES), USUAL.battles)
  .addOption(army)
  .addOption(against)
  .addOption(seed)
  .addOption(bots)
  .addOption(workers)
  .addOption(rules)
  .addOption(json)
  .addOption(csv)
  .addHelpText(
    'after',
    examples(
      'simulate first-contact --battles 10000 --seed 1',
      'simulate raid.yaml --json',
      'simulate garden-path --army my-party.yaml',
    ),
  )
  .action(async (name: string, options: SimulateOptions) =>
    (await import('./commands/simulate')).simulate(name, options),
  );

program
  .command('replay')
  .description("print a saved battle's log")
  .argument('<file>', 'a battle file')
  .option('--verify', 'play its commands again, and check every event')
  .option('--analyze', 'in place of the log, say where the battle turned, and whether by plan or by luck')
  .addOption(workers)
  .addOption(json)
  .addHelpText(
    'after',
    examples('replay battle.json', 'replay battle.json --verify --json', 'replay battle.json --analyze'),
  )
  .action(async (path: string, options: ReplayOptions) =>
    (await import('./commands/replay')).replay(path, options),
  );

addLabCommands(program);
