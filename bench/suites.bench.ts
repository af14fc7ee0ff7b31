// The Strategic Test Suite and matetrack's mates, at equal time. TANDEM_CORPUS names the folder with `epd/`, and
// MOVETIME the milliseconds for each position.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type EpdRecord, parseEpd } from '../js/notation/epd.ts';
import { UciProcess } from './support/uci-process.ts';

const { TANDEM_CORPUS, MOVETIME = '50' } = process.env;

const operand = ({ operations }: EpdRecord, name: string): string => operations.get(name)?.[0] ?? '';

async function solve(engine: UciProcess, { fen }: EpdRecord): Promise<{ move: string; mate: number | undefined }> {
  await engine.ask('ucinewgame\nisready', 'readyok');
  const lines = await engine.ask(`position fen ${fen}\ngo movetime ${MOVETIME}`, 'bestmove');
  const mate = lines.findLast((line) => line.includes(' score '))?.match(/ mate (-?\d+)/)?.[1];
  return { move: lines[lines.length - 1].split(' ')[1], mate: mate === undefined ? undefined : Number(mate) };
}

/** Each position gives ten points for its best move, and fewer for some others. */
async function strategy(engine: UciProcess, records: EpdRecord[]): Promise<object> {
  let points = 0;
  for (const record of records) {
    const { move } = await solve(engine, record);
    points += Number(operand(record, 'c8').split(' ')[operand(record, 'c9').split(' ').indexOf(move)] ?? 0);
  }
  return { 'STS, % of the points': Number(((10 * points) / records.length).toFixed(1)) };
}

/** A claim is false if it is for the wrong side, or quicker than the quickest mate that is known. */
async function mates(engine: UciProcess, records: EpdRecord[]): Promise<object> {
  const counts = { 'mates found': 0, 'the quickest': 0, 'false claims': 0 };
  for (const record of records) {
    const { mate } = await solve(engine, record);
    if (mate === undefined) continue;
    const length = mate / Number(operand(record, 'bm').slice(1));
    counts[length < 1 ? 'false claims' : 'mates found']++;
    if (length === 1) counts['the quickest']++;
    if (length < 1) console.log(`Mate in ${mate} is claimed for ${record.fen}`);
  }
  return counts;
}

if (TANDEM_CORPUS) {
  const read = (name: string): EpdRecord[] => parseEpd(readFileSync(join(TANDEM_CORPUS, 'epd', name), 'utf8'));
  const rows: Record<string, object> = {};
  for (const name of ['tandem', 'sf19-lite']) {
    const engine = await UciProcess.start(name);
    rows[name] = {
      ...(await strategy(engine, read('STS1-STS15_LAN_v3.epd'))),
      ...(await mates(engine, read('mates2000.epd'))),
    };
    await engine.close();
  }
  console.table(rows);
} else {
  console.log('Skipped: set TANDEM_CORPUS to a folder with the suites in epd/.');
}
