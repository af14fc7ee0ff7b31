import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.html': 'text/html', '.wasm': 'application/wasm' };
const BLANK_PAGE = '<!doctype html><link rel="icon" href="data:,"><title>Tandem</title>';

/**
 * Serves a folder on this machine with no isolation headers. As many real hosts do, it answers with a page for any
 * file that it lacks, and for those in `hidden`.
 */
export async function serveFolder(folder: string, { hidden = [] as string[], headers = {} } = {}) {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    requests.push(pathname);
    const file = hidden.includes(pathname) ? undefined : await readFile(join(folder, pathname)).catch(() => {});
    const type = file ? (TYPES[extname(pathname)] ?? 'application/octet-stream') : 'text/html';
    response.writeHead(200, { 'content-type': type, ...headers }).end(file ?? BLANK_PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close().closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}
