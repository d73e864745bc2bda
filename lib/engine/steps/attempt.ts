// What the stages of one tool call share.
import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { TOOLS } from '../../protocol/tool-table';
import type { PermissionDecision, ToolCall } from '../permissions/types';
import { toolError } from '../tool-error';
import { sentence } from '../words';
import { type Fired, fire, type Rival } from './fire';
import type { PlacedCause, StepLog } from './step-log';

export const RULES = 'Rules and mode';

export interface Attempt {
  log: StepLog;
  call: ToolCall;
  toolUseId: string;
  /** Further fields for the payloads. */
  fields?: JsonObject;
  /** Hooks see the call's path in another spelling than the model wrote. */
  respelled?: boolean;
  /** The step is about PreToolUse alone, so no other event fires. */
  alone?: boolean;
}

export interface Approval {
  outcome: 'proceeded' | 'blocked' | 'deferred';
  cause: PlacedCause;
  /** With every rewrite applied. */
  call: ToolCall;
  /** The tool starts, but finds a rule against it and fails with this text. */
  failsWith?: string;
  /** The refusal also breaks off the turn, with the calls that were to follow. */
  interrupts?: boolean;
}

export function fireOnCall(attempt: Attempt, event: HookEvent, more: JsonObject, rival?: Rival): Promise<Fired> {
  const { log, call, fields, respelled } = attempt;
  return fire(log, event, { ...fields, tool_name: call.tool, tool_input: call.input, ...more }, { rival, respelled });
}

export function isRespelled({ tool, input }: ToolCall, written: JsonObject): boolean {
  const field = TOOLS[tool]?.path;
  return field !== undefined && input[field] !== written[field];
}

export function rewritten(attempt: Attempt, { rewrite }: Fired): Attempt {
  return rewrite ? { ...attempt, call: { ...attempt.call, input: rewrite.after as JsonObject } } : attempt;
}

export function whatHooksDid(log: StepLog): string {
  const fired = log.ownPhases().filter((phase) => phase.kind === 'hooks');
  if (fired.some(({ rewrite }) => rewrite)) return 'a hook rewrote the input';
  return fired.some(({ runs }) => runs.length > 0) ? 'no hook objected' : 'no hook checked it first';
}

export function logRules(log: StepLog, { behavior, reason, rule, quirk, assumed }: PermissionDecision): PlacedCause {
  log.assume(assumed);
  log.phases.push({
    kind: 'permission',
    label: RULES,
    tone: ({ allow: 'pass', ask: 'ask', classifier: 'ask', deny: 'block' } as const)[behavior],
    summary: sentence(reason),
    mode: log.session.permissions.mode,
    behavior,
    ...(rule && { rule }),
    ...(quirk && { quirk }),
  });
  return log.place({ text: reason, quirk });
}

export function refuse({ log, call }: Attempt, decision: PermissionDecision): Approval {
  log.model.push(toolError(decision.message ?? `Permission to use ${call.tool} has been denied.`));
  return { outcome: 'blocked', cause: logRules(log, decision), call };
}
