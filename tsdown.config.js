import { defineConfig } from 'tsdown';
import { boardBuilds } from './tsdown.board.config.js';

// Source names its assets as '../../dist/x', so that it also runs unbundled. In the flat dist/ they are './x', and
// stay in the literal `new URL(…, import.meta.url)` form that users' bundlers follow.
const assetsBesideBundle = {
  name: 'assets-beside-bundle',
  transform: (code) => code.replaceAll("new URL('../../dist/", "new URL('./"),
};

const shared = {
  plugins: [assetsBesideBundle],
  clean: ['dist/*.{js,cjs,d.ts,d.cts}'],
  fixedExtension: false,
  dts: false,
  deps: { onlyBundle: false },
  checks: { pluginTimings: false, legacyCjs: false },
};
// Visitors' browsers are older than Node, whose target follows `engines` in package.json.
const browser = { ...shared, platform: 'browser', target: 'es2022', minify: true };
const node = { ...shared, platform: 'node' };

export default defineConfig([
  { ...browser, entry: { index: 'js/index.ts' } },
  { ...browser, entry: { game: 'js/game/index.ts' } },
  { ...node, entry: { index: 'js/index.ts' }, dts: { dtsOnly: true } },
  { ...node, entry: { 'index.node': 'js/index.ts' } },
  // Node takes longer to find and load a dozen small modules than to parse one large one.
  {
    ...node,
    entry: { tandem: 'js/cli/main.ts' },
    outputOptions: {
      codeSplitting: { groups: [{ name: 'commands', tags: ['$initial'], test: (id) => !id.endsWith('main.ts') }] },
    },
  },
  // A classic script with no imports runs as any kind of worker, and from any origin through importScripts.
  {
    ...browser,
    entry: { worker: 'js/uci/worker.ts' },
    format: 'iife',
    define: { 'import.meta.url': 'self.location.href' },
    outputOptions: { entryFileNames: '[name].js' },
  },
  // A server's bundler copies it out of the package, where only its extension says what it is. CommonJS starts sooner.
  { ...node, entry: { 'worker.node': 'js/uci/worker.ts' }, format: 'cjs', fixedExtension: true, dts: true },
  { ...node, entry: { 'tandem-uci': 'js/cli/tandem-uci.ts' } },
  ...boardBuilds(browser, node),
]);
