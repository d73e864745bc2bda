import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Blueprint, drawBlueprint } from './blueprint';
import { ProjectCopy } from './copy';

const { uptime } = process;
/** What a case in a copy is taken to cost, at the least. */
const SHORTEST_LOAN_S = 0.05;

let copiesMade = 0;

/** The copies of one project. Each is lent to one case at a time, and reset before the next. */
export class Shelf {
  /** One that failed is kept too, so that each waiting case need not find that out again. */
  private blueprint?: Promise<Blueprint>;
  private readonly free: ProjectCopy[] = [];
  private readonly waiting: (() => void)[] = [];
  /** Cases that have a copy, or are getting one. */
  private borrowers = 0;
  private making = false;
  private makingS = 0;
  private loanS = SHORTEST_LOAN_S;

  constructor(
    private readonly root: string,
    private readonly work: string,
    private readonly most: number,
    private readonly closing: AbortSignal,
  ) {}

  /** Gives undefined where the case was cancelled while it waited. */
  async lend<T>(use: (copy: ProjectCopy) => Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
    // In a pause, as between two calls of the API, the user may have changed the project.
    const isAfterPause = this.borrowers === 0;
    if (isAfterPause) this.borrowers += 1;
    else await new Promise<void>((admit) => this.waiting.push(admit) && this.admitNext());
    try {
      if (signal?.aborted || this.closing.aborted) return undefined;
      const copy = await this.take(isAfterPause);
      this.admitNext();
      const startS = uptime();
      return await use(copy).finally(() => {
        this.loanS = Math.max(SHORTEST_LOAN_S, uptime() - startS);
        this.free.push(copy);
      });
    } finally {
      this.borrowers -= 1;
      this.admitNext();
    }
  }

  /** Call it when none is lent. */
  close(): void {
    for (const copy of this.free) copy.stopWatching();
  }

  private admitNext(): void {
    const isWorthAnother = !this.making && this.waiting.length * this.loanS > this.makingS;
    const hasRoom = this.borrowers === 0 || (this.borrowers < this.most && (this.free.length > 0 || isWorthAnother));
    if (!hasRoom || this.waiting.length === 0 || (this.making && this.free.length === 0)) return;
    this.borrowers += 1;
    this.waiting.shift()?.();
  }

  private async take(isAfterPause: boolean): Promise<ProjectCopy> {
    if (isAfterPause || !this.blueprint) await this.whileMaking(() => this.redraw());
    const used = this.free.pop();
    if (used && (await this.wasReset(used))) return used;
    return this.whileMaking(async () => {
      const startS = uptime();
      const options = { blueprint: await this.blueprint, signal: this.closing };
      const copy = await ProjectCopy.make(this.root, join(this.work, `copy-${++copiesMade}`), options);
      this.makingS = uptime() - startS;
      return copy;
    });
  }

  private async redraw(): Promise<void> {
    const used = this.free.splice(0);
    const old = this.blueprint;
    this.blueprint = drawBlueprint(this.root, this.work);
    const [before, now] = await Promise.allSettled([old, this.blueprint]);
    if (isDeepStrictEqual(before, now)) this.free.push(...used);
    else for (const copy of used) copy.remove();
  }

  /** A hook may have damaged a copy past repair, or removed it. */
  private async wasReset(copy: ProjectCopy): Promise<boolean> {
    try {
      await copy.reset();
      return true;
    } catch {
      copy.remove();
      return false;
    }
  }

  private async whileMaking<T>(work: () => Promise<T>): Promise<T> {
    this.making = true;
    try {
      return await work();
    } finally {
      this.making = false;
    }
  }
}
