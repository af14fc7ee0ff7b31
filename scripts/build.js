// Installs missing packages, then rebuilds whichever of the named targets (all that ship, by default) is out of date.
// It imports no package, because it runs on a fresh clone before anything is installed.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const NETWORKS = 'assembly/eval/networks';
const SHIPPED = ['rules', 'engine', 'networks', 'js'];

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Tools write to standard error, so that the output of `npm pack` and `npm start` stays their own. */
function run(command) {
  console.error(`> ${command}`);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const children = stats?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...children);
}

function isStale(outputs, inputs) {
  const changed = Math.max(...inputs.map(lastChange));
  return outputs.some((output) => lastChange(output) < changed);
}

function runIfStale(command, outputs, inputs) {
  if (isStale(outputs, [...inputs, 'package-lock.json'])) run(command);
}

function copyNetworks() {
  for (const name of readdirSync(NETWORKS)) {
    const [source, copy] = [join(NETWORKS, name), join('dist', name)];
    if (isStale([copy], [source])) cpSync(source, copy);
  }
}

function compile(target, folder, inputs) {
  runIfStale(
    `node node_modules/assemblyscript/bin/asc.js assembly/${folder}/index.ts --target ${target}`,
    [readJson('asconfig.json').targets[target].outFile],
    [...inputs, 'asconfig.json', 'asconfig.transform.js'],
  );
}

const targets = {
  rules: () => compile('rules', 'rules', ['assembly/core', 'assembly/rules']),
  engine: () => compile('engine', 'search', ['assembly']),
  train: () => compile('train', 'train', ['assembly']),
  networks: copyNetworks,
  js: () =>
    runIfStale(
      'node node_modules/tsdown/dist/run.mjs --log-level warn',
      ['dist/index.js', 'dist/index.d.ts', 'dist/tandem.js', 'dist/board.js'],
      ['js', 'package.json', 'tsdown.config.js', 'tsdown.board.config.js'],
    ),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : SHIPPED;
if (!names.every((name) => Object.hasOwn(targets, name))) {
  console.error(`The targets are ${Object.keys(targets).join(', ')}.`);
  process.exit(2);
}

const { dependencies, devDependencies } = readJson('package.json');
const isInstalled = (name) => existsSync(join('node_modules', name));
if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  run('npm install --include=dev --ignore-scripts --no-save --prefer-offline');
}
for (const name of names) targets[name]();
