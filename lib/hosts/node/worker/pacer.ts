// Moves the virtual clock: by jumps when the event loop has nothing real to wait for, and otherwise in step with real time.
import type { VirtualClock } from '../../shared/virtual-clock';
import { coreShare } from '../process-table';
import { nextTurn, realIdleMs, realNow, realSetImmediate, realSetInterval } from './real';

const SAMPLE_MS = 25;
/** A longer gap between samples means that this process was held up, which says nothing about the hook. */
const LONGEST_GAP_MS = 100;
/** I/O that ends this soon takes no virtual time, so that reading a file never decides a race or a timeout. */
const FREE_IO_MS = 100;
/** After this long without rest, the loop is polling for something that only the clock can bring. */
const RESTLESS_MS = 2000;
const ASLEEP_AFTER_MS = 150;

/** The processes that a case is waiting for. */
export interface RealWork {
  running(): boolean;
  /** Whether any of them wants a core just now. */
  busy(): boolean;
}

export interface PacedCase {
  work: RealWork;
  /** Nothing real is pending and no timer is set. */
  onStandstill(): void;
  /** It has used no CPU for a while. */
  onAsleep(): void;
}

export class Pacer {
  private current?: PacedCase;
  private mark = this.readings();
  /** Since the loop was last idle. */
  private stretch = { wallMs: 0, waitedMs: 0, asleepMs: 0 };
  private wasBusy = true;
  private owedMs = 0;
  private held?: Promise<unknown>;
  private paying?: Promise<void>;
  private waits = new Set<{ leftMs: number; expire(): void }>();

  constructor(private readonly clock: VirtualClock) {
    realSetInterval(() => this.sample(), SAMPLE_MS).unref();
    process.on('beforeExit', () => this.jump());
  }

  pace(current: PacedCase | undefined): void {
    this.current = current;
    this.owedMs = 0;
    this.waits.clear();
    this.startStretch();
  }

  /** Keeps work that blocks this process, such as starting another, from counting against any hook. */
  offTheClock<T>(work: () => T): T {
    this.catchUp();
    try {
      return work();
    } finally {
      this.mark = this.readings();
      this.wasBusy = true;
    }
  }

  /** Keeps the clock still until `work` ends. */
  async hold<T>(work: Promise<T>): Promise<T> {
    this.held = work.catch(() => {});
    try {
      return await work;
    } finally {
      this.held = undefined;
      if (!this.current?.work.running()) this.startStretch();
    }
  }

  /** Puts the time that processes have run so far on the clock. Resolves when the clock has got there. */
  catchUp(): Promise<void> | undefined {
    if (this.current?.work.running()) this.followProcesses(this.takeGap().wallMs);
    return this.paying;
  }

  /** Resolves after this much real waiting. */
  afterWaiting(leftMs: number): Promise<void> {
    return new Promise((expire) => this.waits.add({ leftMs, expire }));
  }

  private jump(): void {
    if (!this.current) return;
    // `beforeExit` comes again only if the loop has had something to do.
    realSetImmediate(() => {});
    this.startStretch();
    if (!this.clock.next()) this.current.onStandstill();
  }

  private sample(): void {
    if (!this.current) return;
    const { wallMs, waitedMs } = this.takeGap();
    const running = this.current.work.running();
    if (this.held && !running) return;
    this.wasBusy = running && this.current.work.busy();
    if (running) this.followProcesses(wallMs);
    else this.followIo(wallMs, waitedMs);

    const sleptBefore = this.stretch.asleepMs;
    this.stretch.asleepMs += this.wasBusy ? 0 : waitedMs;
    if (sleptBefore < ASLEEP_AFTER_MS && this.stretch.asleepMs >= ASLEEP_AFTER_MS) this.current.onAsleep();
    for (const wait of this.waits) {
      wait.leftMs -= Math.min(wallMs, SAMPLE_MS);
      if (wait.leftMs <= 0 && this.waits.delete(wait)) wait.expire();
    }
  }

  /** Time that a process spends queueing for a core is the machine's, not the hook's. */
  private followProcesses(wallMs: number): void {
    this.advance(this.wasBusy ? wallMs * coreShare() : wallMs);
  }

  private followIo(wallMs: number, waitedMs: number): void {
    this.stretch.wallMs += wallMs;
    this.stretch.waitedMs += waitedMs;
    if (this.stretch.wallMs > RESTLESS_MS) this.advance(wallMs);
    else if (this.stretch.waitedMs > FREE_IO_MS) this.advance(waitedMs);
  }

  private advance(ms: number): void {
    this.owedMs += ms;
    if (this.owedMs >= 1) this.paying ??= this.pay();
  }

  /** A millisecond at a time, so that what one timer resolves is seen before a later one fires. */
  private async pay(): Promise<void> {
    for (await nextTurn(); this.owedMs >= 1; await nextTurn()) {
      if (this.held) await this.held;
      else {
        this.owedMs -= 1;
        this.clock.tick(1);
      }
    }
    this.paying = undefined;
  }

  private startStretch(): void {
    this.stretch = { wallMs: 0, waitedMs: 0, asleepMs: 0 };
    this.mark = this.readings();
  }

  private takeGap(): { wallMs: number; waitedMs: number } {
    const before = this.mark;
    this.mark = this.readings();
    return {
      wallMs: Math.min(this.mark.wallMs - before.wallMs, LONGEST_GAP_MS),
      waitedMs: Math.min(this.mark.waitedMs - before.waitedMs, LONGEST_GAP_MS),
    };
  }

  private readings(): { wallMs: number; waitedMs: number } {
    return { wallMs: realNow(), waitedMs: realIdleMs() };
  }
}
