import type { CaseTrace } from '@/lib/engine/trace';
import { snapshotJob } from '@/lib/share/snapshot-job';
import type { Snapshot } from '@/lib/share/types';
import { errorMessage } from '../error-message';
import { allSteps } from './session';
import { shownSnapshot } from './shown';
import type { PlaygroundStore, Run, Work } from './state';

export const TYPING_PAUSE_MS = 250;

/** Trying the same code again would only hang or crash again. */
function endedBadly(trace: CaseTrace): boolean {
  return trace.error?.kind === 'runaway' || trace.error?.kind === 'crash';
}

/**
 * Keeps the trace, the diagnoses and the test results in step with what is on show.
 * `amend` takes a change to the work that follows from a run.
 * A run is never cut short by an edit, since that would cost the sandbox its loaded interpreters: the next one waits.
 */
export function createRunLoop(store: PlaygroundStore, amend: (work: Work) => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;
  let queue = Promise.resolve();
  let tested: Snapshot['scenario'] | undefined;
  /** The last run of the work itself in which the code loaded. The injections name its hooks. */
  let loaded: (Run & { generation: number }) | undefined;

  function cancel() {
    clearTimeout(timer);
    latest++;
  }

  function request({ typing = false, afresh = false } = {}) {
    cancel();
    if (afresh) tested = undefined;
    store.setState({ outdated: true });
    if (store.getState().work.hold) return;
    const number = latest;
    const start = () => {
      queue = queue.then(() => refresh(() => number === latest)).catch(report);
    };
    if (typing) timer = setTimeout(start, TYPING_PAUSE_MS);
    else start();
  }

  async function refresh(isCurrent: () => boolean) {
    if (!isCurrent()) return;
    const { work, runJob } = store.getState();
    const { scenario } = work.snapshot;
    store.setState({ running: true });
    const trace = await runJob(snapshotJob(shownSnapshot(store.getState())));
    const amended = isCurrent() && (await followEdit(trace, isCurrent));
    if (!isCurrent()) return store.setState({ running: false });
    if (amended) return refresh(isCurrent);
    // Read afresh: another step may have been selected meanwhile.
    const snapshot = shownSnapshot(store.getState());
    store.setState({ running: false, outdated: false, run: { snapshot, trace } });

    // The trace is drawn first.
    await new Promise((resolve) => setTimeout(resolve));
    const { diagnoseRun, runTests } = await import('./checks');
    if (!isCurrent()) return;
    store.setState({ diagnoses: diagnoseRun(snapshot, trace, store.getState().work.unread) });
    if (tested === scenario && store.getState().testResults) return;
    tested = undefined;
    if (endedBadly(trace)) return store.setState({ testResults: [] });
    const testResults = await runTests(scenario, runJob, isCurrent);
    if (!isCurrent()) return;
    tested = scenario;
    store.setState({ testResults });
  }

  /** True where the injections had to change with the hooks, so that the trace is not the work's any more. */
  async function followEdit(trace: CaseTrace, isCurrent: () => boolean): Promise<boolean> {
    const { work, preview, generation, notify } = store.getState();
    if (preview || !trace.config) return false;
    const injects = [...allSteps(work.snapshot), ...(work.shelf ?? [])].some(({ inject }) => inject);
    const whatIfs = injects ? await import('./what-ifs') : undefined;
    if (!isCurrent()) return false;
    const earlier = loaded?.generation === generation ? loaded : undefined;
    loaded = { snapshot: work.snapshot, trace, generation };
    const latestWork = store.getState().work;
    const followed = whatIfs?.followHooks(latestWork, earlier, loaded);
    if (!followed || followed.work === latestWork) return false;
    amend(followed.work);
    if (followed.lost.length > 0) {
      const names = new Intl.ListFormat('en').format(followed.lost.map((name) => `\`${name}\``));
      notify({
        topic: 'what-if',
        tone: 'neutral',
        text: `The “what if” on ${names} has ended: there is no such hook now.`,
      });
    }
    return true;
  }

  function report(error: unknown) {
    store.setState({ running: false });
    store.getState().notify({ topic: 'run', tone: 'block', text: `This cannot be run: ${errorMessage(error)}` });
  }

  return { request, cancel };
}
