// An approved call takes effect in the session, and its PostToolUse or PostToolUseFailure fires.
import { cannedResponse, responseText } from '../../protocol/tools';
import type { Cause } from '../cause';
import type { ToolUse } from '../job';
import { permissionsAfter } from '../permissions';
import { calledSkill } from '../permissions/offered';
import { skillOf } from '../permissions/subject';
import type { ToolCall } from '../permissions/types';
import type { Session } from '../session';
import { toolError } from '../tool-error';
import type { ToolPhase } from '../trace';
import { code } from '../words';
import { type FilePlan, planFileTool } from '../world/file-tools';
import { type Attempt, fireOnCall } from './attempt';
import { type Fired, fire } from './fire';
import { enterFolder } from './folder';
import type { PlacedCause, StepLog } from './step-log';
import { runSubagent } from './subagent';

export interface Ran {
  /** What the model reads. */
  text: string;
  failed: boolean;
  /** The response, after hooks replaced it. */
  output?: unknown;
  cause?: PlacedCause;
  afterwards?(): Promise<void>;
}

export function defaultResponse({ files }: Session, call: ToolCall): unknown {
  return planFileTool(call, files)?.response ?? cannedResponse(call.tool, call.input, () => undefined);
}

export async function simulate(attempt: Attempt, given: Pick<ToolUse, 'response' | 'error'>): Promise<Ran> {
  const { log, call, toolUseId } = attempt;
  const { session } = log;
  const { tool, input } = call;
  const plan = planFileTool(call, session.files);
  // A file can change between the check and the run.
  const error = given.error ?? plan?.refusal ?? (given.response === undefined ? plan?.error : undefined);
  const failed = error !== undefined;
  const phase: ToolPhase = {
    kind: 'tool',
    label: tool,
    tool,
    tone: failed ? 'warn' : 'pass',
    summary: summaryOf(plan, failed),
    input,
    error,
  };
  log.phases.push(phase);

  const oldCwd = session.permissions.cwd;
  if (tool === 'Bash') {
    session.files.commands.push(String(input.command));
    session.permissions = { ...session.permissions, knowsShell: true };
  }
  if (!failed) takeEffect(log, call, plan);
  const subagent = !failed && tool === 'Agent' ? await runSubagent(log, input, given.response) : undefined;
  if (!failed)
    phase.response =
      subagent?.response ?? given.response ?? plan?.response ?? cannedResponse(tool, input, () => undefined);

  const hooks = await (failed
    ? fireOnCall(attempt, 'PostToolUseFailure', { error, tool_use_id: toolUseId })
    : fireOnCall(attempt, 'PostToolUse', { tool_response: phase.response, tool_use_id: toolUseId }));
  log.halt ??= hooks.halt && log.place(hooks.halt);
  const afterTool = hooks.cause ?? afterthought(hooks);
  const cause = afterTool && log.place(afterTool);
  const output = hooks.rewrite ? hooks.rewrite.after : phase.response;
  const text = error ?? responseText(tool, output);
  const hookId = hooks.rewrite?.hookId;
  log.model.unshift(failed ? toolError(text, hookId) : { label: 'Tool result', text, ...(hookId && { hookId }) });

  if (plan && !failed) noteFile(log, call, plan);
  const { cwd } = session.permissions;
  if (cwd !== oldCwd) await fire(log, 'CwdChanged', { cwd, old_cwd: oldCwd, new_cwd: cwd });
  return { text, failed, output, cause, afterwards: subagent?.afterwards };
}

/** A hook that speaks after the tool says more about the call than that nothing stopped it. */
export function afterthought({ told, phase }: Fired): Cause | undefined {
  const run = phase.runs.find(({ hook }) => told.some(({ hookId }) => hookId === hook.id));
  return run && { text: `${code(run.hook.name)} then gave Claude feedback on ${phase.event}`, hookId: run.hook.id };
}

function summaryOf(plan: FilePlan | undefined, failed: boolean): string {
  if (failed) return 'The tool runs and fails. Hooklab only simulates it.';
  const note = plan?.madeUp
    ? ' The scenario does not give this file as the call expects it, so it is taken to be there.'
    : '';
  return `The tool runs. Hooklab only simulates it.${note}`;
}

/** A loaded skill brings its hooks and its `allowed-tools` along, and a `cd` its folder. */
function takeEffect(log: StepLog, call: ToolCall, plan: FilePlan | undefined): void {
  const { session } = log;
  const { files } = session;
  const { cwd } = session.permissions;
  if (call.tool === 'Skill') session.skills.add(calledSkill(call, session.permissions)?.name ?? skillOf(call));
  session.permissions = permissionsAfter(call, session.permissions);
  if (session.permissions.cwd !== cwd) enterFolder(log, session.permissions.cwd);
  if (plan?.text === undefined) return;

  const { path, text } = plan;
  log.record.changes.push({ path, before: files.read(path) ?? null, after: text });
  if (plan.madeUp) files.madeUp.add(path);
  else if (call.tool === 'Write') files.madeUp.delete(path);
  files.write(path, text);
}

/** Claude is told when a PostToolUse hook changes the file, and may go on editing it. */
function noteFile(log: StepLog, { tool, agent }: ToolCall, { path, text }: FilePlan): void {
  const { files } = log.session;
  files.markSeen(path, agent);
  if (text === undefined || (files.read(path) ?? text) === text) return;
  const notice = `PostToolUse:${tool} hook additional context: PostToolUse hook modified ${path} after your edit (likely a formatter).`;
  log.model.push({ label: 'Context', text: notice });
}
