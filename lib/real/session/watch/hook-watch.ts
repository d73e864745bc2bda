// Sees each hook start and end, keeps those of other events quiet, and carries out `inject`.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { absolutePath } from '../../../config/paths';
import type { Probe } from '../../../engine/host';
import type { Job } from '../../../engine/job';
import { faultyReply } from '../../../engine/run/inject';
import type { Reply } from '../../../engine/trace';
import { Pin } from '../../../hosts/node/clock/pin';
import { diskFiles } from '../../../hosts/node/disk-files';
import { CALLER_VARIABLE, ProgramStubs } from '../../../hosts/node/worker/program-stubs';
import type { JsonObject } from '../../../protocol/json';
import type { HookEvent, HookKind } from '../../../protocol/names';
import type { Folders } from '../../../protocol/placeholders';
import type { Entry, WatchRequest } from '../../types';
import type { Journal } from '../journal';
import { DebugLog } from './debug-log';

const POLL_MS = 20;
/** How long a hook that the runtime does not wait for may take to show up, and then to end. */
const START_MS = 2000;
const END_MS = 10_000;

export interface WatchedRun {
  /** What it is to answer in place of running. */
  fault?: Reply;
  end(how: Pick<Entry, 'exitCode' | 'failed'>): void;
}

async function waitFor(condition: () => boolean, limitMs: number): Promise<void> {
  for (let waited = 0; waited < limitMs && !condition(); waited += POLL_MS) await sleep(POLL_MS);
}

export class HookWatch {
  readonly urls: string[];
  /** For the processes that hooks start. Its `PATH` goes in front of theirs. */
  readonly env: Record<string, string> = {};
  readonly stubs?: ProgramStubs;
  readonly debugLog?: DebugLog;
  readonly probe: Probe;
  /** Resolves once nothing that is still to come counts in a step. */
  readonly finished: Promise<void>;
  finish = () => {};
  /** Default: all events. */
  private heard: HookEvent[] | undefined = [];
  private step = -1;
  private runs = 0;
  private running = 0;
  private lingered = false;

  constructor(
    private readonly session: { job: Job; journal: Journal; root: string; folders: Folders },
    private readonly request: WatchRequest,
  ) {
    const { job, journal, root } = session;
    this.urls = request.urls;
    if (request.readsDebugLog) this.debugLog = new DebugLog(join(root, 'debug.log'), journal);
    this.finished = new Promise((resolve) => {
      this.finish = resolve;
    });
    this.probe = {
      log() {},
      begin(activity) {
        journal.note({ kind: 'activity', activity });
        return () => {};
      },
    };
    if (job.now !== undefined) this.env = new Pin(job.now, join(root, 'clock')).applyTo({ ...job.env, PATH: '' });
    if (!job.mocks?.programs?.length) return;
    this.stubs = new ProgramStubs(job.mocks.programs, root);
    this.env.PATH = this.stubs.inFrontOf(this.env.PATH).replace(/:$/, '');
    this.env[CALLER_VARIABLE] = this.stubs.callerId(this.probe);
  }

  /** A search path on which the stubs and the pinned clock come first. */
  inFrontOf(path: string | undefined): string {
    return [this.env.PATH, path].filter(Boolean).join(':');
  }

  /** From now on only hooks of these events run. Without `step`, what they do counts in none. */
  hear(events: HookEvent[] | undefined, step = -1): void {
    this.heard = events;
    this.step = step;
  }

  get isBetweenSteps(): boolean {
    return this.step < 0;
  }

  isMuted(event: HookEvent): boolean {
    return this.heard !== undefined && !this.heard.includes(event);
  }

  /** Notes a hook's start. Gives nothing for one that is to stay quiet. */
  async start(hook: { type: HookKind; name: string; id?: string }, payload: string): Promise<WatchedRun | undefined> {
    const input: JsonObject = JSON.parse(payload);
    const event = input.hook_event_name as HookEvent;
    if (this.isMuted(event)) return undefined;
    const { journal } = this.session;
    const run = ++this.runs;
    journal.note({ kind: 'hook', ...hook, event, input, run });
    const { fault, durationMs = 0 } =
      this.request.injections[this.step]?.find((each) => each.hook === (hook.id ?? hook.name)) ?? {};
    if (fault === 'timeout') return new Promise(() => {});
    this.running++;
    await sleep(durationMs);
    return {
      fault: fault && faultyReply(hook.type, fault),
      end: (how) => {
        this.running--;
        journal.note({ kind: 'ended', run, ...how });
        this.noteEffects();
      },
    };
  }

  /** Notes the calls of stubs so far, and what the files hold now. */
  noteEffects(): void {
    const { job, journal, folders } = this.session;
    // The runtime's own calls name no caller.
    this.stubs?.report({ log() {}, begin: () => () => {} });
    const read = (name: string) => [name, diskFiles(folders).read(absolutePath(name, folders)) ?? null];
    if (job.readBack) journal.note({ kind: 'files', files: Object.fromEntries(job.readBack.map(read)) });
  }

  /** Waits for hooks that the runtime did not wait for: until they have started and, in the last step, ended. */
  async settle(): Promise<void> {
    const { job, journal } = this.session;
    await waitFor(() => this.debugLog?.catchUp() ?? true, START_MS);
    if (this.isBetweenSteps) return;
    const count = (subtype: string) =>
      journal
        .read()
        .filter(({ message }) => message?.subtype === subtype && !this.isMuted(message.hook_event as HookEvent)).length;
    await waitFor(() => count('hook_started') - count('hook_response') <= this.running, START_MS);
    if (this.step === job.steps.length - 1 && this.runs > 0 && !this.lingered) {
      this.lingered = true;
      await sleep(this.request.lingerMs);
      if (job.readBack || job.mocks) await waitFor(() => this.running === 0, END_MS);
    }
    this.noteEffects();
  }
}
