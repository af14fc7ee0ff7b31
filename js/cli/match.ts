import { Command } from 'commander';
import { ALL_VARIANTS } from '../core/variant.ts';
import { DEFAULT_TC, type PlayerOptions } from '../match/player.ts';
import { DEFAULT_GAMES, DRAW_FIELDS, MAX_CONCURRENCY, MAX_MOVES, SPRT_FIELDS, WIN_FIELDS } from '../match/settings.ts';
import { dropRestrictionOption, integerBetween, rulesOption, variantOption } from './arguments.ts';
import { collectOptions, collectPlayers, fields, parseNumber } from './match-arguments.ts';
import type { MatchFlags } from './match-run.ts';

const ENGINE_HELP = `
An engine is "tandem" or a quoted command line, which is started without a shell. Its settings follow it:
  name=TEXT  protocol=uci|xboard  directory=PATH  option.NAME=VALUE
  level=N  network=FILE  assets=FOLDER            (Tandem's level, its network, another build's dist/)
  tc=5+0.05  movetime=MS  nodes=N  depth=N        (any of these replaces the match's limits)
In bughouse an engine is a whole team, and ENGINE + ENGINE is a team of two.

Examples:
  tandem match tandem stockfish option.Hash=64 --games 100 --tc 5+0.05 --openings book.epd --pgn games.pgn
  tandem match tandem name=new network=new.nnue tandem name=old --sprt 0,5 --openings book.epd --concurrency 4
  tandem match tandem sjeng protocol=xboard --variant crazyhouse
  tandem match tandem fairy-stockfish protocol=xboard --variant bughouse --rules server --tc 15 --pgn games.bpgn`;

export const match: Command = new Command('match')
  .description('play engines against each other, and measure the difference')
  .argument('<engines...>', 'two or more, each followed by its settings', collectPlayers)
  .option('--games <n>', `for each two players (default: ${DEFAULT_GAMES}, or until an SPRT decides)`, parseNumber)
  .addOption(variantOption().choices(ALL_VARIANTS))
  .addOption(rulesOption())
  .addOption(dropRestrictionOption())
  .option('--tc <seconds>', `for the game + for each move (default with no other limit: ${DEFAULT_TC})`)
  .option('--movetime <ms>', 'a fixed time for each move', parseNumber)
  .option('--nodes <n>', 'nodes for each move', parseNumber)
  .option('--depth <plies>', 'depth for each move', parseNumber)
  .option('--option <name=value>', 'an option for every engine; may be repeated', collectOptions)
  .option('--openings <file>', 'EPD or PGN; each opening is played with both colours')
  .option('--plies <n>', 'use only the first plies of each PGN opening', integerBetween(0, 2 * MAX_MOVES))
  .option('--seed <n>', 'decides the order of the openings (default: 1)', parseNumber)
  .option('--gauntlet', 'only the first engine meets the others (default: round robin)')
  .option('--concurrency <n>', 'games at once (default: 1, or 256 on a queue)', integerBetween(1, MAX_CONCURRENCY))
  .option('--queue <address>', 'have the games played by "tandem worker", through redis://host')
  .option('--sprt <elo0,elo1>', 'stop once the test decides; also alpha=, beta=, model=logistic', fields(SPRT_FIELDS))
  .option('--draw <score,moves,after>', 'adjudicate draws, such as 10,8,40', fields(DRAW_FIELDS))
  .option('--win <score,moves>', 'adjudicate wins, such as 1000,3', fields(WIN_FIELDS))
  .option('--max-moves <n>', 'draw a game after this many moves (default: 1000)', parseNumber)
  .option('--margin <ms>', 'by which a clock may be overstepped (default: 0)', parseNumber)
  .option('--timeout <ms>', 'to start, to get ready, or for a move that no time limits (default: 60000)', parseNumber)
  .option('--pgn <file>', 'save each game as it finishes')
  .option('--resume', 'continue the match that --pgn names')
  .option('--json', 'print each game, then the report, as a line of JSON')
  .addHelpText('after', ENGINE_HELP)
  .action(async (players: PlayerOptions[], flags: MatchFlags, command: Command) => {
    const { runMatch } = await import('./match-run.ts');
    await runMatch(players, flags, command);
  });
