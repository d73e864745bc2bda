import type { Probe } from '../../../engine/host';
import type { Attribution } from '../../shared/attribution';

export interface SchedulerEvents {
  /** A turn starts. */
  onTurn(probe: Probe | undefined): void;
  /** Nothing is queued and nothing real is pending. False where there is no timer to fire either. */
  onIdle(): boolean;
}

/** Reading the stack is slow, and a job that asks this often is in a loop. */
const CLAIM_LIMIT = 2_000;

interface Turn {
  probe: Probe | undefined;
  /** Absent while the real work behind it is pending. */
  work?: () => void;
}

/**
 * The worker's event loop. Browsers have no `AsyncLocalStorage`, so each piece of work gets a turn of its own, and
 * all that runs until the next turn, promise callbacks included, belongs to that turn's probe.
 */
export class Scheduler implements Attribution {
  readonly #channel = new MessageChannel();
  #turns: Turn[] = [];
  #holds = new Set<Promise<unknown>>();
  #current: Probe | undefined;
  #events: SchedulerEvents | undefined;
  #awake = false;
  #observed: Probe[] = [];
  #claims = 0;

  constructor() {
    this.#channel.port1.onmessage = () => this.#step();
  }

  start(events: SchedulerEvents): void {
    this.stop();
    this.#events = events;
    this.#wake();
  }

  /** Drops whatever is still to come. */
  stop(): void {
    this.#turns = [];
    this.#holds = new Set();
    this.#current = undefined;
    this.#events = undefined;
    this.#observed = [];
    this.#claims = 0;
  }

  getStore(): Probe | undefined {
    return this.#current;
  }

  /** Makes the rest of this turn `probe`'s. */
  run<T>(probe: Probe | undefined, work: () => T): T {
    this.#current = probe;
    this.#events?.onTurn(probe);
    return work();
  }

  enqueue(probe: Probe | undefined, work: () => void): void {
    this.#turns.push({ probe, work });
    this.#wake();
  }

  /** Runs `work` in a turn of `probe`'s, and goes on in a turn that is nobody's. */
  observe<T>(probe: Probe, work: () => T): Promise<Awaited<T>> {
    const name = `hooklab$probe${this.#observed.push(probe) - 1}`;
    const marked = { [name]: async () => await work() }[name] as () => Promise<Awaited<T>>;
    return new Promise((resolve, reject) => {
      this.enqueue(probe, async () => {
        try {
          const value = await marked();
          this.enqueue(undefined, () => resolve(value));
        } catch (error) {
          this.enqueue(undefined, () => reject(error));
        }
      });
    });
  }

  /**
   * Gives the turn to the probe whose `observe` is on the stack. A hook that awaits a promise shared with others wakes
   * up in somebody else's turn, but the browser's asynchronous stack still shows who is waiting for it.
   */
  claim(): Probe | undefined {
    const index = this.#claims++ < CLAIM_LIMIT && /hooklab\$probe(\d+)/.exec(new Error().stack ?? '')?.[1];
    if (index) this.run(this.#observed[Number(index)], () => {});
    return this.#current;
  }

  /** Keeps the clock still until `work` ends. Turns go on meanwhile. */
  hold<T>(work: Promise<T>): Promise<T> {
    const holds = this.#holds.add(work);
    return work.finally(() => {
      holds.delete(work);
      this.#wake();
    });
  }

  /** Lets real work end in a turn whose place in the queue is fixed now, so that its real length changes nothing. */
  inOrder<T>(work: Promise<T>): Promise<T> {
    const turn: Turn = { probe: this.#current };
    this.#turns.push(turn);
    return new Promise((resolve) => {
      const ready = () => {
        turn.work = () => resolve(work);
        this.#wake();
      };
      work.then(ready, ready);
    });
  }

  // A message is the cheapest way to let every pending promise callback run first.
  #wake(): void {
    if (!this.#awake) this.#channel.port2.postMessage(null);
    this.#awake = true;
  }

  #step(): void {
    this.#awake = false;
    const [turn] = this.#turns;
    if (!this.#events || (turn ? !turn.work : this.#holds.size > 0)) return;
    if (turn?.work) {
      this.#turns.shift();
      this.#wake();
      this.run(turn.probe, turn.work);
    } else if (this.#events.onIdle()) this.#wake();
  }
}
