// A small UCI and XBoard engine that plays seeded random moves by chessops's rules, and misbehaves on request.
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { parseFen } from 'chessops/fen';
import { makeSan, parseSan } from 'chessops/san';
import { makeUci, parseUci, squareRank } from 'chessops/util';
import { defaultPosition, setupPosition } from 'chessops/variant';

const FEATURES = 'ping=1 setboard=1 usermove=1 memory=1 done=1';

export const logger = (file) => (line) => file && appendFileSync(file, `${line}\n`);

function legalMoves(position) {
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

/**
 * Returns what takes its commands. The flags:
 * - `do`: a misbehaviour, in place of its second move of a game.
 * - `once`: a file that marks the misbehaviour as done, so that the restarted engine behaves.
 * - `log`: a file for every command.
 * - `score`: from its own side.
 */
export function randomPlayer(flags, say, otherMisbehaviours = {}) {
  const log = logger(flags.log);
  const { score = 0 } = flags;
  let xboard = false;
  let forced = false;
  let rules = 'chess';
  let position = defaultPosition(rules);
  let movesMade = 0;

  const answer = (move) => say(`${xboard ? 'move' : 'bestmove'} ${move}`);

  const misbehaviours = {
    ...otherMisbehaviours,
    hang: () => log('hanging'),
    illegal: () => answer('a1a1'),
    garbage: () => answer('}"[%x]\\'),
    none: () => answer('(none)'),
    resign: () => say('resign'),
    claim: () => say('1/2-1/2 {I am tired}'),
  };

  function think() {
    if (++movesMade === 2 && flags.do && !(flags.once && existsSync(flags.once))) {
      if (flags.once) writeFileSync(flags.once, '');
      return misbehaviours[flags.do]();
    }
    const moves = legalMoves(position);
    const move = moves[(position.fullmoves * 7919 + position.board.white.lo) % moves.length] ?? moves[0];
    say(xboard ? `3 ${score} 0 10 pv` : `info depth 3 multipv 1 score cp ${score}`);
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
      say(`feature option="Resign Early -check 0" ${FEATURES}`);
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
  };

  return (line) => {
    log(line);
    const [word] = line.split(' ');
    if (Object.hasOwn(commands, word)) commands[word](line.slice(word.length + 1));
    else if (/^([a-hO][-x1-8]|[A-Z])/.test(line)) hear(line);
  };
}
