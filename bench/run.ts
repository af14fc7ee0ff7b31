// `npm run bench -- perft start` runs perft.bench.ts and start.bench.ts; with no names, every benchmark.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const SUFFIX = '.bench.ts';
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;

if (!names.every((name) => known.includes(name))) {
  console.error(`The benchmarks are ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of names) {
  console.log(`\n${name}`);
  await import(`./${name}${SUFFIX}`);
}
