import { appendFileSync, existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CallbackModule, ProjectFiles } from '../../../config/types';
import type { CommandRequest, CommandResult, Host, Probe } from '../../../engine/host';
import type { Job } from '../../../engine/job';
import type { CaseTrace, HookError } from '../../../engine/trace';
import { expandPlaceholders } from '../../../protocol/placeholders';
import { isPython } from '../../../protocol/python';
import { createMockFetch } from '../../shared/mock-fetch';
import { displayPath, LayoutError } from '../../shared/project-layout';
import { describeThrown, type MapFrame } from '../../shared/stack';
import type { VirtualClock } from '../../shared/virtual-clock';
import { addWarning } from '../../shared/warnings';
import type { Pin } from '../clock/pin';
import { diskFiles } from '../disk-files';
import { runSetup } from '../project/setup';
import { send } from './channel';
import { runProcess } from './command';
import { liveModule } from './live-callbacks';
import { loadModule } from './modules';
import type { WorkerParts } from './parts';
import { Processes } from './processes';
import { ProgramStubs } from './program-stubs';
import { dropPython, PythonCase } from './python-case';
import { realFetch, realNow } from './real';
import type { Workspace } from './workspace';

/** How long `settle` waits for real work that callbacks left behind. An open connection may never end. */
const SETTLE_REAL_MS = 2000;
/** Of the case's time limit. `setup` is stopped a little before the case, so that the error can name its line. */
const SETUP_SHARE = 0.9;
/** A replay starts thousands of short commands, and needs their time only to tell a timeout. */
const REPLAY_BUSY_MS = 500;
const SETUP_IN_PLACE = '`setup` would change the project on disk. Add `copy: true` to run the case in a copy of it.';
const LEFT_PROCESSES = `A process that a hook left in the background was still running after ${SETTLE_REAL_MS / 1000} s. Its later calls and writes are not seen.`;
const OWN_FOLDER = fileURLToPath(new URL('.', import.meta.url));

/** The `Host` of one case in Node. */
export class CaseHost implements Host {
  readonly clock: VirtualClock;
  readonly files: ProjectFiles;
  readonly env: Record<string, string>;
  readonly scratch: string;
  readonly processes: Processes;
  readonly fetch: ReturnType<typeof createMockFetch>;
  /** Connections that Node keeps open would outlive the case. */
  usedNetwork = false;
  private commandsRunning = 0;
  private leftProcesses = false;
  private python?: PythonCase;
  private readonly stubs?: ProgramStubs;
  /** Without the stubs, which answer hooks only. */
  private readonly setupEnv: Record<string, string>;

  /** Throws `LayoutError`. */
  constructor(
    private readonly job: Job,
    readonly workspace: Workspace,
    private readonly parts: WorkerParts,
    private readonly liveOptions?: string,
    private readonly pin?: Pin,
  ) {
    const { settings, attribution, clock, pacer } = parts;
    const { folders } = workspace;
    const { programs = [], http = [] } = expandPlaceholders(job.mocks ?? {}, folders);
    this.clock = clock;
    this.files = workspace.files;
    this.scratch = workspace.scratch;
    const env = { ...workspace.environment(), ...expandPlaceholders(job.env, folders) };
    this.setupEnv = pin?.applyTo(env) ?? env;

    if (programs.length > 0) workspace.expose();
    this.stubs = programs.length > 0 ? new ProgramStubs(programs, this.scratch) : undefined;
    this.env = this.withStandIns(env);
    this.processes = new Processes(attribution, pacer, this.stubs);
    if (job.replay) this.processes.takenAsBusyMs = REPLAY_BUSY_MS;
    const network = settings.allowNetwork ? (request: Request) => this.sendForReal(request) : undefined;
    this.fetch = createMockFetch({ mocks: http, clock, attribution, network });
  }

  /** Runs the job's `setup`. Throws `LayoutError`. */
  setUp(): void {
    const { job, workspace } = this;
    if (!job.setup?.length) return;
    if (!workspace.isThrowAway(workspace.folders.project)) throw new LayoutError(SETUP_IN_PLACE);
    workspace.expose();
    runSetup(expandPlaceholders(job.setup, workspace.folders), {
      cwd: workspace.folders.project,
      env: { ...this.setupEnv, ...('root' in job.project && { HOOKLAB_SOURCE: job.project.root }) },
      log: `${this.scratch}/setup.log`,
      limitMs: this.parts.settings.limitMs * SETUP_SHARE,
    });
    this.processes.forgetStarted();
  }

  writeFile(path: string, text: string): void {
    this.workspace.writeFile(path, text);
  }

  appendFile(path: string, text: string): boolean {
    if (!this.workspace.exposed || !existsSync(path)) return false;
    appendFileSync(path, text);
    return true;
  }

  isThrowAway(path: string): boolean {
    return this.workspace.isThrowAway(path);
  }

  async loadCallbacks(path: string, probe: Probe): Promise<CallbackModule> {
    if (this.liveOptions !== undefined) {
      this.workspace.expose();
      return liveModule(this.liveOptions);
    }
    if (isPython(path)) {
      const { mocks, project } = this.job;
      const http = expandPlaceholders(mocks?.http ?? [], this.workspace.folders);
      this.python = new PythonCase(this, this.parts);
      return this.python.load(path, probe, http, 'root' in project ? project.root : undefined);
    }
    return this.parts.attribution.run(probe, () => loadModule(path, this.workspace, (ms) => this.settleCallbacks(ms)));
  }

  async observe<T>(probe: Probe, work: () => T): Promise<Awaited<T>> {
    try {
      return await this.parts.attribution.run(probe, work);
    } finally {
      const blockedMs = this.processes.takeBlockedMs(probe);
      if (blockedMs > 0) await new Promise<void>((resolve) => this.clock.after(blockedMs, resolve));
    }
  }

  /** Removing types moves columns but no lines. */
  readonly mapFrame: MapFrame = ({ file, line }) => {
    const path = file.startsWith('file:') ? fileURLToPath(file) : file;
    const isUsers = isAbsolute(path) && !path.includes('/node_modules/') && !path.startsWith(OWN_FOLDER);
    return isUsers ? { file: displayPath(path, this.workspace.folders), line } : undefined;
  };

  describeError(thrown: unknown): HookError {
    return describeThrown(thrown, this.mapFrame);
  }

  async runCommand(request: CommandRequest, probe: Probe): Promise<CommandResult> {
    this.workspace.expose();
    // Settings may have a PATH of their own.
    const env = this.withStandIns({ ...this.env, ...request.env });
    this.commandsRunning += 1;
    const result = await this.parts.attribution.run(probe, () => runProcess({ ...request, env }, this.clock));
    this.processes.forgetExited();
    await this.parts.pacer.catchUp();
    this.commandsRunning -= 1;
    return result;
  }

  startWatch(): () => number {
    const startMs = realNow();
    return () => realNow() - startMs;
  }

  stepDone(): void {
    send({ type: 'step' });
  }

  async settle(limitMs: number): Promise<void> {
    await this.settleCallbacks(limitMs);
    // Only through a stub or a file could the case see what a background process does.
    if ((!this.stubs && !this.job.readBack) || this.job.replay) return;
    this.leftProcesses = !(await this.processes.awaitBackground(this.workspace.base, SETTLE_REAL_MS));
  }

  /** Adds what only the host knows. */
  addWarnings(trace: CaseTrace): void {
    this.workspace.addWarnings(trace);
    this.pin?.addWarnings(trace, diskFiles(this.workspace.folders));
    const last = trace.steps.at(-1);
    if (last && this.leftProcesses) addWarning(last, LEFT_PROCESSES);
    for (const warning of this.python?.warnings ?? []) if (last) addWarning(last, warning);
  }

  killProcesses(): void {
    this.python?.end();
    if (this.processes.sharesSession) dropPython();
    this.processes.killAll();
  }

  private async settleCallbacks(limitMs: number): Promise<void> {
    const settled = this.clock.settle(limitMs).then(() => true);
    // Commands have deadlines of their own, so they are waited for in full.
    do {
      if (await Promise.race([settled, this.parts.pacer.afterWaiting(SETTLE_REAL_MS)])) return;
    } while (this.commandsRunning > 0);
  }

  private withStandIns(env: Record<string, string>): Record<string, string> {
    const pinned = this.pin?.applyTo(env) ?? env;
    return this.stubs ? { ...pinned, PATH: this.stubs.inFrontOf(pinned.PATH) } : pinned;
  }

  private sendForReal(request: Request): Promise<Response> {
    this.workspace.expose();
    this.usedNetwork = true;
    // The timers inside Node's `fetch` are not the hook's.
    return this.parts.attribution.run(undefined, () => realFetch(request));
  }
}
