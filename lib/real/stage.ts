// Puts a case's project where the sandbox can see it. A project on disk is copied once, and each session copies that.
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Job } from '../engine/job';
import { type Janitor, startJanitor } from '../hosts/node/janitor';
import { isWithin } from '../hosts/node/paths';
import { ProjectCopy } from '../hosts/node/project/copy';
import { makeWorkFolder } from '../hosts/node/work-folder';
import { CannotPlay } from './errors';
import { ROOT, THROW_AWAY } from './launch';
import type { Mount } from './sandbox';
import type { SessionRequest } from './types';

const SOURCE = '/hooklab-source';
const COPY = `${ROOT}/copy`;

export interface Staged extends Pick<SessionRequest, 'job' | 'folders' | 'copy'> {
  mounts: Mount[];
}

/** Plugins that lie outside what is copied are mounted where they are. */
function withPlugins(job: Job, from: string, copied: string): Pick<Staged, 'job' | 'mounts'> {
  const isOutside = (path: string) => !/^(~|\{\{)/.test(path) && !isWithin(copied, resolve(from, path));
  const plugins = job.plugins?.map((path) => (isOutside(path) ? resolve(from, path) : path));
  const outside = (plugins ?? []).filter((path) => isOutside(path) && existsSync(path));
  return { job: { ...job, plugins }, mounts: outside.map((path) => ({ from: path })) };
}

export class Stage {
  private readonly copies = new Map<string, Promise<ProjectCopy>>();
  private work?: { path: string; janitor: Janitor };

  constructor(private readonly signal: AbortSignal) {}

  /** Throws `CannotPlay`. */
  async set(job: Job): Promise<Staged> {
    if ('files' in job.project) {
      return { ...withPlugins(job, THROW_AWAY.project, THROW_AWAY.project), folders: THROW_AWAY };
    }
    const { root, holder, project, outside, blueprint } = await this.copyOf(job.project.root);
    const placed = withPlugins(job, root, blueprint.top);
    const linked = outside.filter(existsSync).map((from) => ({ from }));
    return {
      job: placed.job,
      folders: { ...THROW_AWAY, project: join(COPY, relative(holder, project)) },
      copy: { from: SOURCE, to: COPY, original: blueprint.top },
      mounts: [{ from: holder, to: SOURCE }, ...linked, ...placed.mounts],
    };
  }

  async clear(): Promise<void> {
    await Promise.allSettled(this.copies.values());
    await this.work?.janitor.finish();
  }

  private copyOf(root: string): Promise<ProjectCopy> {
    const copy = this.copies.get(root) ?? this.make(root);
    this.copies.set(root, copy);
    return copy;
  }

  private async make(root: string): Promise<ProjectCopy> {
    if (!this.work) {
      const { path } = makeWorkFolder();
      this.work = { path, janitor: startJanitor(path) };
    }
    const folder = join(this.work.path, String(this.copies.size));
    const options = { signal: this.signal, watchFrom: Number.POSITIVE_INFINITY };
    return ProjectCopy.make(root, folder, options).catch((error) => {
      throw new CannotPlay(`the project cannot be copied: ${error.message}`);
    });
  }
}
