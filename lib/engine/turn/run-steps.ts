// The turn driver: it takes a job's steps through one session, and decides which of them are reached.
import posix from 'path-browserify';
import type { Step } from '../job';
import { isWholeSession, type Session } from '../session';
import { endBackground } from '../steps/background';
import { runBatch, runCall } from '../steps/batch';
import { conclude, type Ending, endsTurn } from '../steps/conclude';
import { runEvent } from '../steps/event-step';
import { enterFolder } from '../steps/folder';
import { StepLog } from '../steps/step-log';
import { noteStart } from '../surface/start';
import { type StepTrace, startedRuns } from '../trace';
import { code } from '../words';
import { runPrompt } from './prompt';
import { runReply } from './reply';
import { endSession, startSession } from './session-ends';

/** How much virtual time the end of a job gives to what callbacks left running, unless `asyncTimeout` asks for more. */
const SETTLE_MS = 15_000;
const SETTINGS_FILE = /\/\.claude\/settings(\.local)?\.json$/;

/** `between`: the turn is over, so only the user or an event can come. `halted`: only the user can. */
type Standing = 'in-turn' | 'between' | 'halted';

export async function runSteps(session: Session): Promise<StepTrace[]> {
  const { job } = session;
  const isWhole = isWholeSession(job);
  const { lines } = session.main.transcript;
  const traces: StepTrace[] = [];
  let standing: Standing = 'in-turn';
  let linesShown = 0;
  for (const [index, step] of job.steps.entries()) {
    const log = new StepLog(session, step);
    noteStart(log, index === 0);
    const opening = isWhole && index === 0 ? await startSession(log) : undefined;
    if (step.cwd !== undefined) enterFolder(log, resolve(session, step.cwd));
    const ending = await runStep(log, step);
    if (opening) ending.yields = { result: { ...opening, ...ending.yields?.result } };

    standing = standingAfter(log, ending, standing);
    const goesOn = !log.record.unknown && canFollow(job.steps[index + 1], standing);
    const hasEnded = 'event' in step && step.event === 'SessionEnd';
    if (isWhole && !goesOn && !hasEnded && !log.record.unknown) await endSession(log);
    const trace = conclude(log, ending, goesOn);
    if (!goesOn) await settle(session, trace);
    traces.push(Object.assign(trace, leftBehind(log)));
    if (!job.brief && lines.length > linesShown) trace.transcript = lines.slice(linesShown);
    linesShown = lines.length;
    if (!goesOn) break;
    noteChangedSettings(log);
  }
  return traces;
}

export function runStep(log: StepLog, step: Step): Promise<Ending> {
  if ('tool' in step) return runCall(log, step);
  if ('event' in step) return runEvent(log, step);
  if ('batch' in step) return runBatch(log, step.batch);
  return 'prompt' in step ? runPrompt(log, step) : runReply(log, step);
}

function standingAfter(log: StepLog, ending: Ending, before: Standing): Standing {
  if (log.halt || ending.outcome === 'deferred') return 'halted';
  if (endsTurn(log, ending)) return 'between';
  return 'event' in log.step ? before : 'in-turn';
}

function canFollow(next: Step | undefined, standing: Standing): boolean {
  if (!next) return false;
  return standing === 'in-turn' || 'prompt' in next || (standing === 'between' && 'event' in next);
}

export async function settle(session: Session, last: StepTrace): Promise<void> {
  await endBackground(session);
  const asked = startedRuns(last).map(
    ({ background, hook }) => (hook.handler.type === 'callback' && background?.untilMs) || 0,
  );
  await session.host.settle(Math.max(SETTLE_MS, ...asked));
}

function resolve({ host: { files } }: Session, path: string): string {
  return path.startsWith('~/') ? posix.join(files.home, path.slice(2)) : posix.resolve(files.project, path);
}

/** The folder and the files after a step. */
function leftBehind({ session, record }: StepLog): Pick<StepTrace, 'cwd' | 'changes' | 'files' | 'folders'> {
  const { job, host, permissions, files } = session;
  const changes = record.changes.map((change, index, all) => {
    const final = files.read(change.path) ?? null;
    const isLatest = all.findLastIndex(({ path }) => path === change.path) === index;
    return isLatest && final !== change.after ? { ...change, final } : change;
  });
  const readBack = job.readBack?.map((path) => [path, host.files.read(resolve(session, path)) ?? null]);
  const folders = job.readBack?.filter((path) => host.files.kind(resolve(session, path)) === 'folder') ?? [];
  return {
    ...(permissions.cwd !== host.files.project && { cwd: permissions.cwd }),
    ...(changes.length > 0 && { changes }),
    ...(folders.length > 0 && { folders }),
    ...(readBack && { files: Object.fromEntries(readBack) }),
  };
}

/** The runtime reads a settings file again when it changes. */
function noteChangedSettings({ session, record }: StepLog): void {
  for (const { path } of record.changes.filter((change) => SETTINGS_FILE.test(change.path))) {
    const text = `An earlier step changed ${code(posix.basename(path))}. Hooklab keeps the hooks and rules that the session began with.`;
    session.assumed.push({ text });
  }
}
