// The cues as docs/networks.md describes them, square by square, on a board that is already turned for the viewer.
// A piece is its kind: twice its role (pawn 0 to king 5), plus 1 if it is the opponent's.
const [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING] = [0, 1, 2, 3, 4, 5];
const [US, THEM] = [0, 1];
const SQUARES = [...Array(64).keys()];
const fileOf = (square) => square % 8;
const rankOf = (square) => square >> 3;
const distance = (a, b) => Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));

function isAimed(kind, from, to) {
  const [files, ranks] = [Math.abs(fileOf(to) - fileOf(from)), rankOf(to) - rankOf(from)];
  const [diagonal, straight] = [files === Math.abs(ranks), files === 0 || ranks === 0];
  const pawn = files === 1 && ranks === (kind % 2 === US ? 1 : -1);
  const byRole = [pawn, files * Math.abs(ranks) === 2, diagonal, straight, diagonal || straight];
  return from !== to && (byRole[kind >> 1] ?? distance(from, to) === 1);
}

function piecesBetween(board, from, to) {
  const steps = distance(from, to);
  const path = Array.from({ length: steps - 1 }, (_, index) => from + ((to - from) / steps) * (index + 1));
  return path.map((square) => board[square]).filter((kind) => kind !== undefined);
}

const attacks = (board, kind, from, to) =>
  isAimed(kind, from, to) && (kind >> 1 === KNIGHT || piecesBetween(board, from, to).length === 0);

/** `held` is the opponent's hand by role, or undefined in a variant without drops. */
export function referenceCues(board, held) {
  const squaresOf = (side) => SQUARES.filter((square) => board[square] % 2 === side);
  // For each square, the roles of one side that attack it.
  const [ours, theirs] = [US, THEM].map((side) => {
    const origins = squaresOf(side);
    return SQUARES.map((to) =>
      origins.filter((from) => attacks(board, board[from], from, to)).map((from) => board[from] >> 1),
    );
  });
  const king = board.indexOf(2 * KING);
  const isEmpty = (square) => board[square] === undefined;
  const isGuarded = (square) => ours[square].some((role) => role !== KING);
  const isInRing = (square) => distance(king, square) === 1;
  const ring = SQUARES.filter(isInRing);
  const cues = [];

  for (const square of ring.filter((square) => theirs[square].length > 0)) {
    const direction = 3 * (rankOf(square) - rankOf(king) + 1) + fileOf(square) - fileOf(king) + 1;
    const occupant = isEmpty(square) ? 0 : 1 + (board[square] % 2);
    cues.push(12 * direction + 4 * occupant + 2 * (theirs[square].length > 1) + isGuarded(square));
  }
  const flights = ring.filter((square) => board[square] % 2 !== US && theirs[square].length === 0);
  cues.push(108 + Math.min(flights.length, 5));
  const holes = SQUARES.slice(0, 24).filter((square) => isEmpty(square) && theirs[square].length && !isGuarded(square));
  cues.push(114 + Math.min(holes.length, 11));

  for (const square of squaresOf(THEM)) {
    if (![BISHOP, ROOK, QUEEN].includes(board[square] >> 1) || !isAimed(board[square], square, king)) continue;
    const shields = piecesBetween(board, square, king);
    if (shields.length === 1) cues.push(126 + shields[0]);
  }

  for (const role of [PAWN, KNIGHT, BISHOP, ROOK, QUEEN]) {
    const note = (way, squares) => {
      if (squares.length) cues.push(138 + 15 * way + 3 * role + (squares.some(isInRing) ? 2 : +(squares.length > 1)));
    };
    const safe = (supporters) =>
      SQUARES.filter((square) => attacks(board, 2 * role + THEM, square, king))
        .filter((square) => !isGuarded(square) && board[square] % 2 !== THEM)
        .filter((square) => !isInRing(square) || theirs[square].length >= supporters);
    const reached = safe(2).filter((square) => theirs[square].includes(role));
    const drops = safe(1).filter(isEmpty);
    if (role !== PAWN) note(0, reached);
    if (held?.[role]) note(1, drops);
    else if (held) note(2, role === KNIGHT ? drops : drops.filter(isInRing));
  }

  for (const square of squaresOf(US).filter((square) => square !== king && theirs[square].length > 0)) {
    const cheapness = [4, 3, 3, 2, 1, 0][Math.min(...theirs[square])];
    const defence = ours[square].length && (ours[square].length === 1 && theirs[square].length > 1 ? 1 : 2);
    cues.push(183 + 15 * (board[square] >> 1) + 3 * cheapness + defence);
  }

  for (const role of [KNIGHT, BISHOP, ROOK, QUEEN].filter((role) => board.includes(2 * role))) {
    const open = SQUARES.filter((to) => ours[to].includes(role) && board[to] % 2 !== US && !theirs[to].includes(PAWN));
    cues.push(258 + 16 * (role - KNIGHT) + Math.min(open.length, 15));
  }

  const enemyPawns = SQUARES.filter((square) => board[square] === 2 * PAWN + THEM);
  for (const pawn of SQUARES.filter((square) => !held && board[square] === 2 * PAWN)) {
    if (enemyPawns.some((enemy) => rankOf(enemy) > rankOf(pawn) && Math.abs(fileOf(enemy) - fileOf(pawn)) < 2))
      continue;
    const [stop, advance] = [pawn + 8, rankOf(pawn) - 1];
    const lead = distance(board.indexOf(2 * KING + THEM), stop) - distance(king, stop);
    cues.push(322 + 3 * advance + (isEmpty(stop) ? +(theirs[stop].length > 0) : 2));
    cues.push(340 + 7 * advance + 3 + Math.max(-3, Math.min(lead, 3)));
  }
  return cues;
}
