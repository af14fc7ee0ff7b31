import { readdirSync } from 'node:fs';
import { makeFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import { describe, expect, test } from 'vitest';
import { writePgn } from '../../js/notation/pgn-write.ts';
import { corpus, corpusPath, readCorpus } from '../support/corpus.ts';
import { readAll } from '../support/pgn.ts';

const ANTICHESS = 'pgn/pythonchess-antichess-programfox.pgn';
const files = (corpus ? ['pgn', 'crazyhouse-pgn'] : [])
  .flatMap((folder) => readdirSync(corpusPath(folder)).map((file) => `${folder}/${file}`))
  .filter((file) => file !== ANTICHESS);

const sortHands = (fen) => fen.replace(/\[(.*)\]/, (_, hands) => `[${[...hands].sort().join('')}]`);
const countMoves = (line) => line.reduce((sum, { variations = [] }) => sum + 1 + countMoves(variations.flat()), 0);
const countNodes = ({ children }) => children.reduce((sum, child) => sum + 1 + countNodes(child), 0);

function replayWithChessops({ headers, moves }) {
  const position = startingPosition(headers).unwrap();
  // Its parser takes `g1f3` for a pawn's move.
  const sanOf = ({ san }) =>
    san
      .replace(/^[a-h][1-8](?=[a-h][1-8]$)/, (from) => {
        const { role } = position.board.get(from.charCodeAt(0) - 97 + 8 * (from[1] - 1));
        return { pawn: '', knight: 'N', bishop: 'B', rook: 'R', queen: 'Q', king: 'K' }[role] + from;
      })
      .replace(/^Ke[18]g[18]$/, 'O-O')
      .replace(/^Ke[18]c[18]$/, 'O-O-O');
  const sans = [...moves.mainline()].map((node) => makeSanAndPlay(position, parseSan(position, sanOf(node))));
  return {
    sans: sans.join().replaceAll(',@', ',P@'),
    fen: sortHands(makeFen(position.toSetup())),
    nodes: countNodes(moves),
    result: headers.get('Result'),
  };
}

describe.skipIf(!corpus)('real files', () => {
  test.for(files)('%s reads as chessops reads it, and survives a round trip', async (file) => {
    const games = await readAll(readCorpus(file));
    expect(games.flatMap(({ error }) => error?.message ?? [])).toEqual([]);
    const summaries = games.map(({ moves, fen, result }) => ({
      sans: moves.map(({ san }) => san).join(),
      fen: sortHands(fen),
      nodes: countMoves(moves),
      result,
    }));
    expect(summaries).toEqual(parsePgn(readCorpus(file)).map(replayWithChessops));
    expect(await readAll(writePgn(games))).toMatchObject(games);
  });

  test.for(files)('%s reads the same as Windows and word processors save it', async (file) => {
    const text = readCorpus(file)
      .slice(0, 100_000)
      .replace(/^\ufeff|\r/g, '')
      .replace(/\[White "/g, '$&é');
    const expected = JSON.stringify(await readAll(text));
    const versions = [
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
      Buffer.from(
        text.replace(/[^\p{ASCII}é]/gu, (other) => Buffer.from(other).toString('latin1')),
        'latin1',
      ),
      text.replace(/\{[^}]*\}|\[[^\]]*\]|-/g, (token) => (token === '-' ? '–' : token)),
    ];
    for (const version of versions) expect(JSON.stringify(await readAll(version))).toBe(expected);
    const withoutPlaces = (games) => JSON.stringify(games.map((game) => game.error?.code ?? game));
    expect(withoutPlaces(await readAll(text.replaceAll('\n', '\n\n')))).toBe(withoutPlaces(await readAll(text)));
  });

  test('antichess is refused by name', async () => {
    const messages = (await readAll(readCorpus(ANTICHESS))).map(({ error }) => error.message);
    expect(messages).toEqual(
      [1, 5].map((line) => expect.stringContaining(`Line ${line}, column 1: The variant "Antichess" is not supported`)),
    );
  });
});
