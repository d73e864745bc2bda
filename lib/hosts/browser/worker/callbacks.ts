import { absolutePath } from '../../../config/paths';
import type { CallbackModule } from '../../../config/types';
import type { Probe } from '../../../engine/host';
import type { HookError, LogLine, RunError } from '../../../engine/trace';
import { isPython } from '../../../protocol/python';
import { loadCallbackModule, REVEAL_LOCALS } from '../../shared/callback-module';
import { FLOOD_MESSAGE, limitLogs } from '../../shared/console';
import { createSdkStub, SDK_PACKAGE } from '../../shared/sdk-stub';
import { callerLocation, DescribedError, describeThrown } from '../../shared/stack';
import type * as PythonCallbacks from '../python/callbacks-bundle';
import type { EmulationKit } from './emulation-kit';
import { mapFrame } from './frames';
import { loadPackages } from './packages';
import type { NodeRuntime } from './runtime/node-runtime';
import { offerOnly } from './runtime/unsupported';
import type { Scheduler } from './scheduler';

export interface CallbackSurroundings {
  kit: EmulationKit;
  scheduler: Scheduler;
  settle(limitMs: number): Promise<void>;
  onLog(line: LogLine): void;
  warn(text: string): void;
  /** Ends the job. */
  fail(error: RunError): void;
}

/** Loads the `callbacks` module as the program that would host the SDK. */
export async function loadCallbacks(name: string, probe: Probe, around: CallbackSurroundings): Promise<CallbackModule> {
  const { kit, scheduler, settle, onLog, warn, fail } = around;
  const file = absolutePath(name, kit.folders);
  if (kit.disk.stat(file)?.kind !== 'file') {
    throw new Error(`\`callbacks\` names \`${name}\`, and the project has no such file.`);
  }

  if (isPython(name)) {
    const { loadPythonCallbacks } = await kit.loadBundle<typeof PythonCallbacks>('python-callbacks');
    const toError = (description: HookError) => new DescribedError(description);
    return loadPythonCallbacks(file, probe, kit, { attribution: scheduler, onLog, warn, toError, fail });
  }

  /** Ends the job, and throws to stop the code that is running. */
  function stop(kind: RunError['kind'], deed: string): never {
    const message = `${scheduler.claim()?.owner?.label ?? 'The code'} ${deed}`;
    fail({ kind, message, location: callerLocation(mapFrame) });
    throw new Error(message);
  }

  const startMs = kit.clock.now();
  const log = limitLogs(
    (level, text) => {
      const location = callerLocation(mapFrame);
      (scheduler.claim() ?? probe).log(level, text, location);
      onLog({ level, text, location, atMs: kit.clock.now() - startMs });
    },
    () => stop('runaway', `${FLOOD_MESSAGE} and was stopped. Look for a log call in an endless loop.`),
  );
  const sdk = createSdkStub();
  const refuse = (need: string) =>
    stop('load', `needs ${need}, which the browser lacks. Use the CLI, which runs real Node.`);
  const packages = await loadPackages(kit, {
    env: () => runtime.process.env as Record<string, string>,
    readFile(path) {
      const absolute = absolutePath(path, kit.folders);
      return kit.disk.stat(absolute)?.kind === 'file' ? kit.disk.read(absolute) : undefined;
    },
    offer: (label, members) => offerOnly(label, members, refuse),
    refuse,
  });
  let catchesErrors = false;
  /** The program outlives the case and gets no signal, so of its events only errors ever happen. */
  function on(event: string): object {
    catchesErrors ||= event === 'uncaughtException' || event === 'unhandledRejection';
    return runtime.process;
  }
  const runtime: NodeRuntime = kit.createNodeRuntime({
    packages,
    cwd: kit.folders.project,
    env: kit.env,
    argv: ['/usr/bin/node', file],
    process: {
      exit: (code = 0) =>
        stop('crash', `called \`process.exit(${code})\`, which ends the program that hosts the SDK. Return instead.`),
      on,
      once: on,
    },
    builtins: { [SDK_PACKAGE]: sdk.exports, [`${SDK_PACKAGE}/core`]: sdk.exports },
    onLog: log,
    onOutput: (fd, text) => log(fd === 1 ? 'log' : 'error', text.replace(/\n$/, '')),
    onUnsupported: (message, location = callerLocation(mapFrame)) => fail({ kind: 'load', message, location }),
    onUncaught(thrown) {
      const error = describeThrown(thrown, mapFrame);
      if (catchesErrors) {
        const message = `Nothing caught this error, and the browser does not call \`process.on\` for it. Use the CLI: ${error.message}`;
        return fail({ ...error, kind: 'crash', message });
      }
      const message = `Nothing caught this error, which ends the program that hosts the SDK: ${error.message}`;
      fail({ ...error, kind: 'crash', message });
    },
  });

  return scheduler.observe(probe, () =>
    loadCallbackModule({
      evaluate: () => runtime.importFile(file, REVEAL_LOCALS),
      global: runtime.global,
      sdk,
      settle,
      sources: () => runtime.sources,
    }),
  );
}
