import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
export const PASSWORD = 'open-sesame';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A server on loopback that saves nothing, so that a restart loses every job. */
export async function startRedis() {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'tandem-redis-'));
  const flags = [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--requirepass',
    PASSWORD,
    '--save',
    '',
    '--dir',
    folder,
  ];
  let child: ChildProcess;
  const start = () =>
    new Promise<void>((resolve, reject) => {
      child = spawn('redis-server', flags, { stdio: ['ignore', 'pipe', 'inherit'] });
      child.stdout?.on('data', (chunk) => /ready to accept/i.test(chunk) && resolve());
      child.on('exit', () => reject(new Error('redis-server did not start')));
    });
  const kill = () => child.kill('SIGKILL') && once(child, 'exit');
  await start();
  return {
    address: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    start,
    kill,
    async stop() {
      await kill();
      rmSync(folder, { recursive: true });
    },
  };
}
