import Table from 'cli-table3';
import type { Estimate } from '../match/elo.ts';
import type { SprtStatus } from '../match/sprt.ts';
import type { MatchReport, PairingReport, PlayerReport } from '../match/standings.ts';

type Results = PlayerReport | PairingReport;

const UNKNOWN = 'n/a';

const gamesOf = ({ wins, draws, losses }: Results): number => wins + draws + losses;
const pointsOf = ({ wins, draws }: Results): number => wins + draws / 2;
const shareOf = (results: Results): number => pointsOf(results) / gamesOf(results);
const percent = (share: number | null): string =>
  Number.isFinite(share) ? `${(100 * Number(share)).toFixed(1)}%` : UNKNOWN;
const winsDrawsLosses = ({ wins, draws, losses }: Results): string => `+${wins} =${draws} -${losses}`;

function estimate(figure: Estimate | null): string {
  if (!figure) return UNKNOWN;
  return `${figure.value > 0 ? '+' : ''}${figure.value.toFixed(1)} ± ${figure.error?.toFixed(1) ?? UNKNOWN}`;
}

const llr = (sprt: SprtStatus): string =>
  `LLR ${sprt.llr.toFixed(2)} (${sprt.lower.toFixed(2)}, ${sprt.upper.toFixed(2)})`;

function counts(byName: Record<string, number>): string {
  const commonestFirst = Object.entries(byName).sort(([, a], [, b]) => b - a);
  return commonestFirst.map(([name, count]) => `${name} ${count}`).join(', ');
}

const ranked = ({ players }: MatchReport): PlayerReport[] =>
  players.toSorted((a, b) => (shareOf(b) || 0) - (shareOf(a) || 0));

function crossTable(report: MatchReport): string {
  const players = ranked(report);
  const meeting = (name: string, opponent: string): string => {
    const pairing = report.pairings.find(
      ({ first, second }) => (first === name && second === opponent) || (first === opponent && second === name),
    );
    if (!pairing) return '';
    return `${pairing.first === name ? pointsOf(pairing) : gamesOf(pairing) - pointsOf(pairing)}/${gamesOf(pairing)}`;
  };
  const table = new Table({
    head: ['', 'Player', 'Elo', 'Score', 'Games', ...players.map((_, place) => String(place + 1))],
    style: { head: [], border: [], compact: true },
  });
  for (const [place, player] of players.entries()) {
    const meetings = players.map((opponent) => meeting(player.name, opponent.name));
    table.push([
      place + 1,
      player.name,
      estimate(player.elo),
      percent(shareOf(player)),
      winsDrawsLosses(player),
      ...meetings,
    ]);
  }
  return table.toString();
}

function pairingLines(pairing: PairingReport): string {
  const { first, second, elo, normalizedElo, los, pairs } = pairing;
  return (
    `${first} v ${second}: ${winsDrawsLosses(pairing)}, pairs [${pairs.join(', ')}]\n` +
    `  Elo ${estimate(elo)}, normalised ${estimate(normalizedElo)}, LOS ${percent(los)}`
  );
}

function sprtLine(sprt: SprtStatus): string {
  const verdict = sprt.accepted ? `${sprt.accepted} accepted` : 'undecided';
  return `SPRT [${sprt.elo0}, ${sprt.elo1}] ${sprt.model}: ${llr(sprt)}, ${verdict}`;
}

export function formatReport(report: MatchReport): string {
  const { games, players, pairings, endings, repeats, sprt } = report;
  const lines = [crossTable(report), ...pairings.map(pairingLines)];
  if (sprt) lines.push(sprtLine(sprt));
  if (games) lines.push(`Endings: ${counts(endings)}`);
  for (const { name, faults } of players) if (counts(faults)) lines.push(`Faults of ${name}: ${counts(faults)}`);
  if (repeats)
    lines.push(
      `Warning: ${repeats} of ${games} games repeat another, so the error bars are too narrow. Use more openings.`,
    );
  return lines.join('\n');
}

/** The first player's results so far. */
export function formatProgress({ players: [player], sprt }: MatchReport): string {
  const parts = [
    winsDrawsLosses(player),
    `Elo ${estimate(player.elo)}`,
    sprt ? llr(sprt) : `LOS ${percent(player.los)}`,
  ];
  return parts.join('  ');
}
