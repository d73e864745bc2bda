import type { Scheduler } from './scheduler';
import { keepDatesInUtc } from './utc';

/** Node has none of these, and each could outlive a job or talk to the frame. */
const REMOVED = ['postMessage', 'close', 'Worker', 'XMLHttpRequest', 'EventSource', 'indexedDB', 'caches', 'scheduler'];
const BODY_READERS = ['text', 'json', 'arrayBuffer', 'bytes', 'blob', 'formData', 'read', 'next'];

/** Fits the worker's globals to virtual time. Returns a function that starts the random numbers over. */
export function adaptWebGlobals(scheduler: Scheduler): () => void {
  for (let holder: object | null = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of REMOVED) Reflect.deleteProperty(holder, name);
  }
  const prototypes = [Response, Request, Blob, ReadableStreamDefaultReader].map(({ prototype }): object => prototype);
  // Safari cannot iterate over a stream.
  const chunks = new ReadableStream().values?.();
  if (chunks) prototypes.push(Object.getPrototypeOf(chunks));
  for (const prototype of prototypes) readBodiesInOrder(prototype, scheduler);
  attributeAbortListeners(scheduler);
  keepDatesInUtc();
  Error.stackTraceLimit = 40;
  return seedRandomness();
}

/** Reading a body takes real time, during which the clock would jump to the next timeout. */
function readBodiesInOrder(prototype: object, scheduler: Scheduler): void {
  for (const name of BODY_READERS.filter((reader) => reader in prototype)) {
    const read: () => Promise<unknown> = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: object) {
      return scheduler.inOrder(read.call(this));
    });
  }
}

/** A signal fires in the turn of whoever aborts it, and what its listener does belongs to whoever listens. */
function attributeAbortListeners(scheduler: Scheduler): void {
  const { addEventListener } = EventTarget.prototype;
  AbortSignal.prototype.addEventListener = function (this: AbortSignal, ...args: Parameters<typeof addEventListener>) {
    const probe = scheduler.getStore();
    if (probe) addEventListener.call(this, 'abort', () => scheduler.run(probe, () => {}), { once: true });
    addEventListener.apply(this, args);
  };
}

function seedRandomness(): () => void {
  let state = 0;
  // Mulberry32.
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (bound: number) => Math.floor(Math.random() * bound);
  const uuidDigit = (kind: string) => (kind === 'x' ? below(16) : 8 + below(4)).toString(16);
  Object.assign(crypto, {
    randomUUID: () => 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, uuidDigit),
    getRandomValues(array: ArrayBufferView) {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.set(bytes.map(() => below(256)));
      return array;
    },
  });
  return () => {
    state = 1;
  };
}
