// Engines that run inside the test, since a process costs a tenth of a second.
import { vi } from 'vitest';
import * as connections from '../../js/match/connect.ts';
import { randomPlayer } from './random-player.js';

const engines = [];
const { connect } = connections;

vi.spyOn(connections, 'connect').mockImplementation(async (engagement, listener) => {
  const [program, index] = engagement.player.command ?? [];
  if (program !== 'virtual') return connect(engagement, listener);
  let isOpen = true;
  const say = (text) => queueMicrotask(() => isOpen && text.split('\n').forEach(listener.line, listener));
  const hear = engines[index](say, (how) => listener.ended(how));
  const close = async () => {
    isOpen = false;
  };
  return { send: (lines) => lines.forEach(hear), close };
});

/** `start(say, die)` is called for each copy of the engine, and returns what takes its commands. */
export const virtual = (name, start, settings = {}) => ({
  name,
  command: ['virtual', String(engines.push(start) - 1)],
  ...settings,
});

/** A player with the flags of random-player.js. */
export const random = (name, flags = {}, settings = {}) => virtual(name, (say) => randomPlayer(flags, say), settings);
