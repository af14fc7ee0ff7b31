import { Random } from '../core/random.ts';
import type { GameJob } from './job.ts';
import { defaultOpenings } from './openings.ts';
import type { Player } from './player.ts';
import type { Plan } from './settings.ts';

/** Each two players that meet, in the order they were given. */
export function pairingsOf({ players, tournament }: Plan): [Player, Player][] {
  const hosts = tournament === 'gauntlet' ? players.slice(0, 1) : players;
  return hosts.flatMap((first, index) => players.slice(index + 1).map((second): [Player, Player] => [first, second]));
}

/**
 * In each round, every pairing plays the same opening with both colours. A game's id, players and opening do not
 * depend on how many games are planned, so a finished match can be extended.
 */
export function* scheduleOf(plan: Plan): Generator<GameJob> {
  const { conditions, games } = plan;
  const pairings = pairingsOf(plan);
  const openings = new Random(plan.seed).shuffle([...(plan.openings ?? defaultOpenings(conditions.variant))]);
  for (let round = 0, id = 0; 2 * round < games; round++) {
    const opening = openings[round % openings.length];
    for (const [first, second] of pairings) {
      yield { id, white: first, black: second, opening, conditions };
      if (2 * round + 1 < games) yield { id: id + 1, white: second, black: first, opening, conditions };
      id += 2;
    }
  }
}
