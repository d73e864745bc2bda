// Plays cases on real runtimes, behind both barriers.
import { availableParallelism, homedir } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Job } from '../engine/job';
import type { CaseTrace } from '../engine/trace';
import { packagePath } from '../hosts/node/package-path';
import { findPython } from '../hosts/node/python/find';
import { expandPlaceholders } from '../protocol/placeholders';
import { isPython } from '../protocol/python';
import { withPlaceholders } from '../scenario/suggest';
import { CannotPlay, CannotRun } from './errors';
import { type Launch, launchSession, THROW_AWAY } from './launch';
import { stagePython } from './python';
import { needsOf, whyOutOfReach } from './reach';
import { type RealRun, readRun } from './read/run';
import { Stage } from './stage';
import type { Runtime, SessionRequest, SessionResult } from './types';

const DEFAULT_LIMIT_S = 60;

export interface ProvenRuntime extends Runtime {
  /** Of Claude Code, such as `2.1.358`. */
  version: string;
}

export interface RealOptions {
  jobs?: number;
  limitS?: number;
  /** `--python`. */
  python?: string;
  signal: AbortSignal;
}

/** Under `--real` the simulation gets a copy of a project on disk too, so that both sides see the same world. */
export function inCopy(job: Job): Job {
  return 'root' in job.project ? { ...job, project: { copy: { files: {} }, ...job.project } } : job;
}

export class RealRunner {
  private readonly proven = new Set<string>();
  private readonly stage: Stage;
  private readonly queue: LimitFunction;
  private readonly limitS: number;

  constructor(private readonly options: RealOptions) {
    this.stage = new Stage(options.signal);
    this.queue = pLimit(options.jobs ?? availableParallelism());
    this.limitS = options.limitS ?? DEFAULT_LIMIT_S;
  }

  /** Starts the runtime once, for the canary. Throws `CannotRun` unless the stand-in shell holds. */
  async prove({ sdk, executable }: Runtime): Promise<ProvenRuntime> {
    const runtime = { sdk, executable };
    const job = { project: { files: {} }, steps: [] };
    const has = { permissionHooks: false, timeouts: false };
    try {
      const { version } = await this.launch({ job, runtime, folders: THROW_AWAY, has }, { limitS: DEFAULT_LIMIT_S });
      return { ...runtime, version: /^\d[\w.-]*/.exec(version ?? '')?.[0] ?? 'unknown' };
    } catch (error) {
      if (!(error instanceof CannotPlay)) throw error;
      const cure = 'Install a newer Agent SDK with its optional packages, or give `--runtime latest`.';
      throw new CannotRun(`${executable ?? sdk} cannot be run safely: ${error.message}\n${cure}`);
    }
  }

  /** `simulated` is the simulation's trace of the same job. A case that cannot be played gives the reason. */
  async play(
    given: Job,
    simulated: CaseTrace,
    { version, ...runtime }: ProvenRuntime,
    signal?: AbortSignal,
  ): Promise<RealRun | string> {
    // The terminal has no callbacks, and the simulation has warned of that.
    const job = given.surface === 'terminal' ? { ...given, callbacks: undefined } : given;
    const reason = whyOutOfReach(job, simulated, this.limitS);
    if (reason) return reason;
    try {
      const { mounts, ...staged } = await this.stage.set(job);
      const { folders } = staged;
      const { python, mounts: ofPython = [] } = this.pythonFor(job) ?? {};
      const known = { ...expandPlaceholders(withPlaceholders(simulated, simulated.folders), folders), folders };
      const result = await this.launch(
        { ...staged, ...needsOf(known), runtime, python },
        { mounts: [...mounts, ...ofPython], limitS: this.limitS, signal },
      );
      return {
        ...readRun(result, expandPlaceholders(job.steps, folders), known, version),
        durationMs: result.durationMs,
      };
    } catch (error) {
      if (error instanceof CannotPlay) return error.message;
      throw error;
    }
  }

  /** Resolves once nothing of the sessions is left. */
  dispose(): Promise<void> {
    return this.stage.clear();
  }

  private pythonFor({ callbacks, project }: Job) {
    if (!callbacks || !isPython(callbacks)) return undefined;
    const settings = { given: this.options.python, cwd: process.cwd(), userHome: homedir() };
    const root = 'root' in project ? project.root : undefined;
    const python = findPython(settings, { PATH: process.env.PATH ?? '' }, callbacks, root);
    return stagePython(python, packagePath('dist/python'));
  }

  private launch(request: Omit<SessionRequest, 'root' | 'shell' | 'proven'>, how: Omit<Launch, 'programs'>) {
    return this.queue(async (): Promise<SessionResult & { durationMs: number }> => {
      const signal = how.signal ?? this.options.signal;
      if (signal.aborted) throw new CannotPlay('the run was stopped');
      const launch = { ...how, programs: packagePath('dist/real'), signal };
      const startMs = performance.now();
      const result = await launchSession({ ...request, shell: 'stand-in', proven: [...this.proven] }, launch);
      if (result.proven) this.proven.add(result.proven);
      return { ...result, durationMs: Math.round(performance.now() - startMs) };
    });
  }
}
