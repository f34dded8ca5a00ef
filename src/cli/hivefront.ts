#!/usr/bin/env node
import { CommanderError } from 'commander';
import { BadQuestion } from '../lab/bad-question';
import { FileError, IllegalArmyError } from '../library/file-error';
import { BadCall, EXIT, warn } from './output';
import { program } from './program';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has had enough, as `head` does.
  if (error.code === 'EPIPE') return;
  warn(`The result could not be written. ${error.message}`);
  process.exitCode = EXIT.badInput;
});
// There is nowhere left to complain to.
process.stderr.on('error', () => {});

const words = process.argv.slice(2);
// Commander's own default command would take a misspelt command for an argument.
const hasCommand = /^([^-]|-h$|--help$|-V$|--version$)/.test(words[0] ?? '');

try {
  await program.parseAsync(hasCommand ? words : ['serve', ...words], { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
  } else if (error instanceof FileError || error instanceof BadCall || error instanceof BadQuestion) {
    warn(error.message);
    process.exitCode = error instanceof IllegalArmyError ? EXIT.failed : EXIT.badInput;
  } else {
    throw error;
  }
}
