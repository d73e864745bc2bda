import { isAbsolute, resolve } from 'node:path';
import type { Job } from '../../../engine/job';
import type { CaseTrace } from '../../../engine/trace';
import { LayoutError } from '../../shared/project-layout';
import { CANCELLED } from '../cancelled';
import { type LentCopy, traceOfFailure } from '../messages';
import { isWithin } from '../paths';
import type { ProjectCopy } from './copy';
import { explainCopy } from './explain-copy';
import { projectOnDisk } from './on-disk';
import { Shelf } from './shelf';

type Run = (job: Job, copy: LentCopy) => Promise<CaseTrace>;

/** A plugin or module is taken from the copy where that has it, and else from where it is. */
function withPlacedPaths(job: Job, copy: ProjectCopy): Job {
  const place = (written: string) => {
    if (/^(~|\{\{)/.test(written)) return written;
    const path = resolve(copy.root, written);
    if (!isWithin(copy.blueprint.top, path)) return path;
    return isAbsolute(written) || !isWithin(copy.root, path) ? copy.inCopy(path) : written;
  };
  return { ...job, plugins: job.plugins?.map(place), callbacks: job.callbacks && place(job.callbacks) };
}

/** The copies of one run. The runner keeps them, so that they outlast a worker, and their making is no case's time. */
export class Copies {
  private readonly shelves = new Map<string, Shelf>();
  private readonly running = new Set<Promise<unknown>>();
  private readonly closing = new AbortController();

  /** `most` is how many there may be of one project. */
  constructor(
    private readonly work: string,
    private readonly most: number,
  ) {}

  /** Never rejects. */
  runIn(root: string, job: Job, run: Run, signal?: AbortSignal): Promise<CaseTrace> {
    const result = this.attempt(root, job, run, signal).finally(() => this.running.delete(result));
    this.running.add(result);
    return result;
  }

  /** Resolves once nothing more is written. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.running);
    for (const shelf of this.shelves.values()) shelf.close();
  }

  private async attempt(root: string, job: Job, run: Run, signal?: AbortSignal): Promise<CaseTrace> {
    const use = async (copy: ProjectCopy) => {
      const lent = { project: copy.project, holder: copy.holder };
      return explainCopy(await run(withPlacedPaths(job, copy), lent), copy);
    };
    try {
      return (await this.shelfOf(projectOnDisk(root)).lend(use, signal)) ?? traceOfFailure(job, CANCELLED);
    } catch (error) {
      if (this.closing.signal.aborted) return traceOfFailure(job, CANCELLED);
      const { message } = error as Error;
      const sentence = error instanceof LayoutError ? message : `The project cannot be copied: ${message}.`;
      return traceOfFailure(job, { kind: 'setup', message: sentence });
    }
  }

  private shelfOf(root: string): Shelf {
    const shelf = this.shelves.get(root) ?? new Shelf(root, this.work, this.most, this.closing.signal);
    this.shelves.set(root, shelf);
    return shelf;
  }
}
