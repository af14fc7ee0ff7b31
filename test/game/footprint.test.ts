// The size and memory of the built package.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Rolldown } from 'tsdown';
import { expect, test } from 'vitest';
import { runNode } from '../support/processes.ts';

/** Runs `work` in a process that can collect garbage at will, and returns the number that it prints. */
async function bytesKept(work) {
  const script = `
    import { Game, readPgn } from 'tandem-chess';
    async function inUse() {
      gc();
      await new Promise(setImmediate);
      gc();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    }
    ${work}`;
  const { stdout, stderr } = await runNode(['--expose-gc', '--input-type=module', '--eval', script]);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('a page that imports only Game downloads at most 50 kB gzipped', async () => {
  const page = { name: 'page', resolveId: (id) => (id === 'page' ? id : null) };
  const load = (id) =>
    id === 'page' ? `export { Game } from ${JSON.stringify(`${process.cwd()}/dist/index.js`)}` : null;
  const { output } = await Rolldown.build({
    input: 'page',
    plugins: [{ ...page, load }],
    output: { minify: true },
    write: false,
  });
  const [script, wasm] = [output[0].code, readFileSync('dist/rules.wasm')].map((file) => gzipSync(file).length);
  expect(output[0].code).toContain('the king would pass through check');
  expect(script + wasm).toBeLessThanOrEqual(50_000);
});

test('so does a page with no bundler', () => {
  const [script, wasm] = ['dist/game.js', 'dist/rules.wasm'].map((file) => readFileSync(file));
  expect(String(script)).toContain('the king would pass through check');
  expect(String(script)).not.toMatch(/\bimport\s*[{("]/);
  expect(gzipSync(script).length + gzipSync(wasm).length).toBeLessThanOrEqual(50_000);
});

test('ten thousand games made and dropped leave nothing behind', async () => {
  const kept = await bytesKept(`
    async function play(games) {
      for (let count = 0; count < games; count++) {
        const game = await Game.create({ timeControl: '3+2', fen: \`k7/8/8/8/8/8/8/4K2R w K - 0 \${count}\` });
        game.play(game.legalMoves()[count % 10]);
      }
    }
    await play(3000);
    const before = await inUse();
    await play(10_000);
    console.log((await inUse()) - before);`);
  // One leaked position a game would be 2 MB.
  expect(kept).toBeLessThan(500_000);
});

test('a stream of games is read in flat memory', async () => {
  const kept = await bytesKept(`
    function* file() {
      for (let count = 0; ; count++) yield \`[Event "Game \${count}"]\\n\\n1. e4 {\${'note '.repeat(200)}} e5 (c5) *\\n\\n\`;
    }
    const games = readPgn(file());
    async function read(count) {
      while (count--) if ((await games.next()).value.error) throw new Error('refused');
    }
    await read(5000);
    const before = await inUse();
    await read(20_000);
    console.log((await inUse()) - before);`);
  // 20 MB went by.
  expect(kept).toBeLessThan(500_000);
});
