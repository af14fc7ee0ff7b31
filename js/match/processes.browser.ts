import type { startProcess as startNodeProcess } from './processes.node.ts';

export const startProcess: typeof startNodeProcess = () =>
  Promise.reject(new Error('a browser cannot run a command; give the address of a worker instead'));
