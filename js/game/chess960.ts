import { OptionError } from '../core/errors.ts';

/** The two of five free squares that the knights take, in Scharnagl's order. */
const KNIGHT_PLACES = ['01', '02', '03', '04', '12', '13', '14', '23', '24', '34'];

/** The Chess960 start with this standard number, from 0 to 959. Ordinary chess is 518. */
export function chess960Fen(number: number): string {
  if (!Number.isInteger(number) || number < 0 || number > 959) {
    throw new OptionError('invalid-option', `The Chess960 position is ${number}, not a whole number from 0 to 959`);
  }
  const [firstKnight, secondKnight] = [...KNIGHT_PLACES[Math.floor(number / 96)]].map(Number);
  const bishops = [(number % 4) * 2 + 1, (Math.floor(number / 4) % 4) * 2].sort();
  // Built from the last pieces placed to the first, so that each index counts only the squares left to it.
  const rank = ['r', 'k', 'r'];
  rank.splice(firstKnight, 0, 'n');
  rank.splice(secondKnight, 0, 'n');
  rank.splice(Math.floor(number / 16) % 6, 0, 'q');
  for (const file of bishops) rank.splice(file, 0, 'b');
  return `${rank.join('')}/pppppppp/8/8/8/8/PPPPPPPP/${rank.join('').toUpperCase()} w KQkq - 0 1`;
}
