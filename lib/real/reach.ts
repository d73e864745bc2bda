// What the simulation's trace tells about a case before it is played: whether it can be, and what it needs.
import type { HookGroup, RegisteredHook } from '../config/types';
import type { Injection, Job, Step } from '../engine/job';
import { type CaseTrace, type HookRun, hookPhases, type StepTrace, startedRuns } from '../engine/trace';
import { hasTmux } from './system';
import type { SessionRequest } from './types';

const MOST_LINGER_MS = 5000;
const LINGER_MARGIN_MS = 200;
const CALL_EVENTS = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'PermissionRequest'];

/** The runtime starts it directly, so nothing can be put around it. */
export const isExecForm = ({ handler }: RegisteredHook) => handler.type === 'command' && handler.args !== undefined;

const takesFaults = (hook: RegisteredHook) =>
  ['command', 'http', 'callback'].includes(hook.handler.type) && !isExecForm(hook);

function whyNotStep(step: Step): string | undefined {
  if (!('event' in step) || CALL_EVENTS.includes(step.event)) return undefined;
  if (step.agent && !step.event.startsWith('Subagent')) return `${step.event} cannot be provoked inside a subagent`;
  if (step.cwd !== undefined) return `${step.event} cannot be given a \`cwd\``;
  return undefined;
}

function whyNotInTerminal({ managedSettings, steps }: Job): string | undefined {
  const typed = steps.map((step) => ('prompt' in step ? step.prompt : 'event' in step && step.input?.prompt));
  if (typed.some((text) => /^\s*!/.test(String(text))))
    return 'the terminal takes a prompt that starts with `!` for a command';
  if (managedSettings) return 'a session in the terminal cannot be given `managedSettings`';
  return hasTmux() ? undefined : 'a session in the terminal needs `tmux`: `sudo apt-get install tmux`';
}

const lengthMs = (step: StepTrace) => Math.max(0, ...hookPhases(step).map(({ endMs }) => endMs));

/** Why the real runtime cannot judge this case, if that is plain from the start. */
export function whyOutOfReach(job: Job, simulated: CaseTrace, limitS: number): string | undefined {
  const runs = simulated.steps.flatMap(startedRuns);
  const injected = runs.find((run) => run.injected && !takesFaults(run.hook));
  const unpinned = job.now !== undefined && runs.find(({ hook }) => isExecForm(hook));
  const seconds = Math.round(simulated.steps.reduce((sum, step) => sum + lengthMs(step), 0) / 1000);
  if (simulated.error || simulated.steps.some(({ outcome }) => outcome === 'unknown')) {
    return 'the case has no verdict in the simulation';
  }
  const ofTerminal = job.surface === 'terminal' && whyNotInTerminal(job);
  if (ofTerminal) return ofTerminal;
  if (job.transcript) return 'a real session writes its own `transcript`';
  if (simulated.config?.env.CLAUDE_CODE_SHELL_PREFIX ?? job.env?.CLAUDE_CODE_SHELL_PREFIX) {
    return 'it sets `CLAUDE_CODE_SHELL_PREFIX`, which Hooklab needs itself to watch command hooks';
  }
  if (injected) return `\`inject\` cannot reach \`${injected.hook.name}\``;
  if (unpinned) return `\`now\` cannot reach \`${unpinned.hook.name}\`, which has \`args\``;
  if (seconds >= limitS) return `it would take ${seconds} s of real time, and \`--limit\` allows ${limitS}`;
  return job.steps.map(whyNotStep).find(Boolean);
}

function injectionOf({ hook, injected }: HookRun): Injection[] {
  return injected ? [{ ...injected, hook: hook.handler.type === 'callback' ? hook.id : hook.signature }] : [];
}

/** How long timers and requests go on after the step itself. */
function lingerMs(step: StepTrace | undefined): number {
  const runs = step ? startedRuns(step).filter(({ hook }) => hook.handler.type === 'callback') : [];
  const overruns = runs.flatMap((run) => run.activities.map(({ endMs = 0 }) => endMs - run.endMs + LINGER_MARGIN_MS));
  return Math.min(Math.max(0, ...overruns), MOST_LINGER_MS);
}

export function needsOf({ config, steps }: CaseTrace): Pick<SessionRequest, 'has' | 'watch'> {
  const groups: HookGroup[] = config?.groups ?? [];
  const hooks = groups.flatMap((group) => group.hooks);
  return {
    has: {
      permissionHooks: groups.some(({ event }) => event === 'PermissionRequest'),
      timeouts: steps.flatMap(startedRuns).some(({ reply }) => reply.kind === 'timed-out'),
    },
    watch: {
      urls: hooks.flatMap(({ handler }) => (handler.type === 'http' ? handler.url : [])),
      injections: steps.map((step) => startedRuns(step).flatMap(injectionOf)),
      readsDebugLog: hooks.some(isExecForm),
      lingerMs: lingerMs(steps.at(-1)),
    },
  };
}
