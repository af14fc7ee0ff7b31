#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { TandemError } from '../core/errors.ts';
import { VERSION } from '../core/version.ts';
import * as commands from './commands.ts';

const BAD_INPUT = 1;
const BAD_USAGE = 2;

const program = new Command('tandem')
  .description('A chess, crazyhouse and bughouse engine')
  .version(VERSION)
  .exitOverride();
for (const command of Object.values(commands)) program.addCommand(command.copyInheritedSettings(program));

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && BAD_USAGE;
  } else if (error instanceof TandemError) {
    console.error(`error: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
