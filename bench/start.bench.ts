// From starting Node to the first move, at depth 1: the median of 15 runs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { printComparisons } from './support/report.ts';
import { time } from './support/timing.ts';
import { UciProcess } from './support/uci-process.ts';

const RUNS = 15;
const SCRIPT = `
  import { createEngine } from 'tandem-chess';
  console.log((await (await createEngine()).bestMove({}, { depth: 1 })).move);`;

async function throughUci(name: string): Promise<number> {
  let engine: UciProcess;
  const firstMove = async (): Promise<void> => {
    engine = await UciProcess.start(name);
    await engine.ask('position startpos\ngo depth 1', 'bestmove');
  };
  return (await time(RUNS, firstMove, { afterEach: () => engine.close() })).p50;
}

async function throughApi(): Promise<number> {
  let closed: Promise<unknown>;
  const firstMove = async (): Promise<void> => {
    const child = spawn(process.execPath, ['--input-type=module', '--eval', SCRIPT], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    closed = once(child, 'close');
    await once(child.stdout, 'data');
  };
  return (await time(RUNS, firstMove, { afterEach: async () => void (await closed) })).p50;
}

const against = { peer: await throughUci('sf19-lite'), peerName: 'sf19-lite', target: 2, lowerIsBetter: true };
printComparisons([
  { measure: 'tandem-uci, ms', tandem: await throughUci('tandem'), ...against },
  { measure: 'createEngine, ms', tandem: await throughApi(), ...against },
]);
