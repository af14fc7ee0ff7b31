// From starting Node to the first move, at depth 1: the median of 15 runs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Fn, FnOptions } from 'tinybench';
import { printComparisons } from './support/report.ts';
import { timeInTurn } from './support/timing.ts';
import { UciProcess } from './support/uci-process.ts';

const RUNS = 15;
const SCRIPT = `
  import { createEngine } from 'tandem-chess';
  console.log((await (await createEngine()).bestMove({}, { depth: 1 })).move);`;

function throughUci(name: string): [Fn, FnOptions] {
  let engine: UciProcess;
  const firstMove = async (): Promise<void> => {
    engine = await UciProcess.start(name);
    await engine.ask('position startpos\ngo depth 1', 'bestmove');
  };
  return [firstMove, { afterEach: () => engine.close() }];
}

function throughApi(): [Fn, FnOptions] {
  let closed: Promise<unknown>;
  const firstMove = async (): Promise<void> => {
    const child = spawn(process.execPath, ['--input-type=module', '--eval', SCRIPT], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    closed = once(child, 'close');
    await once(child.stdout, 'data');
  };
  return [firstMove, { afterEach: async () => void (await closed) }];
}

const [uci, api, peer] = await timeInTurn(RUNS, [throughUci('tandem'), throughApi(), throughUci('sf19-lite')]);
const against = { peer, peerName: 'sf19-lite', target: 2, lowerIsBetter: true };
printComparisons([
  { measure: 'tandem-uci, ms', tandem: uci, ...against },
  { measure: 'createEngine, ms', tandem: api, ...against },
]);
