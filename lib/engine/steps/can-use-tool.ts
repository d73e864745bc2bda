// The SDK's `canUseTool`: it answers in the user's place, in a race with the PermissionRequest hooks.
import type { JsonObject } from '../../protocol/json';
import { AGENT_ID } from '../../protocol/payloads';
import { prepareToolInput } from '../../protocol/tools';
import type { Cause } from '../cause';
import { causedBy, quoteReason } from '../combine/causes';
import { applyPermissionUpdates, denyBeforeHooks } from '../permissions';
import { shellFolders } from '../permissions/paths';
import { type PermissionResult, readPermissionResult } from '../read/permission-result';
import { callCanUseTool } from '../run/can-use-tool';
import type { CanUseTool } from '../session';
import { toolError } from '../tool-error';
import type { CallbackPhase, HookRun, Tone } from '../trace';
import { code, sentence } from '../words';
import type { Approval, Attempt } from './attempt';
import type { Fired, Rival } from './fire';
import type { PlacedCause, StepLog } from './step-log';

const NAME = '`canUseTool`';
/** Closer than this, the way between the SDK and the runtime can decide the race. */
const CLOSE_MS = 50;
/** The runtime also gives these, which Hooklab does not work out. */
const UNKNOWN_OPTIONS = ['blockedPath', 'decisionReason', 'decisionReasonType', 'title', 'description'];

export interface AskedProgram extends Rival {
  /** A hook has decided first. */
  withdraw(hooks: Fired): void;
  /** Waits for its answer. Undefined where it gives none, so that the step's `answer` has to stand for it. */
  follow(hooks?: Fired): Promise<Approval | undefined>;
}

function optionsFor({ log, call, toolUseId }: Attempt, known: JsonObject): JsonObject {
  const given = { ...known, displayName: call.tool, toolUseID: toolUseId, agentID: call.agent && AGENT_ID };
  const options: JsonObject = JSON.parse(JSON.stringify({ ...given, requestId: `request_${toolUseId}` }));
  for (const key of UNKNOWN_OPTIONS.filter((name) => !(name in options))) {
    const get = () =>
      log.assume([`${NAME} reads ${code(key)}, which Hooklab leaves undefined. The runtime may set it.`]);
    Object.defineProperty(options, key, { get });
  }
  return options;
}

export function startCanUseTool(attempt: Attempt, canUseTool: CanUseTool, known: JsonObject): AskedProgram {
  const { log, call } = attempt;
  const request = { tool: call.tool, input: call.input, options: optionsFor(attempt, known), now: log.now };
  const { phase, done, abort } = callCanUseTool(log.session.host, canUseTool, request);
  log.asked = true;
  return {
    name: NAME,
    answeredAt: () => (phase.reply ? phase.endMs : undefined),
    withdraw(hooks) {
      abort();
      const winner = hooks.phase.runs.find(({ hook }) => hook.id === hooks.cause?.hookId);
      if (winner) noteCloseRace(log, phase, winner);
      delete phase.reply;
      phase.endMs = winner?.endMs ?? log.now();
      close(log, phase, 'skipped', { text: 'a PermissionRequest hook decides first, so its `signal` aborts' });
    },
    async follow(hooks) {
      await done;
      if (phase.reply) return followResult(attempt, phase, readPermissionResult(phase.reply), hooks);
      log.assume([`${NAME} never answers, as if it waited for a person. The step's \`answer\` stands for it.`]);
      close(log, phase, 'warn', { text: 'it never answers, and the runtime would wait for ever' });
      return undefined;
    },
  };
}

function close(log: StepLog, phase: CallbackPhase, tone: Tone, cause: Cause): PlacedCause {
  log.phases.push(Object.assign(phase, { tone, summary: sentence(cause.text) }));
  return log.place(cause);
}

/** One that answers at once is sure to win. */
function noteCloseRace(log: StepLog, phase: CallbackPhase, { hook, endMs }: HookRun): void {
  if (!phase.reply || phase.endMs === phase.startMs || Math.abs(phase.endMs - endMs) >= CLOSE_MS) return;
  log.assume([`${NAME} and ${code(hook.name)} answer within ${CLOSE_MS} ms of each other, so either may really win.`]);
}

function followResult(attempt: Attempt, phase: CallbackPhase, result: PermissionResult, hooks?: Fired): Approval {
  const { log, call } = attempt;
  const { answer = result.behavior } = log.step;
  phase.answer = result.behavior;
  if (answer !== result.behavior) log.warn(`The step's \`answer\` is not used: ${NAME} answers in the user's place.`);
  for (const late of hooks?.late ?? []) {
    const behavior = late.block?.by === 'failure' ? 'deny' : late.specific.decision?.behavior;
    if (!behavior || behavior === result.behavior) continue;
    noteCloseRace(log, phase, late.run);
    const quirk = 'can-use-tool-races';
    if (behavior === 'deny')
      log.failedGuards.push(log.place(causedBy(late, `denied it after ${NAME} had allowed it`, { quirk })));
  }
  if (result.behavior === 'allow') return allow(attempt, phase, result);

  const { message, failure, interrupt } = result;
  if (failure) log.warn(`${NAME} ${failure}, which denies the call.`);
  const cause = close(
    log,
    phase,
    'block',
    failure
      ? { text: `${NAME} ${failure}`, quirk: 'can-use-tool-fails-closed' }
      : { text: `${NAME} denied the ${call.tool} call`, detail: quoteReason(message) },
  );
  if (interrupt) log.halt = log.place({ text: `${NAME} set \`interrupt\`` });
  log.model.push(toolError(message));
  return { outcome: 'blocked', cause, call, interrupts: interrupt };
}

function allow(attempt: Attempt, phase: CallbackPhase, result: PermissionResult & { behavior: 'allow' }): Approval {
  const { log, call } = attempt;
  const { session } = log;
  const { updatedInput = call.input, updates } = result;
  session.permissions = applyPermissionUpdates(session.permissions, updates);
  if (JSON.stringify(updatedInput) === JSON.stringify(call.input))
    return {
      outcome: 'proceeded',
      cause: close(log, phase, 'pass', { text: `${NAME} allowed the ${call.tool} call` }),
      call,
    };

  const prepared = prepareToolInput(call.tool, updatedInput, shellFolders(session.permissions), 'hook');
  if ('error' in prepared) {
    log.model.push(toolError(`The permission handler returned an invalid updatedInput. ${prepared.error}`));
    const cause = { text: `${NAME} rewrote the input into one that ${call.tool} rejects`, detail: prepared.error };
    return { outcome: 'blocked', cause: close(log, phase, 'block', cause), call };
  }
  const approved = { ...call, input: { ...updatedInput, ...prepared.input } };
  phase.rewrite = { before: call.input, after: approved.input };
  const cause = close(log, phase, 'pass', {
    text: `${NAME} rewrote the input and allowed the ${call.tool} call`,
    quirk: 'can-use-tool-rewrite-unchecked',
  });
  // File tools look at their own deny rules once more.
  return {
    outcome: 'proceeded',
    cause,
    call: approved,
    failsWith: denyBeforeHooks(approved, session.permissions)?.message,
  };
}
