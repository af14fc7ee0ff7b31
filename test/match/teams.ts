// Bughouse engines that do as a test says, and a virtual clock to play them on.
import { vi } from 'vitest';
import { BughouseGame } from '../../js/game/bughouse-game.ts';
import { match } from '../../js/match/match.ts';
import { virtual } from './virtual.ts';

const TEAM_OPTIONS = [
  'option name UCI_Variant type combo default chess var chess var bughouse',
  'option name Team type combo default white var white var black',
  'option name Seats type combo default both var both var a var b',
  'option name BughouseRules type combo default swedish var swedish var server',
  'option name DropRestriction type combo default none var none var no-mate var no-check',
];

/**
 * An engine of the two-board dialect. `think({ position, go, options })` gives `[milliseconds, ...lines]`, or the next
 * entry of a list does; once that is used up, it sits. A stopped search answers with a move that is never legal.
 */
export function twoBoards(name, think, settings = {}, declared = TEAM_OPTIONS) {
  const heard = [];
  const start = (say, die) => {
    const options = {};
    let position;
    let search;
    const answer = (lines) => {
      clearTimeout(search?.timer);
      search = undefined;
      if (lines[0] === 'die') die('exited with code 9');
      else lines.forEach(say);
    };
    return async (line) => {
      heard.push(line);
      const [word, , option, , value] = line.split(' ');
      if (word === 'uci') say([...declared, 'uciok'].join('\n'));
      if (word === 'isready') say('readyok');
      if (word === 'setoption') options[option] = value;
      if (word === 'position') position = line;
      if (word === 'stop' && search) answer(['bestmove (a1a1,a1a1)']);
      if (word !== 'go') return;
      const mine = {};
      search = mine;
      const plan = Array.isArray(think) ? think.shift() : await think({ position, go: line, options });
      const [delay, ...lines] = plan ?? [0, 'bestmove (pass,pass)'];
      if (search === mine) mine.timer = setTimeout(answer, delay, lines);
    };
  };
  return { player: virtual(name, start, settings), heard };
}

/** Thinks for `twoBoards`: random legal moves after random delays, with a pass now and then. */
export const randomTeam =
  (random) =>
  async ({ position, go, options }) => {
    const moves = position.split(' moves ')[1]?.split(' ');
    const game = await BughouseGame.create({ moves, rules: options.BughouseRules });
    const halves = ['a', 'b'].map((board) => {
      const isOwn = (game.turn(board) === options.Team) === (board === 'a') && [board, 'both'].includes(options.Seats);
      const sits = random.next() < 0.1 && !go.endsWith(`mustmove ${board}`);
      return (isOwn && !sits && random.pick(game.legalMoves(board))?.uci) || 'pass';
    });
    return [random.below(100), 'info string wake 50', `bestmove (${halves})`];
  };

/** An XBoard engine. The copy on board A takes its `[milliseconds, ...lines]` from `scripts[0]`, and B's from `scripts[1]`. */
export function oneBoard(name, scripts, settings = {}) {
  const heard = [];
  const start = (say) => {
    const script = scripts[heard.length] ?? [];
    const log = [];
    heard.push(log);
    let isForced = true;
    let timer;
    return (line) => {
      log.push(line);
      const [word, argument] = line.split(' ');
      if (word === 'protover') say('feature ping=1 setboard=1 usermove=1 variants="normal,bughouse" done=1');
      if (word === 'ping') say(`pong ${argument}`);
      if (word === 'partner') say('tellics ptell hello there');
      if (word === 'force') clearTimeout(timer);
      if (word === 'force' || word === 'go') isForced = word === 'force';
      if ((word === 'go' || word === 'usermove') && !isForced && script.length > 0) {
        const [delay, ...lines] = script.shift();
        timer = setTimeout(() => lines.forEach(say), delay);
      }
    };
  };
  return { player: virtual(name, start, { protocol: 'xboard', ...settings }), heard };
}

/** Plays one game, unless told otherwise, in no real time. */
export async function playTeams(teams, options = {}) {
  await BughouseGame.create();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  try {
    const games = [];
    let isSettled = false;
    const players = teams.map(({ player }) => player);
    const running = match({ players, variant: 'bughouse', games: 1, onGame: (game) => games.push(game), ...options });
    running.catch(() => {}).finally(() => (isSettled = true));
    while (!isSettled) await vi.advanceTimersToNextTimerAsync();
    return { report: await running, games, game: games[0], timersLeft: vi.getTimerCount() };
  } finally {
    vi.useRealTimers();
  }
}
