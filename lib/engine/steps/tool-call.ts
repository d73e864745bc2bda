import type { JsonObject } from '../../protocol/json';
import { cannedResponse, currentName, editCaution, prepareToolInput, responseText } from '../../protocol/tools';
import type { ToolStep } from '../job';
import { permissionsAfter } from '../permissions';
import { skillOf } from '../permissions/subject';
import type { ToolCall } from '../permissions/types';
import type { Session } from '../session';
import { type Approval, type Attempt, approve, fireOnCall, RULES } from './approval';
import type { Ending } from './conclude';
import { fire } from './fire';
import type { StepLog } from './step-log';

export const CALL_WORDS = { proceeded: 'Runs', blocked: 'Blocked', deferred: 'Deferred' } as const;

/** The whole life of a tool call. The tool itself is only simulated. */
export async function runToolCall(log: StepLog, step: ToolStep, fields?: JsonObject): Promise<Ending> {
  const { session } = log;
  const tool = currentName(step.tool);
  const written = step.input ?? {};
  const toolUseId = `toolu_${String(++session.toolCalls).padStart(2, '0')}`;
  const prepared = prepareToolInput(tool, written, session.host.files);
  const attempt: Attempt = {
    log,
    call: { tool, input: 'input' in prepared ? prepared.input : written, agent: log.step.agent },
    toolUseId,
    fields,
  };

  const approval = 'error' in prepared ? rejectInput(attempt, prepared.error) : await approve(attempt);
  const { outcome, cause, call, failsWith: error = step.error } = approval;
  const ran = outcome === 'proceeded' ? await simulate({ ...attempt, call }, { ...step, error }) : undefined;
  if (!ran)
    skipRest(log, tool, outcome === 'deferred' ? 'The call was deferred.' : 'The call was blocked before this.');

  if (outcome === 'deferred' || log.halt) log.skip('PostToolBatch', 'The turn has ended.');
  else {
    const response = ran?.text ?? log.model.findLast(({ label }) => label === 'Tool error')?.text;
    const tool_calls = [{ tool_name: tool, tool_input: written, tool_use_id: toolUseId, tool_response: response }];
    const { halt } = await fire(log, 'PostToolBatch', { tool_calls });
    log.halt = halt && log.place(halt);
  }
  const yields = ran && { toolInput: call.input, ...(ran.output !== undefined && { toolOutput: ran.output }) };
  return { outcome, word: CALL_WORDS[outcome], cause: ran?.cause ?? cause, yields };
}

function rejectInput({ log, call }: Attempt, error: string): Approval {
  log.phases.push({ kind: 'tool', label: 'Input', tone: 'block', summary: error, input: call.input, rejected: true });
  log.model.push({ label: 'Tool error', text: error });
  const cause = log.place({ text: `${call.tool} rejects this input before any hook sees it`, detail: error });
  return { outcome: 'blocked', cause, call };
}

function skipRest(log: StepLog, tool: string, summary: string): void {
  for (const label of ['PreToolUse', RULES, 'PermissionRequest', tool, 'PostToolUse']) {
    if (!log.phases.some((phase) => phase.label === label)) log.skip(label, summary);
  }
}

/** Only a scenario's own `files` are read: a simulated Read must not copy a real secret into a trace. */
function scenarioFile({ job, host }: Session): (path: string) => string | undefined {
  const { project, home } = host.files;
  const isOwn = (path: string) =>
    'files' in job.project && [project, home].some((folder) => path.startsWith(`${folder}/`));
  return (path) => (isOwn(path) ? host.files.read(path) : undefined);
}

export function defaultResponse(session: Session, { tool, input }: ToolCall): unknown {
  return cannedResponse(tool, input, scenarioFile(session));
}

async function simulate(attempt: Attempt, { response: given, error }: ToolStep) {
  const { log, call, toolUseId } = attempt;
  const { tool, input } = call;
  const response = error === undefined ? (given ?? defaultResponse(log.session, call)) : undefined;
  const summary = `${error === undefined ? 'The tool runs' : 'The tool runs and fails'}. Hooklab only simulates it.${caution(log.session, call)}`;
  log.phases.push({
    kind: 'tool',
    label: tool,
    tone: error === undefined ? 'pass' : 'warn',
    summary,
    input,
    response,
    error,
  });
  if (error === undefined) takeEffect(log.session, call);

  const hooks = await (error === undefined
    ? fireOnCall(attempt, 'PostToolUse', { tool_response: response, tool_use_id: toolUseId })
    : fireOnCall(attempt, 'PostToolUseFailure', { error, tool_use_id: toolUseId }));
  log.halt ??= hooks.halt && log.place(hooks.halt);
  const output = hooks.rewrite ? hooks.rewrite.after : response;
  const text = error ?? responseText(tool, output);
  const hookId = hooks.rewrite?.hookId;
  log.model.unshift({ label: error === undefined ? 'Tool result' : 'Tool error', text, ...(hookId && { hookId }) });
  return { text, output, cause: hooks.cause && log.place(hooks.cause) };
}

/** A loaded skill brings its hooks and its `allowed-tools` along. */
function takeEffect(session: Session, call: ToolCall): void {
  if (call.tool === 'Skill') session.skills.add(skillOf(call));
  session.permissions = permissionsAfter(call, session.permissions);
}

function caution(session: Session, { tool, input }: ToolCall): string {
  if (tool !== 'Edit') return '';
  const text = scenarioFile(session)(String(input.file_path));
  const problem = text !== undefined && editCaution(input, text);
  return problem ? ` The real Edit would be refused before any hook runs, because ${problem}.` : '';
}
