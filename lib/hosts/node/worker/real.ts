import { performance } from 'node:perf_hooks';

// Taken before users' code runs and before the virtual clock replaces them.
export const realSetInterval = globalThis.setInterval;
export const realSetTimeout = globalThis.setTimeout;
export const realSetImmediate = globalThis.setImmediate;
export const realNow = performance.now.bind(performance);
export const realIdleMs = (): number => performance.nodeTiming.idleTime;
export const realDate = globalThis.Date;
export const realFetch = globalThis.fetch;
export const realExit = process.exit.bind(process);
export const realChdir = process.chdir.bind(process);

/** Resolves once every promise that can go on has done so. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => realSetImmediate(resolve));
