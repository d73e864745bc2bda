import type { CallbackModule } from '../../../config/types';
import type { Probe } from '../../../engine/host';
import type { RunError } from '../../../engine/trace';
import { loadCallbackModule, REVEAL_LOCALS } from '../../shared/callback-module';
import { FLOOD_MESSAGE, limitLogs } from '../../shared/console';
import { absolutePath } from '../../shared/project-layout';
import { createSdkStub, SDK_PACKAGE } from '../../shared/sdk-stub';
import { callerLocation, describeThrown } from '../../shared/stack';
import type { EmulationKit } from './emulation-kit';
import { mapFrame } from './frames';
import type { Scheduler } from './scheduler';

export interface CallbackSurroundings {
  kit: EmulationKit;
  scheduler: Scheduler;
  settle(limitMs: number): Promise<void>;
  /** Ends the job. */
  fail(error: RunError): void;
}

/** Loads the `callbacks` module as the program that would host the SDK. */
export async function loadCallbacks(name: string, probe: Probe, around: CallbackSurroundings): Promise<CallbackModule> {
  const { kit, scheduler, settle, fail } = around;
  const file = absolutePath(name, kit.folders);
  if (kit.disk.stat(file)?.kind !== 'file') {
    throw new Error(`\`callbacks\` names \`${name}\`, and the project has no such file.`);
  }

  /** Ends the job, and throws to stop the code that is running. */
  function stop(kind: RunError['kind'], deed: string): never {
    const message = `${scheduler.claim()?.owner?.label ?? 'The code'} ${deed}`;
    fail({ kind, message, location: callerLocation(mapFrame) });
    throw new Error(message);
  }

  const log = limitLogs(
    (level, text) => (scheduler.claim() ?? probe).log(level, text, callerLocation(mapFrame)),
    () => stop('runaway', `${FLOOD_MESSAGE} and was stopped. Look for a log call in an endless loop.`),
  );
  const sdk = createSdkStub();
  const runtime = kit.createNodeRuntime({
    cwd: kit.folders.project,
    env: kit.env,
    argv: ['/usr/bin/node', file],
    process: {
      exit: (code = 0) =>
        stop('crash', `called \`process.exit(${code})\`, which ends the program that hosts the SDK. Return instead.`),
      // No signal ever reaches the sandbox.
      on: (event: string) => (event.startsWith('SIG') ? runtime.process : runtime.process[`on('${event}')`]),
    },
    builtins: { [SDK_PACKAGE]: sdk.exports },
    onLog: log,
    onOutput: (fd, text) => log(fd === 1 ? 'log' : 'error', text.replace(/\n$/, '')),
    onUnsupported: (message, location = callerLocation(mapFrame)) => fail({ kind: 'load', message, location }),
    onUncaught(thrown) {
      const error = describeThrown(thrown, mapFrame);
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
