import { describe, expect, test } from 'vitest';
import { Random } from '../../js/core/random.ts';
import { readBpgn } from '../../js/notation/bpgn-read.ts';
import { oneBoard, playTeams, randomTeam, twoBoards } from './teams.ts';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** White gives a check with Ra8 that only a dropped piece can block. */
const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3K3[] w - - 0 1';
/** White can take a knight, which goes to Black on the other board. */
const LOOSE_KNIGHT = '4k3/8/8/8/8/8/n7/R3K3[] w - - 0 1';
const PASS = [0, 'bestmove (pass,pass)'];

const from = (a, b) => ({ openings: [{ fen: `${a} | ${b}` }] });
const searches = ({ heard }) => heard.filter((line) => /^(position|go|stop|ptell)/.test(line));
const afterGreeting = (log) =>
  log.slice(log.lastIndexOf('ping 2') + 1).filter((line) => !line.startsWith('ptell hello'));

async function recordOf({ pgn }) {
  for await (const record of readBpgn(pgn)) return record;
}

const movesOf = async (game) =>
  (await recordOf(game)).moves.map(({ board, san, clock }) => `${board} ${san}${clock ? ` ${clock}` : ''}`);

describe('in real time', () => {
  test('all four clocks run, a move stops every search, and a stopped search’s answer is dropped', async () => {
    const white = twoBoards('w', [[300, 'info depth 4 score cp 50', 'bestmove (e2e4,pass)']]);
    const black = twoBoards(
      'b',
      [
        [1000, 'bestmove (pass,a2a3)'],
        [200, 'bestmove (e7e5,d2d4)'],
      ],
      { tc: '20+1' },
    );
    const { game, timersLeft } = await playTeams([white, black], { tc: '10', rules: 'server' });
    expect(black.heard).toEqual(
      expect.arrayContaining(
        ['Team value black', 'Seats value both', 'BughouseRules value server'].map((end) => `setoption name ${end}`),
      ),
    );
    expect(searches(black)).toEqual([
      'position startpos',
      'go awtime 10000 abtime 20000 bwtime 20000 bbtime 10000 inc 1000',
      'stop',
      'position startpos moves 1e2e4',
      'go awtime 9700 abtime 20000 bwtime 19700 bbtime 10000 inc 1000',
    ]);
    expect(await movesOf(game)).toEqual(['a e4 9700', 'a e5 20800', 'b d4 20500']);
    expect(game).toMatchObject({ result: '0-1', reason: 'time-forfeit', offender: 'w' });
    expect(game.detail).toBe('b wins by timeout on board A, where w was sitting');
    expect(await recordOf(game)).toMatchObject({
      rules: 'server',
      tags: { WhiteA: 'w', BlackA: 'b', WhiteB: 'b', BlackB: 'w' },
    });
    expect(timersLeft).toBe(0);
  });

  test('a pass holds until its wake time', async () => {
    const white = twoBoards('w', [
      [100, 'info string wake 800', 'bestmove (pass,pass)'],
      [0, 'bestmove (e2e4,pass)'],
    ]);
    const { game } = await playTeams([white, twoBoards('b', [])], { tc: '10' });
    expect(await movesOf(game)).toEqual(['a e4 9100']);
    expect(game).toMatchObject({ result: '1-0', offender: 'b' });
  });

  test('partners take a seat each, and talk from the vocabulary ends a pass', async () => {
    const onB = twoBoards('onB', [[500, 'info string ptell e2e4', 'info string ptell go', 'bestmove (pass,pass)']]);
    const onA = twoBoards('onA', [PASS, [0, 'bestmove (e2e4,pass)']], { partner: onB.player });
    const { game } = await playTeams([onA, twoBoards('b', [])], {
      tc: '10',
      ...from(START, START.replace(' w ', ' b ')),
    });
    expect(onA.heard).toContain('setoption name Seats value a');
    expect(onB.heard).toContain('setoption name Seats value b');
    expect(onA.heard.filter((line) => line.startsWith('ptell'))).toEqual(['ptell go']);
    expect(await movesOf(game)).toEqual(['a e4 9500']);
    expect(game.pgn).toContain('[BlackB "onB"]');
  });

  test('a player in a check that a drop could block waits, and may lose on time', async () => {
    const white = twoBoards('w', [[100, 'bestmove (a1a8,pass)']], { tc: '20' });
    const { game } = await playTeams([white, twoBoards('b', [])], {
      tc: '10',
      ...from(BACK_RANK, START.replace(' w ', ' b ')),
    });
    expect(game.detail).toBe('w wins by timeout on board A, where b was waiting for a piece');
  });

  test('a flag falls even if neither team ever answers', async () => {
    const teams = [twoBoards('w', [[1e9]], { tc: '20' }), twoBoards('b', [[1e9]])];
    const { game } = await playTeams(teams, { tc: '10' });
    expect(game.detail).toBe('w wins by timeout on board B, where b was thinking');
    expect(teams.map(({ heard }) => heard.includes('stop'))).toEqual([true, true]);
  });

  test('a mate on board A ends the game before the other half of the answer', async () => {
    const white = twoBoards('w', [[1, 'bestmove (N@f7,e7e5)']]);
    const boards = from('6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1', START.replace(' w ', ' b '));
    const { game } = await playTeams([white, twoBoards('b', [])], { tc: '10', ...boards });
    expect(game).toMatchObject({
      result: '1-0',
      reason: 'checkmate',
      plies: 1,
      detail: 'w wins by checkmate on board A',
    });
  });

  test.each([
    ['bestmove (e2e5,pass)', 'illegal-move', 'played the illegal move "e2e5"'],
    ['bestmove (e2e4,d2d4)', 'illegal-move', 'played "d2d4" on board B, where it was not its turn'],
    ['bestmove e2e4', 'illegal-move', 'answered "e2e4", not (move,move)'],
    ['die', 'crash', 'exited with code 9'],
  ])('after %s the team forfeits, and only its engine is restarted', async (line, reason, detail) => {
    const teams = [twoBoards('w', [[5, line]]), twoBoards('b', [[9000, 'bestmove (pass,e2e4)']])];
    const { games } = await playTeams(teams, { tc: '10', games: 2 });
    expect(games[0]).toMatchObject({
      result: '0-1',
      reason,
      offender: 'w',
      plies: 0,
      detail: expect.stringContaining(detail),
    });
    expect(games[1].reason).toBe('time-forfeit');
    expect(teams.map(({ heard }) => heard.filter((command) => command === 'uci').length)).toEqual([2, 1]);
  });

  test('an abort ends a game in which everybody sits', async () => {
    const stop = new AbortController();
    const onStart = () => setTimeout(() => stop.abort(new Error('enough')), 1000);
    const started = twoBoards('w', []);
    const playing = playTeams([started, twoBoards('b', [])], {
      tc: '10',
      signal: stop.signal,
      onStart,
      onGame: expect.unreachable,
    });
    await expect(playing).rejects.toThrow('enough');
    expect(searches(started)).toHaveLength(2);
  });
});

describe('two XBoard engines', () => {
  test('meet, talk, and hear of each piece with the clocks', async () => {
    const team = oneBoard('x y', [[[100, 'tellics ptell time 990', 'move a1a2']], [[900, 'move N@e5']]]);
    await playTeams([team, twoBoards('b', [])], { tc: '10', ...from(LOOSE_KNIGHT, START.replace(' w ', ' b ')) });
    const [, onB] = team.heard;
    for (const log of team.heard)
      expect(log).toEqual(expect.arrayContaining(['variant bughouse', 'partner x_y', 'ptell hello there']));
    expect(afterGreeting(onB).slice(0, 8)).toEqual([
      ...['time 1000', 'otim 1000', 'go', 'ptell time 990'],
      ...['time 990', 'otim 1000', 'holding [] [N] BN', 'holding [] []'],
    ]);
  });

  test('are not asked to move until they can', async () => {
    const team = oneBoard('x', [[[10, 'move N@f8']], [[2000, 'move a1a2']]]);
    const white = twoBoards('w', [[100, 'bestmove (a1a8,pass)']]);
    const { game } = await playTeams([white, team], { tc: '10', ...from(BACK_RANK, LOOSE_KNIGHT) });
    expect(await movesOf(game)).toEqual(['a Ra8+ 9900', 'b Rxa2 8000', 'a N@f8 8090']);
    expect(afterGreeting(team.heard[0]).slice(0, 6)).toEqual([
      'force',
      'usermove a1a8',
      'holding [] [N] BN',
      'time 810',
      'otim 990',
      'go',
    ]);
  });

  test('are given the position when a dropped rook may have castled', async () => {
    const white = twoBoards('w', [
      [1, 'bestmove (R@h1,pass)'],
      [1, 'bestmove (e1g1,pass)'],
    ]);
    const team = oneBoard('x', [[[1, 'move e8d8']]]);
    await playTeams([white, team], { tc: '10', ...from('4k3/8/8/8/8/8/8/4K3[R] w E - 0 1', START) });
    expect(team.heard[0].filter((line) => /^(setboard|usermove|holding)/.test(line))).toEqual([
      'setboard 4k3/8/8/8/8/8/8/4K3[] w - - 0 1',
      'holding [R] []',
      'usermove R@h1',
      expect.stringMatching(/^setboard 3k4\/8\/8\/8\/8\/8\/8\/5RK1\[\] b - - /),
    ]);
  });

  test('may resign', async () => {
    const { game } = await playTeams([oneBoard('x', [[[1, 'resign']]]), twoBoards('b', [])], { tc: '10' });
    expect(game).toMatchObject({ result: '0-1', detail: 'b wins by resignation on board A' });
  });
});

test('a UCI engine that sees one board gets that board’s position and clocks', async () => {
  const declared = ['option name UCI_Variant type combo default chess var bughouse'];
  const team = twoBoards('u', [[100, 'bestmove e2e4'], [60_000]], {}, declared);
  const { game } = await playTeams(
    [
      team,
      twoBoards('b', [
        [300, 'bestmove (pass,pass)'],
        [0, 'bestmove (pass,d2d4)'],
      ]),
    ],
    { tc: '10+1' },
  );
  expect(await movesOf(game)).toEqual(['a e4 10900', 'b d4 10900']);
  expect(searches(team).slice(2, 4)).toEqual([
    'position fen rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR[] b KQkq - 0 1',
    'go wtime 10900 btime 10000 winc 1000 binc 1000',
  ]);
});

describe('without clocks', () => {
  test('a move is demanded, and a pass then forfeits', async () => {
    const black = twoBoards('b', [[0, 'bestmove (e7e5,pass)']]);
    const { game } = await playTeams([twoBoards('w', [[0, 'bestmove (e2e4,pass)']]), black], { nodes: 9 });
    expect(searches(black)).toEqual(['position startpos moves 1e2e4', 'go nodes 9 mustmove b']);
    expect(game).toMatchObject({ result: '1-0', detail: 'b passed on board B, where a move was demanded' });
  });

  test('a mate on the other board answers a demand', async () => {
    const teams = [twoBoards('w', [[0, 'bestmove (pass,a7a6)']]), twoBoards('b', [[0, 'bestmove (pass,N@f7)']])];
    const boards = from('4k3/8/8/8/8/8/8/4K3[] b - - 0 1', '6rk/p5pp/8/8/8/8/8/4K3[N] b - - 0 1');
    const { game } = await playTeams(teams, { nodes: 9, ...boards });
    expect(game).toMatchObject({ result: '0-1', reason: 'checkmate' });
  });

  test('the game is drawn when everybody passes, or at the limit of moves', async () => {
    const { game } = await playTeams([twoBoards('w', []), twoBoards('b', [])], { depth: 1 });
    expect(game).toMatchObject({ result: '1/2-1/2', reason: 'everyone-passing' });
    const teams = ['w', 'b'].map((name) => twoBoards(name, randomTeam(new Random(3))));
    expect((await playTeams(teams, { depth: 1, maxMoves: 2 })).game.reason).toBe('adjudication');
  });

  test('an engine that never answers forfeits', async () => {
    const { game } = await playTeams([twoBoards('w', [[1e6]]), twoBoards('b', [])], { depth: 1 });
    expect(game).toMatchObject({ result: '0-1', reason: 'hang' });
  });
});

test.each([{ tc: '2' }, { nodes: 1 }])(
  'random teams finish every game under %j, and its record replays',
  async (limit) => {
    const think = randomTeam(new Random(1));
    const teams = [twoBoards('one', think), twoBoards('two', think, { partner: twoBoards('mate', think).player })];
    const { games, timersLeft } = await playTeams(teams, { ...limit, games: 4, concurrency: 2, maxMoves: 30 });
    expect([games.length, timersLeft]).toEqual([4, 0]);
    for (const game of games) {
      expect(game.reason).toMatch(/checkmate|time-forfeit|everyone-passing|adjudication/);
      expect(await recordOf(game)).toMatchObject({ result: game.result, fen: game.fen, moves: { length: game.plies } });
    }
    expect(Math.max(...games.map(({ plies }) => plies))).toBeGreaterThan(50);
  },
);

test.each([
  [{ win: { score: 500 } }, {}, 'win does not apply to bughouse'],
  [{ variant: 'chess', rules: 'server' }, {}, 'rules applies only to bughouse'],
  [{ variant: 'chess' }, { partner: {} }, 'Only in bughouse can a player have a partner'],
  [{}, { partner: { nodes: 5 } }, 'no option "nodes"'],
  [{ tc: '10' }, { depth: 1 }, 'either every team has a clock or none has'],
  [{ dropRestriction: 'no-mate' }, {}, 'x cannot be told of a restriction on drops'],
])('%j with a team that has %j is refused', (options, settings, message) =>
  expect(playTeams([oneBoard('x', [], settings), twoBoards('b', [])], options)).rejects.toThrow(message),
);
