import type { Probe } from '../../engine/host';

/** Knows whose code is running. Node's `AsyncLocalStorage<Probe | undefined>` is one. */
export interface Attribution {
  getStore(): Probe | undefined;
  run<T>(probe: Probe | undefined, work: () => T): T;
}
