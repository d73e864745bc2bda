import type { Probe } from '../../../engine/host';
import type { EmulationKit } from '../worker/emulation-kit';
import { Files } from './files';
import { Killed } from './interruptions';

/** As on a real machine, `$$` differs from one hook run to the next. */
const lastPids = new WeakMap<EmulationKit, number>();

/** What the processes of one command share. */
export class Machine {
  readonly files: Files;
  /** Rejects when a background job fails. */
  readonly backgroundFailure: Promise<never>;
  hasBackgroundJobs = false;
  private failInBackground: (reason: unknown) => void = () => {};
  private startedAt: number;

  constructor(
    readonly kit: EmulationKit,
    readonly probe: Probe,
  ) {
    this.files = new Files(kit);
    this.startedAt = kit.clock.now();
    this.backgroundFailure = new Promise((_, reject) => {
      this.failInBackground = reject;
    });
  }

  newPid(): number {
    const pid = (lastPids.get(this.kit) ?? 1000) + 1;
    lastPids.set(this.kit, pid);
    return pid;
  }

  elapsedMs(): number {
    return this.kit.clock.now() - this.startedAt;
  }

  /** Waits on the virtual clock. Throws `Killed` when `signal` aborts. */
  wait(ms: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const cancel = this.kit.clock.after(ms, () => {
        signal.removeEventListener('abort', abort);
        resolve();
      });
      const abort = () => {
        cancel();
        reject(new Killed());
      };
      if (signal.aborted) abort();
      else signal.addEventListener('abort', abort);
    });
  }

  /** A wait that shows on the timeline. */
  async sleep(ms: number, label: string, signal: AbortSignal): Promise<void> {
    const close = this.probe.begin({ kind: 'timer', label });
    await this.wait(ms, signal).finally(() => close(signal.aborted ? 'killed' : undefined));
  }

  inBackground(job: Promise<number>): Promise<number> {
    this.hasBackgroundJobs = true;
    job.catch(this.failInBackground);
    return job;
  }
}
