import { EngineCore } from '../../js/engine/core.ts';
import { Scheduler } from '../../js/engine/scheduler.ts';
import { UciSession } from '../../js/uci/session.ts';

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Collects the output of anything with `send` and `onLine`. */
export function converse(engine) {
  const unread = [];
  let wake = () => {};
  engine.onLine((line) => {
    unread.push(line);
    wake();
  });
  const send = (...commands) => {
    for (const command of commands) engine.send(command);
  };

  /** The unread lines, up to the `count`th that starts with `prefix`. */
  async function until(prefix, count = 1) {
    const lines = [];
    for (let seen = 0; seen < count;) {
      while (unread.length === 0) await new Promise((resolve) => (wake = resolve));
      lines.push(unread.shift());
      if (lines.at(-1).startsWith(prefix)) seen++;
    }
    return lines;
  }

  return {
    engine,
    unread,
    send,
    until,
    /** What the commands print before an `isready` after them is answered. */
    async ask(...commands) {
      send(...commands, 'isready');
      return (await until('readyok')).slice(0, -1);
    },
    async search(...commands) {
      send(...commands);
      const lines = await until('bestmove');
      return { lines, move: lines.at(-1).split(' ')[1], errors: errorsIn(lines) };
    },
  };
}

export const errorsIn = (lines) => lines.filter((line) => line.startsWith('info string error: '));
export const bestMovesIn = (lines) =>
  lines.filter((line) => line.startsWith('bestmove')).map((line) => line.split(' ')[1]);

/** A conversation with a new engine on this thread. */
export function startSession() {
  const listeners = [];
  const print = (line) => {
    for (const listener of listeners) listener(line);
  };
  const session = new UciSession(new Scheduler(EngineCore.load()), print, () => print('(ended)'));
  return converse({ send: (line) => session.receive(line), onLine: (listener) => listeners.push(listener) });
}
