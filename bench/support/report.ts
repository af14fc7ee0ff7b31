export interface Comparison {
  measure: string;
  tandem: number;
  peer: number;
  peerName: string;
  /** How many times better than the peer Tandem should be. */
  target: number;
  lowerIsBetter?: boolean;
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

export function printComparisons(comparisons: Comparison[]): void {
  const rows = comparisons.map(({ measure, tandem, peer, peerName, target, lowerIsBetter }) => {
    const ratio = lowerIsBetter ? peer / tandem : tandem / peer;
    const row = { Tandem: rounded(tandem), peer: rounded(peer), against: peerName, 'times better': rounded(ratio) };
    return [measure, { ...row, target, met: ratio >= target }];
  });
  console.table(Object.fromEntries(rows));
}
