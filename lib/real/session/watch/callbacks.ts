// Callbacks run in the session's own process, so they are watched by wrapping them and `fetch`.
import type { HookCallback, HookJSONOutput } from '@anthropic-ai/claude-agent-sdk';
import type { Clock } from '../../../engine/host';
import type { HttpMock } from '../../../engine/job';
import { createMockFetch } from '../../../hosts/shared/mock-fetch';
import type { HookWatch } from './hook-watch';

const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, fire) {
    const timer = setTimeout(fire, ms);
    return () => clearTimeout(timer);
  },
};

export function watchCallback(hook: HookCallback, id: string, watch: HookWatch): HookCallback {
  return async (input, toolUseID, details) => {
    const run = await watch.start({ type: 'callback', name: hook.name, id }, JSON.stringify(input));
    if (!run) return {};
    let failed = true;
    try {
      if (run.fault?.kind === 'threw') throw new Error(run.fault.error.message);
      const output = run.fault?.kind === 'returned' ? run.fault.value : await hook(input, toolUseID, details);
      failed = details.signal.aborted;
      return output as HookJSONOutput;
    } finally {
      run.end({ failed });
    }
  };
}

export function mockFetch(mocks: HttpMock[], { probe }: HookWatch): typeof fetch {
  return createMockFetch({
    mocks,
    clock: REAL_CLOCK,
    attribution: { getStore: () => probe, run: (_, work) => work() },
  });
}
