import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../peers');

/** Where the peers are, installing them on first use. PEER_MODULES names a node_modules that already has them. */
export function peerModules(): string {
  const modules = process.env.PEER_MODULES ?? join(FOLDER, 'node_modules');
  if (!existsSync(join(modules, 'stockfish'))) {
    console.error('Installing the peers (about 200 MB, once)');
    execSync('npm install --no-package-lock --ignore-scripts', { cwd: FOLDER, stdio: ['ignore', 2, 2] });
  }
  return modules;
}

/** Arguments for `node` that run a peer, by its name in peers/peer.cjs, as a UCI process. */
export function peerArguments(name: string): string[] {
  peerModules();
  return [join(FOLDER, 'peer.cjs'), name];
}

/** A library among the peers, such as chess.js. */
export function requirePeer<Exports>(name: string): Exports {
  return createRequire(join(peerModules(), '../package.json'))(name);
}
