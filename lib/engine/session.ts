import type { Callback, Config, ConfigAssumption, LoadedConfig } from '../config/types';
import type { HookEvent } from '../protocol/names';
import type { Host } from './host';
import type { Job } from './job';
import { initialPermissions } from './permissions';
import type { PermissionState } from './permissions/types';
import type { Answer } from './read/answer';
import type { HookRun } from './trace';

/** A command that the runtime did not wait for. */
export interface BackgroundCommand {
  run: HookRun;
  /** Such as `PostToolUse:Write`. */
  hookName: string;
  event: HookEvent;
  /** Set once it has finished. */
  answer?: Answer;
  done: Promise<void>;
  abort(): void;
}

/** What the steps of one job share. */
export interface Session {
  job: Job;
  host: Host;
  config: Config;
  assumed: ConfigAssumption[];
  callbacks: Map<string, Callback>;
  permissions: PermissionState;
  /** Skills that were loaded, and whose hooks therefore apply. */
  skills: Set<string>;
  /** The ids of hooks with `once` that have had their turn. */
  spent: Set<string>;
  /** Files that hooks asked to watch. */
  watchPaths: Set<string>;
  background: BackgroundCommand[];
  toolCalls: number;
  transcriptPath: string;
  /** The value of `CLAUDE_ENV_FILE`, once a command has been given it. */
  envFile?: string;
}

export function openSession(job: Job, host: Host, { config, callbacks, assumed = [] }: LoadedConfig): Session {
  return {
    job,
    host,
    config,
    assumed,
    callbacks,
    permissions: initialPermissions(config, host.files),
    skills: new Set(),
    spent: new Set(),
    watchPaths: new Set(),
    background: [],
    toolCalls: 0,
    transcriptPath: `${host.scratch}/transcript.jsonl`,
  };
}
