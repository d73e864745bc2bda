import type { Clock, CommandRequest, CommandResult, Probe } from '../../../engine/host';
import type { Job } from '../../../engine/job';
import type { Folders } from '../../../protocol/placeholders';
import type { MemoryDisk } from './memory-disk';
import type { PickedFolder } from './picked-folder';
import type { NodeRuntime, RuntimeOptions } from './runtime/node-runtime';

/** A file that the worker loads on demand: a bundled module, a file served as it is, or a folder's texts as JSON. Paths start at the repository. */
export type AssetSource = { label: string } & (
  | { entry: string; alias?: Record<string, string> }
  | { copy: string }
  | { folder: string; pattern: string }
);

/** What the asset named `commands` exports. */
export interface CommandsBundle {
  runCommand(request: CommandRequest, probe: Probe, kit: EmulationKit): Promise<CommandResult>;
}

/** What the sandbox lends to the emulation of commands, for one job. */
export interface EmulationKit {
  /** With placeholders expanded in all but the project. */
  job: Job;
  folders: Folders;
  env: Record<string, string>;
  clock: Clock;
  disk: MemoryDisk;
  picked: PickedFolder;
  /** Evaluated once a worker and kept between jobs, so a bundle must hold nothing of a job. */
  loadBundle<T>(name: string): Promise<T>;
  loadBytes(name: string): Promise<ArrayBuffer>;
  /** Keeps virtual time still until real work ends. The work must not wait for a virtual timer. */
  hold<T>(work: Promise<T>): Promise<T>;
  /** Like `hold`, with `label` shown as progress and the watchdog paused. Globals that the work adds are kept. */
  prepare<T>(label: string, work: () => Promise<T>): Promise<T>;
  /** Pauses the watchdog while Hooklab parses or compiles a long text, which is no loop of the user's. */
  whileCompiling<T>(text: string, work: () => T): T;
  /** Runs `work` in a turn of its own that belongs to `probe`. */
  observe<T>(probe: Probe, work: () => T): Promise<Awaited<T>>;
  createNodeRuntime(options: RuntimeOptions): NodeRuntime;
}
