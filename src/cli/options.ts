// Options that several commands take.

import { InvalidArgumentError, Option } from 'commander';
import { LARGEST_SEED } from './batch-limits';

const numberLike = (form: RegExp, what: string) => (least: number, most: number) => (text: string) => {
  const value = form.test(text) ? parseFloat(text) + 0 : NaN;
  if (value >= least && value <= most) return value;
  throw new InvalidArgumentError(`Give ${what} from ${least} to ${most}.`);
};

export const wholeNumber = numberLike(/^-?\d+$/, 'a whole number');

export const anyNumber = numberLike(/^(\d+\.?\d*|\.\d+)["%]?$/, 'a number');

export const json = new Option('--json', 'print the result as JSON');

export const csv = new Option('--csv', 'print the result as CSV').conflicts('json');

export const ARMY = "an army or party file, or a preset's name";

export const army = new Option('--army <army>', "an army or party to put in the scenario's first side");

export const against = new Option('--against <army>', 'likewise, for its second side');

export const rules = new Option('--rules <file>', 'a file of catalogue and rulings overrides');

export const bots = new Option(
  '--bots <a,b>',
  'the bot for each side: random, rush, quick, tactical, or another that the game has',
).default('quick,quick');

export const seed = new Option('--seed <n>', 'fixes the dice (default: chosen at random)').argParser(
  wholeNumber(-LARGEST_SEED, LARGEST_SEED),
);

export const workers = new Option(
  '--workers <n>',
  'threads to play on (default: one for each core)',
).argParser(wholeNumber(1, 256));

export const examples = (...calls: string[]): string =>
  `\nExamples:\n${calls.map((call) => `  hivefront ${call}`).join('\n')}`;
