import type { ChildProcess } from 'node:child_process';
import type { Probe } from '../../../engine/host';
import type { Attribution } from '../../shared/attribution';
import {
  coreShare,
  HAS_PROCESS_TABLE,
  killSessions,
  lastPid,
  sessionMembers,
  signal,
  stillRunning,
} from '../process-table';
import { send } from './channel';
import type { Pacer, RealWork } from './pacer';
import { CALLER_VARIABLE, type ProgramStubs } from './program-stubs';
import { realNow, realSetTimeout } from './real';
import type { SpawnDetails, SpawnWatcher } from './spawn-watch';

const POLL_MS = 10;

/** Every process that one case starts, from a command hook or from a callback. */
export class Processes implements SpawnWatcher, RealWork {
  /** The session of each child whose output is still open. */
  private readonly open = new Map<ChildProcess, number>();
  /** Sessions of their own that may still have members. */
  private readonly leaders = new Set<number>();
  private readonly blockedMs = new Map<Probe | undefined, number>();
  /** Some are in the worker's own session. */
  sharesSession = false;
  /** Every process of the hooks has a later id. */
  private pidBefore?: number;
  private lastStartMs = 0;
  startedAny = false;
  /** For this long after a start, processes are taken to be busy, which spares a look at every process of the machine. */
  takenAsBusyMs = 0;

  constructor(
    private readonly attribution: Attribution,
    private readonly pacer: Pacer,
    private readonly stubs: ProgramStubs | undefined,
  ) {}

  aroundSpawn<T>(child: ChildProcess, details: SpawnDetails, spawn: () => T): T {
    const probe = this.attribution.getStore();
    if (this.stubs) details.envPairs.push(`${CALLER_VARIABLE}=${this.stubs.callerId(probe)}`);
    const result = this.pacer.offTheClock(spawn);
    if (child.pid !== undefined) this.pidBefore ??= child.pid - 1;
    if (child.pid !== undefined) this.track(child, child.pid, details.detached === true);
    return result;
  }

  aroundSyncRun<T>(run: () => T): T {
    const probe = this.attribution.getStore();
    const startMs = realNow();
    this.shareSession();
    this.pidBefore ??= lastPid();
    try {
      return this.pacer.offTheClock(run);
    } finally {
      this.blockedMs.set(probe, (this.blockedMs.get(probe) ?? 0) + realNow() - startMs);
      this.stubs?.report(probe);
    }
  }

  /** Python callbacks have started processes, which pass through no function of Node's. */
  noteStarted(probe: Probe | undefined): void {
    this.shareSession();
    this.stubs?.report(probe);
  }

  /** How long a hook has stood in `execSync` and its kin, where the clock cannot move. */
  takeBlockedMs(probe: Probe): number {
    const ms = this.blockedMs.get(probe) ?? 0;
    this.blockedMs.delete(probe);
    return Math.round(ms);
  }

  /** What has been started so far, such as a server of `setup`, is not the hooks' and is not waited for. */
  forgetStarted(): void {
    this.pidBefore = undefined;
  }

  running(): boolean {
    return this.open.size > 0;
  }

  busy(): boolean {
    this.stubs?.report(undefined);
    if (realNow() - this.lastStartMs < this.takenAsBusyMs) return HAS_PROCESS_TABLE;
    const sessions = [...this.open.values()];
    return HAS_PROCESS_TABLE && sessionMembers(sessions, Math.min(...sessions)).some((member) => member.busy);
  }

  /** Stops waiting for a command that has had its say, although a background child still holds its output. */
  forgetExited(): void {
    for (const child of this.open.keys()) {
      if (child.exitCode !== null || child.signalCode !== null) this.open.delete(child);
    }
    this.stubs?.report(undefined);
  }

  /**
   * Waits for what hooks have left running in the background, and tells whether all of it ended. Time in which one of
   * those waits for a core counts for less, so that a busy machine changes no result.
   */
  async awaitBackground(folder: string, limitMs: number): Promise<boolean> {
    if (this.pidBefore === undefined) return true;
    for (let waitedMs = 0; waitedMs < limitMs; ) {
      // One look can miss a process that is born during it, of a parent that ends during it.
      const left = this.background(folder) ?? this.background(folder);
      this.stubs?.report(undefined);
      if (!left) return true;
      await new Promise((resolve) => realSetTimeout(resolve, POLL_MS));
      waitedMs += left.busy ? POLL_MS * coreShare() : POLL_MS;
    }
    return false;
  }

  killAll(): void {
    for (const child of this.open.keys()) child.kill('SIGKILL');
    if (this.sharesSession) for (const { pid } of sessionMembers([process.pid])) signal(pid);
    if (this.leaders.size === 0) return;
    killSessions([...this.leaders]);
    this.leaders.clear();
    this.announce();
  }

  private background(folder: string): { busy: boolean } | undefined {
    if (!HAS_PROCESS_TABLE) return [...this.leaders].some((pid) => signal(-pid, 0)) ? { busy: false } : undefined;
    const left = stillRunning([...this.leaders, process.pid], folder, this.pidBefore ?? 0);
    return left.length > 0 ? { busy: left.some(({ busy }) => busy) } : undefined;
  }

  private track(child: ChildProcess, pid: number, detached: boolean): void {
    this.lastStartMs = realNow();
    this.open.set(child, detached ? pid : process.pid);
    if (detached) {
      this.leaders.add(pid);
      this.announce();
    } else this.shareSession();

    child.on('close', () => {
      this.stubs?.report(undefined);
      this.pacer.catchUp();
      this.open.delete(child);
      // Once its group is empty the id is free for others, and must not be killed later.
      if (detached && !signal(-pid, 0) && this.leaders.delete(pid)) this.announce();
    });
  }

  private shareSession(): void {
    if (!this.sharesSession) this.announce();
    this.sharesSession = true;
  }

  private announce(): void {
    this.startedAny = true;
    send({ type: 'sessions', leaders: [...this.leaders] });
  }
}
