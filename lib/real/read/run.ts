// Turns a session's journal into a trace, so that the same expectations can be checked against it.
import type { HookGroup } from '../../config/types';
import { mainEvent, type Step, toolUses } from '../../engine/job';
import type { CaseTrace, GroupMatch, HookPhase, Outcome, StepTrace, Verdict } from '../../engine/trace';
import type { HookEvent } from '../../protocol/names';
import { CannotPlay } from '../errors';
import { isExecForm } from '../reach';
import { spoken } from '../session/moves';
import type { Entry, Observation, ObservedCall, SessionResult } from '../types';
import { type Doubts, toolDoubts, whyAnotherStep } from './doubts';
import { type StartedHook, startedHooks, toRun } from './hooks';
import { toModel, toUser } from './texts';

export interface RealRun {
  trace: CaseTrace;
  /** For each step that was reached. */
  doubts: Doubts[];
  durationMs?: number;
}

const WORDS = {
  proceeded: ['pass', 'Proceeded'],
  blocked: ['block', 'Blocked'],
  deferred: ['defer', 'Deferred'],
} as const;

function verdictOf(outcome: Exclude<Outcome, 'unknown'>, version: string): Verdict {
  const [tone, word] = WORDS[outcome];
  return { tone, word, cause: `seen on Claude Code ${version}`, phase: 0 };
}

/** The runtime does not say why it passed a hook over. */
function matchOf(group: HookGroup, started: StartedHook[]): GroupMatch {
  const passedOver = group.hooks.filter(({ id }) => !started.some(({ hook }) => hook.id === id));
  const reason = 'The runtime was not seen to start it.';
  const skipped = passedOver.map(({ id }) => ({ hookId: id, cause: 'never-called' as const, reason }));
  return { group, reading: 'all', matched: true, reason: '', skipped };
}

function phasesOf(started: StartedHook[], entries: Entry[], main: HookEvent, groups: HookGroup[]): HookPhase[] {
  const events = new Set([...started.map(({ event }) => event), main]);
  const phases = [...events].map((event): HookPhase => {
    const runs = started.filter((each) => each.event === event).map(toRun);
    const input = entries.find((entry) => entry.event === event)?.input ?? {};
    const matches = groups.filter((group) => group.event === event).map((group) => matchOf(group, started));
    const blank = { summary: '', policy: '', startMs: 0, endMs: 0, effects: [] };
    return { kind: 'hooks', label: event, tone: 'neutral', event, input, runs, matches, ...blank };
  });
  // Which hook made a call is not known, and no expectation asks.
  const activities = entries.flatMap(({ activity, ms = 0 }) => (activity ? { ...activity, startMs: ms } : []));
  phases[0]?.runs[0]?.activities.push(...activities);
  return phases;
}

/** The events whose hooks count in a step. Default: all. */
function heardIn(step: Step): HookEvent[] | undefined {
  return 'event' in step && step.event !== 'PermissionRequest' ? [step.event] : undefined;
}

function factsOf(step: Step, seen: Observation, version: string) {
  const { outcome = 'proceeded', entries, calls = [] } = seen;
  const isAboutCall = toolUses(step).length > 0 || ['PreToolUse', 'PermissionRequest'].includes(mainEvent(step));
  const [call] = 'batch' in step ? [] : calls;
  const batch = toolUses(step).map(({ tool }, index) => {
    const { outcome = 'blocked', asked = false, toolInput, toolOutput } = calls[index] ?? {};
    return { tool, outcome, asked, toolInput, toolOutput, verdict: verdictOf(outcome, version) };
  });
  return {
    outcome,
    verdict: verdictOf(outcome, version),
    asked: isAboutCall
      ? entries.some(({ kind }) => kind === 'ask')
      : mainEvent(step) === 'Elicitation' && seen.asked === true,
    halted: seen.halted === true,
    toolInput: call?.toolInput,
    toolOutput: call?.toolOutput,
    result: 'reply' in step ? { displayContent: step.reply, ...seen.result } : seen.result,
    batch: 'batch' in step ? batch : undefined,
  };
}

const ranUnwatched = ({ outcome, toolInput }: ObservedCall) => outcome === 'proceeded' && !toolInput;

function readStep(step: Step, seen: Observation, log: Entry[], simulated: CaseTrace, version: string) {
  const { entries } = seen;
  const groups = simulated.config?.groups ?? [];
  const hooks = startedHooks(entries, log, groups, {
    main: mainEvent(step),
    heard: heardIn(step),
  });
  const lastFiles = (among: Entry[]) => among.findLast(({ files }) => files)?.files;
  const firstRequest = log.find(({ kind }) => kind === 'request');
  const trace: StepTrace = {
    step,
    ...factsOf(step, seen, version),
    phases: phasesOf(hooks.started, entries, mainEvent(step), groups),
    model: toModel(entries, firstRequest).map((text) => ({ label: 'Request', text })),
    user: toUser(entries).map((text) => ({ label: 'Notice', text })),
    files: lastFiles(entries) ?? lastFiles(log),
  };
  const unwatched = hooks.doubts.hooks !== undefined || hooks.started.some(({ hook }) => isExecForm(hook));
  const doubts: Doubts = {
    ...hooks.doubts,
    ...(simulated.surface === 'terminal' && { failures: 'the terminal does not say which hooks failed' }),
    halted: seen.halted === undefined ? `a session does not show whether ${mainEvent(step)} ended the turn` : undefined,
    calls: unwatched ? 'the calls of a hook with `args` are not seen' : undefined,
    toolInput: seen.calls?.some(ranUnwatched) ? 'no hook ran that could see the input' : undefined,
    toolOutput: step.agent ? "a subagent's results are not shown" : undefined,
    ...toolDoubts(
      seen.calls ? toolUses('event' in step && step.event !== 'PermissionRequest' ? spoken(step) : step) : [],
      seen,
    ),
  };
  return { trace, doubts };
}

/** `simulated` supplies the hooks' names, and nothing of the verdict. Throws `CannotPlay`. */
export function readRun(
  { steps: seen, log }: SessionResult,
  steps: Step[],
  simulated: CaseTrace,
  version: string,
): RealRun {
  const read = seen.map((observation, index) => {
    const step = steps[index] as Step;
    const reason = whyAnotherStep(step, observation, simulated.steps[index]);
    if (reason) throw new CannotPlay(reason);
    return readStep(step, observation, log, simulated, version);
  });
  const config = simulated.config && { ...simulated.config, problems: [] };
  return {
    trace: { ...simulated, config, runtime: version, logs: [], steps: read.map(({ trace }) => trace) },
    doubts: read.map(({ doubts }) => doubts),
  };
}
