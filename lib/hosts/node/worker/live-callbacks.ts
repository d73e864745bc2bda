import type { CallbackModule } from '../../../config/types';
import { type Callback, unpackLiveOptions } from '../live-options';
import type { LiveAnswer } from '../messages';
import { keepListening, send } from './channel';

const pending = new Map<number, (answer: LiveAnswer) => void>();
let callsMade = 0;

/** The clock follows real time for as long as an answer that counts is on its way. */
function forget(id: number): void {
  if (pending.delete(id) && pending.size === 0) keepListening(false);
}

function standIn(callback: number): Callback {
  return (first, second, { signal, ...context }) =>
    new Promise((resolve, reject) => {
      const id = ++callsMade;
      pending.set(id, (answer) =>
        'error' in answer ? reject(new Error(answer.error.message)) : resolve(answer.value),
      );
      keepListening(true);
      send({ type: 'live-call', call: { id, callback, first, second, context } });
      signal.addEventListener('abort', () => {
        send({ type: 'live-abort', id });
        forget(id);
      });
    });
}

export function takeLiveAnswer(id: number, answer: LiveAnswer): void {
  pending.get(id)?.(answer);
  forget(id);
}

export function dropLiveCalls(): void {
  pending.clear();
}

/** A module whose callbacks run in the process that called the API. */
export function liveModule(packed: string): CallbackModule {
  return {
    options: unpackLiveOptions(packed, standIn),
    loneCallbacks: [],
    locateCallback: () => undefined,
    locateGroup: () => undefined,
  };
}
