// Each feature through each interface, on an input of the usual size and on one ten times as large. Work that grows
// with its input alone takes at most about ten times as long. ONLY picks the rows that fit a regular expression.
import { rounded } from './support/report.ts';
import { apiWorkloads } from './support/scale-api.ts';
import { commandWorkloads, uciWorkloads } from './support/scale-commands.ts';
import { pageWorkloads } from './support/scale-page.ts';
import { time } from './support/timing.ts';

const RUNS = 3;
const only = new RegExp(process.env.ONLY ?? '');

const rows: Record<string, object> = {};
for (const workloads of [apiWorkloads, uciWorkloads, commandWorkloads, pageWorkloads]) {
  for await (const { name, usual, prepare } of workloads()) {
    if (!only.test(name)) continue;
    const small = (await time(RUNS, await prepare(usual))).min;
    const large = (await time(RUNS, await prepare(10 * usual))).min;
    rows[name] = { usual, ms: rounded(small), 'ms at ten times': rounded(large), growth: rounded(large / small) };
  }
}
console.table(rows);
