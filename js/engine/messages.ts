// What crosses between the client and the worker. Calls go through comlink. UCI lines go both ways as bare strings,
// and notices as plain objects, on the same port, so that everything arrives in the order it was sent.
import { type Endpoint, transferHandlers } from 'comlink';
import { AssetError, EngineError, messageOf, OptionError, PositionError, TandemError } from '../core/errors.ts';
import { MoveError } from '../notation/errors.ts';
import type { Port } from '../wasm/thread.ts';
import type { Addresses } from './rig.ts';
import type { Report } from './searches.ts';
import type { EngineService } from './service.ts';

export interface WorkerApi {
  /** The client's first call, after which `service` is there. */
  open(addresses: Addresses): void;
  service: EngineService;
}

export type Notice = { notice: 'progress'; search: number; analysis: Report } | { notice: 'quit' };

export const isNotice = (message: unknown): message is Notice => 'notice' in Object(message);

type SentError = Pick<TandemError, 'name' | 'code' | 'message'>;

function sendError(thrown: unknown): SentError {
  const error =
    thrown instanceof TandemError
      ? thrown
      : new EngineError('engine-failed', `The engine failed: ${messageOf(thrown)}`);
  return { ...error, message: error.message };
}

function receiveError(sent: SentError): TandemError {
  const classes: Record<string, unknown> = { AssetError, EngineError, MoveError, OptionError, PositionError };
  const error = Reflect.construct(
    TandemError,
    [sent.code, sent.message],
    (classes[sent.name] ?? TandemError) as typeof Error,
  );
  return Object.assign(error, sent);
}

/** The calls on `port`. Errors thrown by them keep their class and code, which comlink alone would drop. */
export function endpointOf(port: Port): Endpoint {
  const { canHandle } = transferHandlers.get('throw') as { canHandle(value: unknown): value is { value: unknown } };
  transferHandlers.set('throw', {
    canHandle,
    serialize: ({ value }) => [sendError(value), []],
    deserialize(error: SentError) {
      throw receiveError(error);
    },
  });
  return {
    postMessage: (message) => port.post(message),
    addEventListener(_type, listener) {
      port.listen((data) => {
        if (typeof data === 'object') (listener as (event: object) => void)({ data });
      });
    },
    // The listeners last as long as the worker.
    removeEventListener() {},
  };
}
