// What a page downloads to play chess, and the WebAssembly memory that the engine then takes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createEngine } from '../js/index.ts';
import { DIST } from './support/dist.ts';
import { peerModules } from './support/peers.ts';
import { printComparisons, rounded } from './support/report.ts';

const HASH_MB = 16;
const SEARCHES = 1000;

function gzippedKilobytes(folder: string, files: string[]): number {
  const sizes = files.map((file) => gzipSync(readFileSync(join(folder, file)), { level: 9 }).length / 1000);
  console.log(files.map((file, index) => `${file} ${rounded(sizes[index])} kB`).join(', '));
  return sizes.reduce((sum, size) => sum + size);
}

const tandem = gzippedKilobytes(DIST, ['index.js', 'worker.js', 'engine.wasm', 'chess.nnue']);
const peer = gzippedKilobytes(join(peerModules(), 'stockfish/bin'), [
  'stockfish-19-lite-single.js',
  'stockfish-19-lite-single.wasm',
]);
printComparisons([
  { measure: 'download, kB gzipped', tandem, peer, peerName: 'sf19-lite', target: 2, lowerIsBetter: true },
]);

const engine = await createEngine({ hash: HASH_MB });
const megabytes = async (): Promise<number> => (await engine.status()).memoryBytes / 2 ** 20;
const before = await megabytes();
let moves: string[] = [];
for (let search = 0; search < SEARCHES; search++) {
  const { move } = await engine.bestMove({ moves }, { nodes: 5000 });
  moves = move && moves.length < 200 ? [...moves, move] : [];
}
console.log(
  `WebAssembly memory with ${HASH_MB} MB of hash: ${before} MB, and ${await megabytes()} MB after ${SEARCHES} searches`,
);
await engine.dispose();
