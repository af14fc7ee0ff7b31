import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';

// An app must behave as it would for its own developer, not as a part of this test run.
const inherited = Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|NODE_PATH|VITEST.*|TEST)$/.test(name));
export const appEnvironment = { ...Object.fromEntries(inherited), NEXT_TELEMETRY_DISABLED: '1', NO_COLOR: '1' };

export async function runIn(folder, command, input = '') {
  const running = promisify(exec)(command, { cwd: folder, env: appEnvironment });
  running.child.stdin.end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stripVTControlCharacters(stdout).trim();
}

/** A folder outside the checkout, holding the packed package, in which examples are installed. */
export async function createWorkshop() {
  const root = mkdtempSync(join(tmpdir(), 'tandem-apps-'));
  const tarball = join(root, await runIn(root, `npm pack --silent --ignore-scripts "${resolve('.')}"`));

  function copy(example) {
    const folder = mkdtempSync(join(root, `${example}-`));
    cpSync(join('examples', example), folder, { recursive: true, filter: (path) => !path.includes('node_modules') });
    return folder;
  }

  async function install(example, source = tarball) {
    const folder = copy(example);
    await runIn(folder, `npm install --prefer-offline --no-audit --no-fund "tandem-chess@${source}"`);
    return folder;
  }

  return { tarball, copy, install, remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }) };
}
