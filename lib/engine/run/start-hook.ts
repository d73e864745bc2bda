import type { RegisteredHook } from '../../config/types';
import type { Injection } from '../job';
import type { HookRun, Reply } from '../trace';
import { code } from '../words';
import type { Call, Firing } from './call';
import { callCallback } from './callback';
import { callCommand } from './command';
import { callHttp } from './http';
import { faultyReply } from './inject';
import { callMcpTool, callModel } from './mocked';
import { recordingProbe } from './probe';
import { timeLimitMs } from './time-limit';

export interface StartedHook {
  /** Its `reply` and `endMs` are final once `done` has resolved. */
  run: HookRun;
  done: Promise<void>;
  abort(): void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** How long past its timeout a hook may really take when an injection gives it another duration. */
const INJECTION_GRACE_MS = 60_000;

/** Starts a hook under its deadline. */
export function startHook(firing: Firing, hook: RegisteredHook, injected?: Injection): StartedHook {
  const startMs = firing.now();
  const limitMs = Math.min(timeLimitMs(firing.session, firing.event, hook), LONGEST_TIMER_MS - INJECTION_GRACE_MS);
  const run: HookRun = {
    hook,
    startMs,
    endMs: startMs,
    deadlineMs: startMs + limitMs,
    timeoutSource: hook.timeout ? 'configured' : 'default',
    reply: { kind: 'timed-out' },
    summary: '',
    tone: 'neutral',
    logs: [],
    activities: [],
    ...(injected && { injected }),
  };
  const controller = new AbortController();
  const owner = { label: `The hook ${code(hook.name)}`, location: hook.origin.location };
  const probe = { ...recordingProbe(firing.now, run.logs, run.activities), owner };
  const call: Call = { ...firing, run, probe, signal: controller.signal };
  // Abort listeners are the hook's own code, so their logs belong to it.
  const abort = () => void firing.session.host.observe(probe, () => controller.abort());
  const stopWatch = firing.session.job.replay && firing.session.host.startWatch?.();
  const done = injected ? runInjected(call, injected, abort) : runNaturally(call, abort);
  return { run, done: stopWatch ? done.then(() => void Object.assign(run, { realMs: stopWatch() })) : done, abort };
}

function invoke(call: Call): Promise<Reply> {
  const { handler } = call.run.hook;
  switch (handler.type) {
    case 'callback':
      return callCallback(call);
    case 'command':
      return callCommand(handler, call);
    case 'http':
      return callHttp(handler, call);
    case 'prompt':
    case 'agent':
      return callModel(handler, call);
    case 'mcp_tool':
      return callMcpTool(handler, call);
  }
}

/** The hook's reply, or undefined once `limitMs` has passed. A callback's later reply is kept as `late`. */
function replyWithin(call: Call, limitMs: number, abort: () => void): Promise<Reply | undefined> {
  const { run, session, now } = call;
  return new Promise((resolve, reject) => {
    let expired = false;
    const expire = () => {
      expired = true;
      resolve(undefined);
      abort();
    };
    // The timer comes first, so that a hook which takes exactly its timeout is too late.
    const cancel = session.host.clock.after(limitMs, expire);
    invoke(call).then((reply) => {
      cancel();
      if (limitMs === 0 && !expired) expire();
      if (!expired) resolve(reply);
      else if (run.hook.handler.type === 'callback') run.late = { atMs: now(), reply };
    }, reject);
  });
}

async function runNaturally(call: Call, abort: () => void): Promise<void> {
  const { run } = call;
  const reply = await replyWithin(call, run.deadlineMs - run.startMs, abort);
  run.reply = reply ?? { kind: 'timed-out' };
  run.endMs = reply ? Math.min(call.now(), run.deadlineMs) : run.deadlineMs;
}

/** The hook gives the answer that it would have given, at the time that the injection sets. */
async function runInjected(call: Call, { fault, durationMs }: Injection, abort: () => void): Promise<void> {
  const { run, session, now } = call;
  const { type } = run.hook.handler;
  const limitMs = run.deadlineMs - run.startMs;
  let reply: Reply | undefined;
  if (fault === undefined)
    reply = await replyWithin(call, limitMs + (durationMs === undefined ? 0 : INJECTION_GRACE_MS), abort);
  else if (fault !== 'timeout') reply = faultyReply(type, fault);

  const atMs = durationMs === undefined ? now() : run.startMs + durationMs;
  const inTime = atMs < run.deadlineMs ? reply : undefined;
  run.reply = inTime ?? { kind: 'timed-out' };
  run.endMs = inTime ? atMs : run.deadlineMs;
  if (reply && !inTime && type === 'callback') run.late = { atMs, reply };
  await new Promise<void>((resolve) => session.host.clock.after(Math.max(run.endMs - now(), 0), resolve));
  if (!inTime) abort();
}
