// A small UCI and XBoard engine that plays seeded random moves by chessops's rules, and misbehaves on request.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { parseFen } from 'chessops/fen';
import { makeSan, parseSan } from 'chessops/san';
import { makeUci, parseUci, squareRank } from 'chessops/util';
import { defaultPosition, setupPosition } from 'chessops/variant';

const { values: flags } = parseArgs({
  options: {
    /** One of `misbehaviours`, in place of the engine's second move of a game. */
    do: { type: 'string' },
    /** A file that marks the misbehaviour as done, so that the restarted engine behaves. */
    once: { type: 'string' },
    /** A file for the process ids and every command. */
    log: { type: 'string' },
    /** From the engine's own side. */
    score: { type: 'string', default: '0' },
    features: { type: 'string', default: 'ping=1 setboard=1 usermove=1 memory=1 done=1' },
  },
});

const say = (line) => process.stdout.write(`${line}\n`);
const log = (line) => flags.log && appendFileSync(flags.log, `${line}\n`);
const pour = (stream, text) => stream.write(text, () => pour(stream, text));

let xboard = false;
let forced = false;
let rules = 'chess';
let position = defaultPosition(rules);
let movesMade = 0;

const answer = (move) => say(`${xboard ? 'move' : 'bestmove'} ${move}`);

function hang() {
  log('hanging');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

const misbehaviours = {
  crash: () => process.stderr.write('out of cheese\n', () => process.exit(3)),
  kill: () => process.kill(process.pid, 'SIGKILL'),
  hang,
  'hang-with-child': () => {
    log(`pid ${spawn(process.execPath, ['--eval', 'setInterval(() => {}, 1000)']).pid}`);
    hang();
  },
  chatter: () => {
    log('hanging');
    setInterval(() => say('info nodes 1'), 10);
  },
  flood: () => pour(process.stdout, 'info string flood\n'.repeat(5000)),
  'endless-line': () => pour(process.stdout, 'x'.repeat(1 << 16)),
  'flood-stderr': () => pour(process.stderr, 'flood\n'.repeat(10_000)),
  illegal: () => answer('a1a1'),
  garbage: () => answer('}"[%x]\\'),
  none: () => answer('(none)'),
  resign: () => say('resign'),
  claim: () => say('1/2-1/2 {I am tired}'),
};

function legalMoves() {
  const moves = [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].map((to) => {
      const promotes = position.board.pawn.has(from) && squareRank(to) % 7 === 0;
      return { from, to, promotion: promotes ? 'queen' : undefined };
    }),
  );
  const drops = ['pawn', 'knight', 'bishop', 'rook', 'queen'].flatMap((role) =>
    [...position.dropDests()].map((to) => ({ role, to })),
  );
  return [...moves, ...drops.filter((drop) => position.isLegal(drop))];
}

function think() {
  if (++movesMade === 2 && flags.do && !(flags.once && existsSync(flags.once))) {
    if (flags.once) writeFileSync(flags.once, '');
    return misbehaviours[flags.do]();
  }
  const moves = legalMoves();
  const move = moves[(position.fullmoves * 7919 + position.board.white.lo) % moves.length] ?? moves[0];
  say(xboard ? `3 ${flags.score} 0 10 pv` : `info depth 3 multipv 1 score cp ${flags.score}`);
  say(xboard ? '# noise' : 'info depth 9 multipv 2 score cp -777\ninfo string score cp 555');
  answer(xboard ? makeSan(position, move) : makeUci(move));
  position.play(move);
}

function setUp(fen) {
  position = fen ? setupPosition(rules, parseFen(fen).unwrap()).unwrap() : defaultPosition(rules);
}

function hear(text) {
  const move = parseUci(text) ?? parseSan(position, text);
  if (!move || !position.isLegal(move)) return say(`Illegal move: ${text}`);
  position.play(move);
  if (xboard && !forced) think();
}

const commands = {
  uci: () => {
    say('option name Hash type spin default 16 min 1 max 64\r');
    say('option name Style Of Play type combo default Solid var Solid var Very Wild');
    say('option name Ponder type check default false\noption name UCI_Chess960 type check default false');
    say('option name EvalFile type string default <empty>');
    say('option name UCI_Variant type combo default chess var chess var crazyhouse\nuciok');
  },
  setoption: (text) => {
    if (text.endsWith('crazyhouse')) rules = 'crazyhouse';
    if (text.includes('EvalFile')) say('info string error: no such network');
  },
  isready: () => say('readyok'),
  ucinewgame: () => {
    movesMade = 0;
  },
  position: (text) => {
    const [start, moves] = text.split(' moves ');
    setUp(start.slice('startpos'.length) && start.slice('fen '.length));
    moves?.split(' ').forEach(hear);
  },
  protover: () => {
    xboard = true;
    say(`feature option="Resign Early -check 0" ${flags.features}`);
  },
  new: () => {
    movesMade = 0;
    setUp();
  },
  variant: (name) => {
    if (name === 'crazyhouse') rules = name;
    setUp();
  },
  force: () => {
    forced = true;
  },
  go: () => {
    forced = false;
    think();
  },
  setboard: setUp,
  usermove: hear,
  ping: (id) => say(`pong ${id}`),
  quit: () => process.exit(0),
};

log(`pid ${process.pid}`);
createInterface({ input: process.stdin }).on('line', (line) => {
  log(line);
  const [word] = line.split(' ');
  if (Object.hasOwn(commands, word)) commands[word](line.slice(word.length + 1));
  else if (/^([a-hO][-x1-8]|[A-Z])/.test(line)) hear(line);
});
