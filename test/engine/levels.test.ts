import { beforeAll, describe, expect, test } from 'vitest';
import { EngineCore } from '../../js/engine/core.ts';
import { Job } from '../../js/engine/job.ts';
import { LEAST_ELO, LEVELS, MOST_ELO, skillOf } from '../../js/engine/levels-table.ts';
import { createEngine, Game } from '../../js/index.ts';
import { makeUciMove } from '../../js/notation/uci-move.ts';

const MIDDLEGAME = 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 12';
const SEEDS = Array.from({ length: 30 }, (_, seed) => String(seed));

let core;
beforeAll(async () => {
  core = await EngineCore.load();
  await core.configure({ hash: 1 });
});

async function moveIn(position, settings, nodes = 1e7) {
  await core.configure({ limitStrength: false, ...settings });
  const root = core.readRoot(position);
  const { lines } = await core.search(root, new Job({ nodes }));
  return makeUciMove(lines[0].moves[0], root.chess960);
}

/** Full strength gets few nodes, to keep the tests quick. */
async function play(white, black, { plies = 400, ...start } = {}) {
  const game = await Game.create(start);
  for (let ply = 0; ply < plies && !game.outcome(); ply++) {
    const settings = game.turn() === 'white' ? white : black;
    game.play(await moveIn({ ...start, moves: game.uciMoves() }, settings, settings.level === 12 ? 2000 : undefined));
  }
  return game;
}

async function howOften(fen, level, isCounted, seeds = SEEDS) {
  let count = 0;
  for (const seed of seeds) count += Number(isCounted(await moveIn({ fen }, { level, seed })));
  return count / seeds.length;
}

test('every rating sees at least as much as the one below, and UCI_Elo overrides the level', () => {
  const at = (elo) => skillOf({ level: 12, limitStrength: true, elo });
  for (let elo = LEAST_ELO; elo < MOST_ELO; elo += 10) {
    const [low, high] = [at(elo), at(elo + 10)];
    expect([high.nodes >= low.nodes, high.blindness <= low.blindness, high.noise <= low.noise]).not.toContain(false);
  }
  expect(at(LEVELS[4].elo)).toEqual({ ...LEVELS[4], blindness: expect.closeTo(LEVELS[4].blindness) });
  expect(skillOf({ level: 12, limitStrength: false, elo: 400 })).toBeUndefined();
});

test('a seed repeats a move whatever the time, threads, hash and earlier searches', async () => {
  const engine = await createEngine({ level: 6, seed: 'x', threads: 2, hash: 32 });
  try {
    const first = await engine.bestMove(MIDDLEGAME, { movetime: 600_000 });
    await engine.configure({ level: 12 });
    await engine.bestMove(MIDDLEGAME, { depth: 8 });
    await engine.configure({ level: 6 });
    const again = await engine.bestMove(MIDDLEGAME, { wtime: 3_600_000, btime: 3_600_000 });
    expect([again.lines, again.nodes]).toEqual([first.lines, first.nodes]);
    expect(await moveIn({ fen: MIDDLEGAME }, { level: 6, seed: 'x' })).toBe(first.move);
  } finally {
    await engine.dispose();
  }
});

test("full strength does not inherit a level's errors", async () => {
  const search = async () => {
    await core.configure({ level: 12, seed: '' });
    return (await core.search(core.readRoot({ fen: MIDDLEGAME }), new Job({ depth: 7 }))).lines;
  };
  core.newGame();
  const fresh = await search();
  await moveIn({ fen: MIDDLEGAME }, { level: 7 });
  expect(await search()).toEqual(fresh);
});

test('with no seed, a level varies its play', async () => {
  const moves = new Set();
  for (const _ of SEEDS) moves.add(await moveIn({ fen: MIDDLEGAME }, { level: 2, seed: '' }));
  expect(moves.size).toBeGreaterThan(2);
});

describe('errors are oversights', () => {
  // The pawn on d5 is guarded: by a pawn next to it, or by a bishop from far behind.
  const NEAR = '6k1/5pp1/4p2p/3p4/8/8/5PPP/3Q2K1 w - - 0 30';
  const FAR = '6k1/5pp1/7p/3p4/8/8/b4PPP/3Q2K1 w - - 0 30';

  test('a weak level sometimes takes a guarded pawn with its queen, and a strong one never', async () => {
    const takes = (move) => move === 'd1d5';
    // It happens about once in forty tries.
    const seeds = Array.from({ length: 300 }, (_, seed) => String(seed));
    expect((await howOften(NEAR, 2, takes, seeds)) + (await howOften(FAR, 2, takes, seeds))).toBeGreaterThan(0);
    expect(await howOften(NEAR, 8, takes)).toBe(0);
  });

  test('even level 2 usually takes a free queen', async () => {
    const fen = '6k1/5ppp/8/3q4/4P3/8/5PPP/4R1K1 w - - 0 30';
    expect(await howOften(fen, 2, (move) => move === 'e4d5')).toBeGreaterThan(0.5);
  });
});

test.for([3, 6])('level %i opens soundly and with variety', async (level) => {
  const openings = [];
  for (const seed of SEEDS.slice(0, 10)) {
    const game = await play({ level, seed }, { level, seed }, { plies: 20 });
    for (const color of ['white', 'black'])
      openings.push(
        game
          .history()
          .filter((move) => move.color === color)
          .map(({ san }) => san),
      );
  }
  const share = (isSound) => openings.filter(isSound).length / openings.length;
  expect(share((sans) => sans.slice(0, 3).some((san) => /^[c-e][3-6]$/.test(san)))).toBeGreaterThanOrEqual(0.9);
  expect(share((sans) => !sans.slice(0, 4).some((san) => /^Q[^x]/.test(san)))).toBeGreaterThanOrEqual(0.85);
  expect(share((sans) => sans.some((san) => san.startsWith('O-O')))).toBeGreaterThanOrEqual(0.6);
  expect(new Set(openings.map((sans) => sans.slice(0, 5).join())).size).toBeGreaterThanOrEqual(12);
});

test.for([
  [5, '7k/8/8/8/8/8/8/R6K w - - 0 1'],
  [5, '8/8/8/3k4/8/8/8/Q6K w - - 0 1'],
  [5, 'k6r/8/8/8/3K4/8/8/8 b - - 0 1'],
  [9, '8/8/8/4k3/8/8/8/R3K3 w - - 0 1'],
])('level %i mates within fifty moves from %s', async ([level, fen]) => {
  const players = [{ level, seed: '1' }, { level: 12 }];
  const [white, black] = fen.includes(' w ') ? players : players.reverse();
  expect((await play(white, black, { fen })).outcome().reason).toBe('checkmate');
});

test.for(['chess', 'chess960', 'crazyhouse'])('in %s, level 7 beats level 2', async (variant) => {
  const start =
    variant === 'chess960' ? { variant, fen: 'bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1' } : { variant };
  const game = await play({ level: 2, seed: '1' }, { level: 7, seed: '1' }, start);
  expect(game.outcome().result).toBe('0-1');
});
