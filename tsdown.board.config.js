// The web board, and the page that makes dist/ a static site. tsdown.config.js builds these with the rest.
import { readFile } from 'node:fs/promises';

const RAW = '?raw';
const CREDITS = `/*! Tandem's board (MIT). Includes cm-chessboard (MIT, Stefan Haack), Lit (BSD-3-Clause, Google LLC),
Material Design Icons (Apache-2.0, Pictogrammers) and pieces by Cburnett and Rfc1394 (CC BY-SA 3.0). */`;

/** `import text from './file?raw'`, as in Vite. */
const filesAsText = {
  name: 'files-as-text',
  async resolveId(source, importer) {
    if (!source.endsWith(RAW)) return null;
    const { id } = await this.resolve(source.slice(0, -RAW.length), importer);
    return `\0${id}.text.js`;
  },
  async load(id) {
    const file = /^\0(.*)\.text\.js$/.exec(id)?.[1];
    return file && `export default ${JSON.stringify((await readFile(file, 'utf8')).replace(/\n\s+/g, '\n'))}`;
  },
};

/** The board imports the library, so that a page which uses both downloads it once. */
const libraryBesideBoard = {
  name: 'library-beside-board',
  resolveId: (source, importer) =>
    /[\\/]js[\\/]web[\\/]/.test(importer) && source.endsWith('../index.ts')
      ? { id: './index.js', external: 'absolute' }
      : null,
};

export const boardBuilds = (browser, node) => [
  {
    ...browser,
    entry: { board: 'js/web/index.ts' },
    plugins: [filesAsText, libraryBesideBoard],
    copy: ['js/web/site/*'],
    outputOptions: { postBanner: CREDITS, comments: false },
  },
  { ...node, entry: { 'board.node': 'js/web/api.ts' }, dts: true },
];
