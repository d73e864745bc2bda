// A host for the engine's own tests: callbacks are live functions, commands follow a script, and nothing real happens.
import type { Clock, CommandRequest, CommandResult, Host, Runner } from '@/lib/engine/host';
import type { Job } from '@/lib/engine/job';
import { runJob } from '@/lib/engine/run-job';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';

export interface Script {
  /** Makes the SDK options afresh for each run. */
  options?(sleep: (ms: number) => Promise<void>): unknown;
  /** By command line. */
  commands?: Record<string, { exitCode?: number; stdout?: string; stderr?: string; ms?: number; unsupported?: string }>;
}

const FOLDERS = { project: '/project', home: '/home/user' };

function steppedClock(): Clock & { next(): boolean } {
  let now = 0;
  const timers = new Set<{ at: number; fire(): void }>();
  return {
    now: () => now,
    after(ms, fire) {
      const timer = { at: now + ms, fire };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    next() {
      const [timer] = [...timers].sort((a, b) => a.at - b.at);
      if (!timer) return false;
      timers.delete(timer);
      now = timer.at;
      timer.fire();
      return true;
    },
  };
}

/** `requests` collects the commands that were started. */
export function scriptedRunner(script: Script, requests: CommandRequest[] = []): Runner {
  return {
    async dispose() {},
    async run(job: Job) {
      const clock = steppedClock();
      const sleep = (ms: number) => new Promise<void>((resolve) => clock.after(ms, resolve));
      const host: Host = {
        clock,
        files: memoryFiles('files' in job.project ? job.project.files : {}, FOLDERS),
        env: { ...job.env },
        scratch: '/scratch',
        writeFile() {},
        isThrowAway: () => false,
        loadCallbacks: async () => ({
          options: script.options?.(sleep),
          loneCallbacks: [],
          locateCallback: () => undefined,
          locateGroup: () => undefined,
        }),
        observe: (_, work) => Promise.resolve(work()),
        describeError: (thrown) => ({ message: thrown instanceof Error ? thrown.message : String(thrown) }),
        async runCommand(request): Promise<CommandResult> {
          requests.push(request);
          const {
            exitCode = 0,
            stdout = '',
            stderr = '',
            ms = 0,
            unsupported,
          } = script.commands?.[request.command] ?? {};
          await sleep(ms);
          return unsupported
            ? { kind: 'unsupported', message: unsupported }
            : { kind: 'exited', exitCode, stdout, stderr };
        },
        fetch: async (_, { headers }) => Response.json({ systemMessage: JSON.stringify(headers) }),
        settle: sleep,
      };

      let running = true;
      const trace = runJob({ ...job, ...(script.options && { callbacks: 'hooks.ts' }) }, host).finally(() => {
        running = false;
      });
      do await new Promise(setImmediate);
      while (running && clock.next());
      return trace;
    },
  };
}
