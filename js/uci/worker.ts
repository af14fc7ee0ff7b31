// The engine's worker. It serves the comlink client, anyone who just posts UCI strings, or another engine as a thread.
import { expose } from 'comlink';
import { ownerPort } from '#platform';
import { EngineCore } from '../engine/core.ts';
import { endpointOf, type Notice, type WorkerApi } from '../engine/messages.ts';
import { Scheduler } from '../engine/scheduler.ts';
import { EngineService } from '../engine/service.ts';
import { serveAsHelper } from '../wasm/helper.ts';
import { UciSession } from './session.ts';

const port = ownerPort();
const notify = (notice: Notice): void => port.post(notice);
let session: UciSession | undefined;

const api: Partial<WorkerApi> = {
  open(addresses) {
    const scheduler = new Scheduler(EngineCore.load(addresses));
    api.service = new EngineService(scheduler, (search, analysis) => notify({ notice: 'progress', search, analysis }));
    session = new UciSession(scheduler, port.post, () => notify({ notice: 'quit' }));
  },
};

serveAsHelper(port);
expose(api, endpointOf(port));
port.listen((message) => {
  if (typeof message !== 'string') return;
  session ??= new UciSession(new Scheduler(EngineCore.load({ worker: import.meta.url })), port.post, port.close);
  for (const line of message.split(/[\r\n]+/)) session.receive(line);
});
