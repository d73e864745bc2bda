import path from 'path-browserify';
import type { ProjectFiles } from '../../../config/types';
import type { Host } from '../../../engine/host';
import type { Job } from '../../../engine/job';
import type { LogLine, RunError } from '../../../engine/trace';
import { expandPlaceholders } from '../../../protocol/placeholders';
import { createMockFetch } from '../../shared/mock-fetch';
import { isInside, LayoutError, layOutProject } from '../../shared/project-layout';
import { describeThrown } from '../../shared/stack';
import type { VirtualClock } from '../../shared/virtual-clock';
import { SANDBOX_FOLDERS as folders } from '../folders';
import type { SandboxJob, Work } from '../messages';
import type { AssetLoader } from './asset-loader';
import { loadCallbacks } from './callbacks';
import { createRunCommand } from './commands';
import type { EmulationKit } from './emulation-kit';
import { mapFrame } from './frames';
import { MemoryDisk } from './memory-disk';
import { createPickedFolder, type PickedFolder } from './picked-folder';
import { createNodeRuntime, type NodeRuntime } from './runtime/node-runtime';
import type { Scheduler } from './scheduler';

const SCRATCH = '/tmp/hooklab';

export interface HostSurroundings {
  scheduler: Scheduler;
  clock: VirtualClock;
  assets: AssetLoader;
  announce(work: Work): void;
  onLog(line: LogLine): void;
  /** Ends the job. */
  fail(error: RunError): void;
  hasEnded(): boolean;
}

export interface SandboxHost extends Host {
  picked: PickedFolder;
  /** About the case as a whole. */
  warnings: Set<string>;
  /** Hands an error that nothing caught to the program that it came from. */
  reportUncaught(reason: unknown): void;
}

/** Throws `LayoutError`. */
export function createHost(job: SandboxJob, around: HostSurroundings): SandboxHost {
  const { scheduler, clock, assets, announce, onLog, fail, hasEnded } = around;
  const disk = fillDisk(job);
  const { project, unread: _, ...rest } = job;
  const picked = createPickedFolder(job, disk);
  const { whileCompiling } = assets;
  const expanded = { ...expandPlaceholders(rest, folders), project };
  const env = { PATH: '/usr/local/bin:/usr/bin:/bin', HOME: folders.home, TMPDIR: '/tmp', ...expanded.env };
  const fetch = createMockFetch({ mocks: expanded.mocks?.http ?? [], clock, attribution: scheduler });
  const programs: { runtime: NodeRuntime; onUncaught(error: unknown): void }[] = [];

  const warnings = new Set<string>();
  const warn = (text: string) => void warnings.add(text);

  const kit: EmulationKit = {
    job: expanded,
    folders,
    env,
    clock,
    disk,
    picked,
    whileCompiling,
    loadBundle: assets.loadBundle,
    loadBytes: assets.loadBytes,
    prepare: assets.prepare,
    hold: (work) => scheduler.hold(work),
    // A command that was still loading when its job ended must not start during the next one.
    observe: (probe, work) => (hasEnded() ? new Promise(() => {}) : scheduler.observe(probe, work)),
    createNodeRuntime(options) {
      const runtime = createNodeRuntime({ disk, folders, scheduler, clock, fetch, whileCompiling }, options);
      programs.push({ runtime, onUncaught: options.onUncaught });
      return runtime;
    },
  };

  return {
    clock,
    env,
    fetch,
    picked,
    warnings,
    scratch: SCRATCH,
    files: diskFiles(disk),
    writeFile: (file, text) => writeWithFolders(disk, file, text),
    // A simulated tool treats an unread file as the CLI's does a project on disk.
    isThrowAway: (file) => [folders.project, folders.home].some((top) => isInside(top, file)) && !disk.isUnread(file),
    loadCallbacks: (name, probe) =>
      loadCallbacks(name, probe, { kit, scheduler, settle: clock.settle, onLog, warn, fail }),
    observe: kit.observe,
    describeError: (thrown) => describeThrown(thrown, mapFrame),
    runCommand: createRunCommand(kit),
    settle: clock.settle,
    announce: (label, location) => announce({ label, location }),
    reportUncaught(reason) {
      const file = describeThrown(reason, mapFrame).location?.file;
      const source = programs.findLast(({ runtime }) => runtime.sources.some((loaded) => loaded.file === file));
      (source ?? programs.at(-1))?.onUncaught(reason);
    },
  };
}

function fillDisk({ project, executable }: Job): MemoryDisk {
  if (!('files' in project)) {
    throw new LayoutError(
      'This scenario runs a project on disk, or a copy of one, which the browser cannot read. Use the CLI.',
    );
  }
  const disk = new MemoryDisk();
  for (const folder of [folders.project, folders.home, SCRATCH]) disk.mkdir(folder, { recursive: true });
  for (const file of layOutProject(project.files, folders, executable)) {
    writeWithFolders(disk, file.path, file.text);
    if (file.executable) disk.chmod(file.path, 0o755);
  }
  return disk;
}

function writeWithFolders(disk: MemoryDisk, file: string, text: string): void {
  disk.mkdir(path.dirname(file), { recursive: true });
  disk.write(file, text);
}

function diskFiles(disk: MemoryDisk): ProjectFiles {
  const kind = (file: string) => disk.peek(file)?.kind;
  return {
    ...folders,
    kind,
    read: (file) => (kind(file) === 'file' || disk.isUnread(file) ? disk.read(file) : undefined),
    list: (folder) => (kind(folder) === 'folder' ? disk.names(folder) : []),
  };
}
