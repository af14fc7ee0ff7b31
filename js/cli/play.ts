import { Command } from 'commander';
import { integerBetween } from './arguments.ts';

export const play: Command = new Command('play')
  .description('serve the web board on this machine, and print its address')
  .option('--port <n>', 'the port, or 0 for any (default: 8064, or any if that is taken)', integerBetween(0, 65_535))
  .option('--copy-to <folder>', 'write the site to a folder for a static host, instead of serving it')
  .action(async ({ port, copyTo }: { port?: number; copyTo?: string }) => {
    const { addressOf, copySite, serveSite } = await import('./play-site.ts');
    if (copyTo === undefined) console.log(addressOf(await serveSite(port)));
    else await copySite(copyTo);
  });
