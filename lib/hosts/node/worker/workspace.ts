import { existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { ProjectFiles } from '../../../config/types';
import type { Job } from '../../../engine/job';
import { type CaseTrace, startedRuns } from '../../../engine/trace';
import { expandPlaceholders, type Folders } from '../../../protocol/placeholders';
import { memoryFiles } from '../../shared/memory-files';
import { isInside, LayoutError } from '../../shared/project-layout';
import { addWarning } from '../../shared/warnings';
import { diskFiles } from '../disk-files';
import type { LentCopy, WorkerSettings } from '../messages';
import { landingPlace } from '../paths';
import { layOver } from '../project/lay-over';
import { projectOnDisk } from '../project/on-disk';

/** Without one, git refuses to commit. Any other settings of git's come before this file. */
const GIT_IDENTITY = '[user]\n  name = Hooklab\n  email = hooklab@example.invalid\n';

/** The throw-away folder that is next in line. It holds an empty `project`, and serves until a case has used the disk. */
let untouched: string | undefined;
let foldersMade = 0;

function untouchedFolder(parent: string): string {
  if (untouched === undefined) {
    untouched = join(parent, String(++foldersMade));
    mkdirSync(join(untouched, 'project'), { recursive: true });
  }
  return untouched;
}

function givenFiles({ project }: Job): Record<string, string> {
  return 'files' in project ? project.files : (project.copy?.files ?? {});
}

/** The home that the user has asked for, if any. A job's own `~/` files never land in such a one. */
function chosenHome(job: Job, throwAway: Folders, realHome: string | undefined): string | undefined {
  const names = Object.keys(givenFiles(job));
  if (names.some((name) => name.startsWith('~/') || name.includes('{{home}}'))) return undefined;
  const named = job.env?.HOME && expandPlaceholders(job.env.HOME, throwAway);
  return named && isAbsolute(named) ? join(named, '.') : realHome;
}

function writeWithFolders(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/**
 * The folders of one case. Its throw-away files stay in memory until `expose` is called, which happens before
 * anything that could look at the disk: a process, a package, a built-in module such as `fs`.
 */
export class Workspace {
  readonly folders: Folders;
  readonly files: ProjectFiles;
  readonly scratch: string;
  readonly temp: string;
  /** Holds the case's home, temporary files and session. */
  readonly base: string;
  /** The folders that do not outlive the case. */
  private readonly own: string[];
  private readonly usesGit: boolean;
  private readonly throwAway: Folders;
  private readonly given: Record<string, string>;
  private readonly unwritten = new Map<string, string>();
  exposed = false;

  /** Throws `LayoutError`. */
  constructor(
    private readonly job: Job,
    private readonly settings: WorkerSettings,
    readonly copy?: LentCopy,
  ) {
    this.base = untouchedFolder(settings.folder);
    this.scratch = `${this.base}/session`;
    this.temp = `${this.base}/tmp`;
    this.throwAway = { project: `${this.base}/project`, home: `${this.base}/home` };
    this.given = givenFiles(job);
    this.own = copy ? [this.base, copy.holder] : [this.base];
    this.usesGit = copy !== undefined || job.setup !== undefined;
    const project = copy?.project ?? ('root' in job.project ? projectOnDisk(job.project.root) : this.throwAway.project);
    const home = chosenHome(job, { ...this.throwAway, project }, settings.realHome) ?? this.throwAway.home;
    this.folders = { project, home };

    const memory = memoryFiles(this.given, this.folders);
    const disk = diskFiles(this.folders);
    const holder = (path: string) => (this.inMemory(path) ? memory : disk);
    this.files = {
      ...this.folders,
      read: (path) => this.unwritten.get(path) ?? holder(path).read(path),
      kind: (path) => {
        if (this.unwritten.has(path)) return 'file';
        return holder(path).kind(path) ?? (this.unwrittenIn(path).length > 0 ? 'folder' : undefined);
      },
      list: (path) => [...new Set([...holder(path).list(path), ...this.unwrittenIn(path)])].sort(),
    };
    if (copy && Object.keys(this.given).length > 0) this.expose();
  }

  /** What hooks inherit, before the job's `env`. */
  environment(): Record<string, string> {
    const { env, work } = this.settings;
    return {
      ...env,
      HOME: this.folders.home,
      TMPDIR: this.temp,
      ...(work.inRepository && { GIT_CEILING_DIRECTORIES: work.path }),
      // Else uv would install the copy into the user's own environment, which the copy links to.
      ...(this.copy && existsSync(`${this.copy.project}/.venv`) && { UV_NO_SYNC: '1' }),
    };
  }

  addWarnings({ steps }: CaseTrace): void {
    const { caution } = this.settings.work;
    if (!caution || !this.isThrowAway(this.folders.project)) return;
    const step = steps.find((each) => startedRuns(each).length > 0);
    if (step) addWarning(step, caution);
  }

  inMemory(path: string): boolean {
    return !this.exposed && isInside(this.base, path);
  }

  isThrowAway(path: string): boolean {
    if (!this.own.some((folder) => isInside(folder, path))) return false;
    if (this.inMemory(path) && !path.includes('/..')) return true;
    try {
      const place = landingPlace(path);
      const stats = lstatSync(place, { throwIfNoEntry: false });
      // A second name of the same file may be the user's.
      return this.own.some((folder) => isInside(folder, place)) && !(stats?.isFile() && stats.nlink > 1);
    } catch {
      return false;
    }
  }

  writeFile(path: string, text: string): void {
    if (this.inMemory(path)) this.unwritten.set(path, text);
    else writeWithFolders(landingPlace(path), text);
  }

  /** Throws `LayoutError`. */
  expose(): void {
    if (this.exposed) return;
    this.exposed = true;
    untouched = undefined;
    try {
      for (const folder of [this.throwAway.home, this.scratch, this.temp]) mkdirSync(folder);
      if (this.usesGit) writeWithFolders(`${this.throwAway.home}/.config/git/config`, GIT_IDENTITY);
      layOver(this.given, this.folders, this.own, this.job.executable);
      for (const [path, text] of this.unwritten) writeWithFolders(path, text);
    } catch (error) {
      throw new LayoutError(`The case's files cannot be written: ${(error as Error).message}`);
    }
    this.unwritten.clear();
  }

  private unwrittenIn(folder: string): string[] {
    const inside = [...this.unwritten.keys()].filter((path) => isInside(folder, path));
    return inside.map((path) => path.slice(folder.length + 1).replace(/\/.*/s, ''));
  }
}
