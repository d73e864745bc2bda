import type { JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { prepareToolInput } from '../../protocol/tools';
import type { ToolUse } from '../job';
import { denyBeforeHooks } from '../permissions';
import { shellFolders } from '../permissions/paths';
import { conversationOf } from '../session';
import { toolError } from '../tool-error';
import { approve } from './approval';
import { type Approval, type Attempt, isRespelled, RULES } from './attempt';
import type { Ending } from './conclude';
import { fileRefusal, rejectInput } from './input-checks';
import { simulate } from './simulate';
import type { StepLog } from './step-log';

export const CALL_WORDS = { proceeded: 'Runs', blocked: 'Blocked', deferred: 'Deferred' } as const;

/** Takes the place of the reason that was given. */
const INTERRUPTED = toolError("The user doesn't want to proceed with this tool use.");

/** A call as the model wrote it, under the tool's current name. */
export interface WrittenCall extends ToolUse {
  input: JsonObject;
  toolUseId: string;
  /** Where the shell was when the message came. */
  cwd: string;
}

export interface CallEnding extends Ending {
  /** What the model reads as the call's result. */
  text?: string;
  interrupts?: boolean;
  /** Work that goes on behind the conversation's back. */
  afterwards?(): Promise<void>;
}

/** The life of one tool call, up to PostToolUse. The tool itself is only simulated. */
export async function runToolCall(log: StepLog, written: WrittenCall, fields?: JsonObject): Promise<CallEnding> {
  const { session, step } = log;
  const { tool, toolUseId } = written;
  const prepared = prepareToolInput(tool, written.input, shellFolders(session.permissions));
  // Once a call of the batch has moved the shell, a command keeps the `cd` that would be tidied away.
  const staysAsWritten = tool === 'Bash' && session.permissions.cwd !== written.cwd;
  const input = 'input' in prepared && !staysAsWritten ? prepared.input : written.input;
  const made = { tool, input, agent: step.agent };
  const attempt: Attempt = { log, call: made, toolUseId, fields, respelled: isRespelled(made, written.input) };

  const approval = 'error' in prepared ? rejectInput(attempt, prepared.error) : await checkAndApprove(attempt);
  const { outcome, cause, call, interrupts, failsWith: error = written.error } = approval;
  const { transcript } = conversationOf(session, step.agent);
  const word = CALL_WORDS[outcome];
  if (outcome !== 'proceeded') {
    skipRest(log, tool, outcome === 'deferred' ? 'The call was deferred.' : 'The call was blocked before this.');
    if (interrupts) log.model = [...log.model.filter(({ isToolError }) => !isToolError), INTERRUPTED];
    const text = log.model.findLast(({ isToolError }) => isToolError)?.text;
    if (outcome === 'blocked')
      transcript.toolResult({ toolUseId, text: text ?? 'The call was rejected.', failed: true });
    return { outcome, word, cause, text, interrupts };
  }
  const ran = await simulate({ ...attempt, call }, { response: written.response, error });
  transcript.toolResult({ toolUseId, text: ran.text, failed: ran.failed, response: ran.output });
  const yields = { toolInput: call.input, ...(ran.output !== undefined && { toolOutput: ran.output }) };
  return { outcome, word, cause: ran.cause ?? cause, yields, text: ran.text, afterwards: ran.afterwards };
}

/** A deny rule speaks before the tool looks at the file. */
function checkAndApprove(attempt: Attempt): Approval | Promise<Approval> {
  const refusal = fileRefusal(attempt);
  const isRefused = refusal && !denyBeforeHooks(attempt.call, attempt.log.session.permissions);
  return isRefused ? rejectInput(attempt, refusal) : approve(attempt);
}

function skipRest(log: StepLog, tool: string, summary: string): void {
  const phases = log.ownPhases();
  const skipUnlessListed = (event: HookEvent) => {
    if (!phases.some((phase) => 'event' in phase && phase.event === event)) log.skipEvent(event, summary);
  };
  skipUnlessListed('PreToolUse');
  if (!phases.some(({ kind }) => kind === 'permission')) log.skip(RULES, summary);
  skipUnlessListed('PermissionRequest');
  log.skip(tool, summary);
  log.skipEvent('PostToolUse', summary);
}
