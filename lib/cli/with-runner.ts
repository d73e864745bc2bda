import { constants } from 'node:os';
import type { Runner } from '../engine/host';
import { createNodeRunner } from '../hosts/node/runner';
import type { RunnerFlags } from './options';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Gives `work` a runner, and returns its exit code. Ctrl-C aborts the signal and gives the shell's code for that
 * instead. Either way every process that hooks started has ended by then.
 */
export async function withRunner(
  flags: RunnerFlags & { offline?: boolean },
  work: (runner: Runner, signal: AbortSignal) => Promise<number>,
): Promise<number> {
  const { jobs, limit, allowNetwork, offline, realHome, python } = flags;
  const interruption = new AbortController();
  const interrupt = (signal: NodeJS.Signals) => interruption.abort(128 + constants.signals[signal]);
  // Once only, so that a second Ctrl-C ends the process at once.
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
  const runner = createNodeRunner({ jobs, limitMs: limit && limit * 1000, allowNetwork, offline, realHome, python });
  let code: number;
  try {
    code = await work(runner, interruption.signal);
  } finally {
    await runner.dispose();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
  return interruption.signal.aborted ? interruption.signal.reason : code;
}
