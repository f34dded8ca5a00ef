// A bot of the caller's own is checked at each decision. The shipped bots are not, and lose no speed.

import * as z from 'zod';
import { BotError } from '../engine/play-out';
import type { Bot } from '../engine/ruleset';
import { loadFiles, shelfOf, type RulesetId } from '../library/rulesets';

export async function checkedBot(bot: Bot, ruleset: RulesetId): Promise<Bot> {
  const { storedCommand } = await loadFiles(ruleset);
  const { title } = shelfOf(ruleset);

  const ask: Bot['choose'] = (...given) => {
    try {
      return bot.choose(...given);
    } catch (error) {
      // It is what reading the view of another game comes to.
      if (!(error instanceof TypeError)) throw error;
      const advice = `This is a game of ${title}, and a bot can play only the game that it was written for.`;
      throw new TypeError(`A bot's \`choose\` failed: ${error.message}. ${advice}`, { cause: error });
    }
  };

  function check(command: unknown): void {
    if (command instanceof Promise) {
      // Left unhandled, its rejection would end the caller's process.
      command.catch(() => {});
      throw new BotError('`choose` returned a promise. It cannot be async: return the command itself.');
    }
    if (command === undefined || command === null)
      throw new BotError('`choose` returned nothing. Return a command for every kind of decision.');
    const issue = storedCommand.safeParse(command).error?.issues[0];
    if (issue)
      throw new BotError(
        `It is no command of ${title}. ${z.core.toDotPath(['command', ...issue.path])}: ${issue.message}.`,
      );
  }

  return {
    about: bot.about,
    choose(...given) {
      const command = ask(...given);
      check(command);
      return command;
    },
  };
}
