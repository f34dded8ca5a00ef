import { expect, test } from 'vitest';
import type { Command } from 'commander';
import { program } from '../../src/cli/program';

function helpOf(command: Command): string {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return help;
}

const wordsOf = (call: string): string[] =>
  [...call.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);

test.each(program.commands.map((command) => [command.name(), command] as const))(
  '%s --help has examples, and each is a call that parses',
  (name, command) => {
    const calls = [...helpOf(command).matchAll(/^ {2}hivefront (.*)$/gm)].map(([, call]) => wordsOf(call!));
    let reached = 0;
    command.action(() => void reached++);
    for (const words of calls) program.parse(words, { from: 'user' });
    expect(calls.map(([first]) => first)).toContain(name);
    expect(reached).toBe(calls.length);
  },
);
