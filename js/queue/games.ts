// Both ends of a match on a queue.
import { refuseOption } from '../engine/values.ts';
import type { GameJob, GameRecord } from '../match/job.ts';
import { enginesOf, type LimitOptions, type Player, type PlayerOptions } from '../match/player.ts';
import { type Plan, planOf } from '../match/settings.ts';
import { LocalVenue, type Venue } from '../match/venue.ts';
import type { Log } from './connection.ts';
import { Coordinator } from './coordinator.ts';
import { findEngine } from './roster.ts';
import type { Handler } from './worker.ts';

/** Has the workers of a queue play a match's games. */
export class QueueVenue implements Venue {
  private readonly open: () => Promise<Coordinator>;
  private coordinator: Promise<Coordinator> | undefined;

  constructor(address: string, log: Log) {
    this.open = () => Coordinator.open(address, log);
  }

  async prepare({ players }: Pick<Plan, 'players'>): Promise<void> {
    for (const { name, directory, assets, options } of enginesOf(players)) {
      if (directory || assets || options.EvalFile)
        refuseOption(
          `On a queue, the files of ${name} are each worker's own: give them to "tandem worker" with name=NAME, and write NAME here`,
        );
    }
    this.coordinator = this.open();
    await this.coordinator;
  }

  async play(job: GameJob): Promise<GameRecord> {
    return (await (this.coordinator as Promise<Coordinator>)).run('game', job);
  }

  async close(): Promise<void> {
    await (await this.coordinator?.catch(() => undefined))?.close();
  }
}

/** The worker's own engine, with nothing from the queue but a name, and options that the worker has not set itself. */
function engineFor(roster: readonly PlayerOptions[], { name, command, options }: Player): PlayerOptions {
  const own = command ? findEngine(roster, command) : {};
  return { ...own, name, options: { ...options, ...own.options } };
}

function playerFor(roster: readonly PlayerOptions[], player: Player): PlayerOptions {
  const { clock, movetime, nodes, depth } = player.limits;
  const limits: LimitOptions = {
    tc: clock && `${clock.base / 1000}+${clock.increment / 1000}`,
    movetime,
    nodes,
    depth,
  };
  return { ...engineFor(roster, player), ...limits, partner: player.partner && engineFor(roster, player.partner) };
}

/** Puts a job from the queue through the checks that a match's settings get. */
function adopt(roster: readonly PlayerOptions[], job: GameJob): GameJob {
  const { variant, bughouse, margin, timeout, adjudication } = job.conditions;
  const asked = [job.white, job.black];
  const players = asked.map((player) => playerFor(roster, player));
  const plan = planOf({ players, variant, ...bughouse, margin, timeout, ...adjudication });
  const guests = enginesOf(asked);
  for (const [index, engine] of enginesOf(plan.players).entries())
    engine.guestOptions = Object.keys(guests[index].options);
  const [white, black] = plan.players;
  return { id: job.id, opening: job.opening, white, black, conditions: plan.conditions };
}

export function gameHandler(roster: readonly PlayerOptions[]): Handler {
  const venue = new LocalVenue();
  const started = new Set<string>();
  return {
    async run(task: GameJob): Promise<GameRecord> {
      const job = adopt(roster, task);
      // An engine that cannot start on this machine must stop the match, and not lose its games.
      const players = [job.white, job.black].filter(({ name }) => !started.has(name));
      await venue.prepare({ players, conditions: job.conditions });
      for (const { name } of players) started.add(name);
      return venue.play(job);
    },
    close: () => venue.close(),
  };
}
