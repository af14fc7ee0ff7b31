import { Random } from '../core/random.ts';
import type { GameJob } from './job.ts';
import { defaultOpenings, type Opening, startBughouse, startGame } from './openings.ts';
import type { Player } from './player.ts';
import type { Plan } from './settings.ts';

/** So many openings are checked before any match, and as many more as it plans to use, up to the second number. */
export const ALWAYS_CHECKED = 1000;
const MOST_CHECKED = 5000;

/** Each two players that meet, in the order they were given. */
export function pairingsOf({ players, tournament }: Plan): [Player, Player][] {
  const hosts = tournament === 'gauntlet' ? players.slice(0, 1) : players;
  return hosts.flatMap((first, index) => players.slice(index + 1).map((second): [Player, Player] => [first, second]));
}

/** The first `count` openings in the order of play, or all of them if the book has fewer. */
export function openingsOf({ openings, conditions, seed }: Plan, count: number): Opening[] {
  const book = openings ?? defaultOpenings(conditions.variant);
  const order = new Random(seed).shuffle([...book.keys()]);
  return order.slice(0, count).map((index) => ({ place: `Number ${index + 1}`, ...book[index] }));
}

/** Refuses a bad book before the match, as far as that takes only a moment. */
export async function checkOpenings(plan: Plan): Promise<void> {
  if (!plan.openings) return;
  const { variant, bughouse } = plan.conditions;
  const count = Math.min(Math.max(Math.ceil(plan.games / 2), ALWAYS_CHECKED), MOST_CHECKED);
  for (const opening of openingsOf(plan, count))
    await (variant === 'bughouse' ? startBughouse(opening, { ...bughouse }) : startGame(opening, variant));
}

/**
 * In each round, every pairing plays the same opening with both colours. A game's id, players and opening do not
 * depend on how many games are planned, so a finished match can be extended.
 */
export function* scheduleOf(plan: Plan): Generator<GameJob> {
  const { conditions, games } = plan;
  const pairings = pairingsOf(plan);
  const openings = openingsOf(plan, Math.ceil(games / 2));
  for (let round = 0, id = 0; 2 * round < games; round++) {
    const opening = openings[round % openings.length];
    for (const [first, second] of pairings) {
      yield { id, white: first, black: second, opening, conditions };
      if (2 * round + 1 < games) yield { id: id + 1, white: second, black: first, opening, conditions };
      id += 2;
    }
  }
}
