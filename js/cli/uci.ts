import { Command } from 'commander';

export const uci: Command = new Command('uci')
  .description('speak the UCI protocol on standard input and output')
  .action(async () => (await import('../uci/stdio.ts')).serveStdio());
