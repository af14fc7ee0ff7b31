import { once } from 'node:events';
import { copyFile, mkdir } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { messageOf, TandemError } from '../core/errors.ts';

const FOLDER = dirname(fileURLToPath(new URL('../../dist/index.html', import.meta.url)));
/** The folder also holds the Node builds, which are no part of the site. */
const SITE_FILES = [
  ...['index.html', 'site.css', 'favicon.svg', 'board.js', 'index.js', 'worker.js'],
  ...['rules.wasm', 'engine.wasm', 'chess.nnue', 'crazyhouse.nnue', 'bughouse.nnue'],
];
const LOOPBACK = '127.0.0.1';
/** A browser keeps games by port, so the same one is used whenever it is free. */
const USUAL_PORT = 8064;

function createSiteServer(): Server {
  // In `dev`, files are looked up for each request and never served stale, as after an upgrade.
  const sendFile = sirv(FOLDER, { dev: true, etag: true });
  return createServer((request, response) => {
    const name = request.url?.split('?')[0].slice(1) || 'index.html';
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (SITE_FILES.includes(name)) sendFile(request, response);
    else response.writeHead(404).end('Not found');
  });
}

async function listen(port: number): Promise<Server> {
  const server = createSiteServer().listen(port, LOOPBACK);
  try {
    await once(server, 'listening');
  } catch (cause) {
    throw new TandemError('port-unavailable', `Cannot listen on port ${port}: ${messageOf(cause)}`, { cause });
  }
  return server;
}

export const addressOf = (server: Server): string => `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;

export function serveSite(port?: number): Promise<Server> {
  return port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port);
}

export async function copySite(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    for (const name of SITE_FILES) await copyFile(join(FOLDER, name), join(folder, name));
  } catch (cause) {
    throw new TandemError('file-unwritable', `Cannot write the site to ${folder}: ${messageOf(cause)}`, { cause });
  }
}
