// Turns a level into a way to play one move. A weak level always plays the best move that it sees: it just sees less.
import { colorOf, opposite } from '../core/board.ts';
import { CHECKS, capturedRole, isPromotion, type MoveCode } from '../core/move.ts';
import type { Random } from '../core/random.ts';
import type { Position } from '../wasm/position.ts';
import type { SearchLine, SearchRequest } from '../wasm/search-types.ts';
import { isOpening, principleBonus } from './levels-opening.ts';
import { LEVELS, type Skill, type StrengthSettings, skillOf } from './levels-table.ts';
import { type Approach, CANDIDATES, plainApproach, randomFor, variedApproach } from './variety.ts';

/** The ratings from which the engine knows how to open, and how to mate a lone king. */
const OPENS_SOUNDLY = LEVELS[2].elo;
const HAS_TECHNIQUE = LEVELS[4].elo;
const TECHNIQUE_NODES = 20_000;

/** Openings are familiar ground, where less is missed. */
const OPENING_BLINDNESS = 0.25;
/** The most that taste adds to an opening move, in centipawns. */
const TASTE = 42;
/** With this many nodes, advice counts for half. Above it, only the search's few best moves are weighed. */
const SELF_RELIANT_NODES = 2000;

/** The chance of not thinking of one's own move, as a share of `blindness`. */
const UNNOTICED = { capture: 0.25, check: 0.45, quiet: 0.5 };
/** A depth that has begun is cut short at this multiple of the nodes, but never before `LEAST_CUT`. */
const OVERRUN = 3;
const LEAST_CUT = 5000;
/** Each line gets a budget of its own, up to this many. */
const MOST_PAID_LINES = 6;

function facesLoneKing(position: Position): boolean {
  const enemy = opposite(position.turn);
  return position.toSetup().board.filter((piece) => piece && colorOf(piece) === enemy).length === 1;
}

/** The moves that come to mind at all. */
function noticed(position: Position, moves: readonly MoveCode[], skill: Skill, random: Random): readonly MoveCode[] {
  if (position.inCheck) return moves;
  const seen = moves.filter((move) => {
    const facts = position.describe(move);
    const kind = capturedRole(facts) || isPromotion(move) ? 'capture' : facts & CHECKS ? 'check' : 'quiet';
    return random.next() >= skill.blindness * UNNOTICED[kind];
  });
  return seen.length > 0 ? seen : moves;
}

/** Effort varies from move to move, or strength would rise in a jump wherever the nodes allow one more ply. */
function weaken(request: SearchRequest, { nodes, blindness, noise }: Skill, random: Random): SearchRequest {
  const { limits, multiPv = 1 } = request;
  const softNodes = nodes * Math.min(multiPv, MOST_PAID_LINES) * (0.5 + random.next());
  const cut = Math.max(LEAST_CUT, Math.ceil(OVERRUN * softNodes));
  return {
    ...request,
    limits: { ...limits, softNodes, nodes: Math.min(cut, limits.nodes ?? Infinity) },
    oversight: { chance: blindness, noise, mind: random.below(2 ** 32) },
  };
}

/** Weighs several moves by score, by principle and by taste. */
function openingApproach(request: SearchRequest, moves: readonly MoveCode[], skill: Skill, random: Random): Approach {
  const { position, multiPv = 1 } = request;
  const trust = SELF_RELIANT_NODES / (SELF_RELIANT_NODES + skill.nodes);
  const appeal = new Map(moves.map((move) => [move, trust * principleBonus(position, move) + TASTE * random.next()]));
  const merit = ({ score, moves: [move] }: SearchLine): number =>
    'cp' in score ? score.cp + (appeal.get(move) as number) : 1e6 / score.mate;
  const careful = { ...skill, blindness: OPENING_BLINDNESS * skill.blindness, noise: 0 };
  const weighed = Math.max(multiPv, skill.nodes < SELF_RELIANT_NODES ? moves.length : CANDIDATES);
  return {
    request: weaken({ ...request, multiPv: weighed }, careful, random),
    choose: (lines) => [...lines].sort((a, b) => merit(b) - merit(a)).slice(0, multiPv),
  };
}

export function skilledApproach(request: SearchRequest, skill: Skill, random: Random): Approach {
  const { position, rootMoves, multiPv = 1 } = request;
  const moves = rootMoves?.length ? rootMoves : position.legalMoves();
  if (skill.elo >= OPENS_SOUNDLY && isOpening(position)) return openingApproach(request, moves, skill, random);

  const knowsHow = skill.elo >= HAS_TECHNIQUE && facesLoneKing(position);
  const used = knowsHow ? { ...skill, nodes: Math.max(skill.nodes, TECHNIQUE_NODES), blindness: 0, noise: 0 } : skill;
  const considered = multiPv > 1 ? moves : noticed(position, moves, used, random);
  return plainApproach(weaken({ ...request, rootMoves: considered }, used, random));
}

/** How to play the request's position under these settings. With no seed, a level plays differently each time. */
export function approachTo(request: SearchRequest, settings: StrengthSettings & { seed: string }): Approach {
  const skill = skillOf(settings);
  if (!skill) return variedApproach(request, settings.seed);
  return skilledApproach(request, skill, randomFor(request.position, settings.seed || String(Math.random())));
}
