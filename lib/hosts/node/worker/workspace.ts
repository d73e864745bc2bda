import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { ProjectFiles } from '../../../config/types';
import type { Job } from '../../../engine/job';
import { expandPlaceholders, type Folders } from '../../../protocol/placeholders';
import { memoryFiles } from '../../shared/memory-files';
import { isInside, LayoutError, layOutProject } from '../../shared/project-layout';
import { diskFiles } from '../disk-files';
import type { WorkerSettings } from '../messages';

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

function projectOnDisk(root: string): string {
  if (diskFiles({ project: root, home: root }).kind(root) === 'folder') return realpathSync.native(root);
  throw new LayoutError(`The project folder \`${root}\` does not exist. Check \`root\`.`);
}

/** The home that the user has asked for, if any. A job's own `~/` files never land in such a one. */
function chosenHome(job: Job, throwAway: Folders, realHome: string | undefined): string | undefined {
  const names = 'files' in job.project ? Object.keys(job.project.files) : [];
  if (names.some((name) => name.startsWith('~/') || name.includes('{{home}}'))) return undefined;
  const named = job.env?.HOME && expandPlaceholders(job.env.HOME, throwAway);
  return named && isAbsolute(named) ? join(named, '.') : realHome;
}

function writeWithFolders(path: string, text: string, executable = false): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: executable ? 0o755 : 0o644 });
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
  private readonly base: string;
  private readonly throwAway: Folders;
  private readonly given: Record<string, string>;
  private readonly unwritten = new Map<string, string>();
  exposed = false;

  /** Throws `LayoutError`. */
  constructor(job: Job, settings: WorkerSettings) {
    this.base = untouchedFolder(settings.folder);
    this.scratch = `${this.base}/session`;
    this.temp = `${this.base}/tmp`;
    this.throwAway = { project: `${this.base}/project`, home: `${this.base}/home` };
    this.given = 'files' in job.project ? job.project.files : {};
    const project = 'root' in job.project ? projectOnDisk(job.project.root) : this.throwAway.project;
    const home = chosenHome(job, { ...this.throwAway, project }, settings.realHome) ?? this.throwAway.home;
    this.folders = { project, home };

    const memory = memoryFiles(this.given, this.folders);
    const disk = diskFiles(this.folders);
    const holder = (path: string) => (this.inMemory(path) ? memory : disk);
    this.files = {
      ...this.folders,
      read: (path) => this.unwritten.get(path) ?? holder(path).read(path),
      kind: (path) => (this.unwritten.has(path) ? 'file' : holder(path).kind(path)),
      list: (path) => holder(path).list(path),
    };
  }

  inMemory(path: string): boolean {
    return !this.exposed && isInside(this.base, path);
  }

  isThrowAway(path: string): boolean {
    return isInside(this.base, path);
  }

  writeFile(path: string, text: string): void {
    if (this.inMemory(path)) this.unwritten.set(path, text);
    else writeWithFolders(path, text);
  }

  /** Throws `LayoutError`. */
  expose(): void {
    if (this.exposed) return;
    this.exposed = true;
    untouched = undefined;
    try {
      for (const folder of [this.throwAway.home, this.scratch, this.temp]) mkdirSync(folder);
      for (const file of layOutProject(this.given, this.folders))
        writeWithFolders(file.path, file.text, file.executable);
      for (const [path, text] of this.unwritten) writeWithFolders(path, text);
    } catch (error) {
      throw new LayoutError(`The case's files cannot be written: ${(error as Error).message}`);
    }
    this.unwritten.clear();
  }

  remove(): void {
    if (!this.exposed) return;
    try {
      rmSync(this.base, { recursive: true, force: true });
    } catch {
      // A hook left something read-only, or is still dying. The runner's janitor gets it in the end.
    }
  }
}
