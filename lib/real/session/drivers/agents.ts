import { blockOnce, type Context, call, type Driver, ENOUGH, inputOf, proceededIf, tailLogger } from '../driver';
import { afterRequest, isRequest } from '../journal';

const PROMPT = 'Look around and report back.';
const TASK_TOOLS = { CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' };

export const startSubagent = (type: string) =>
  call('Agent', { description: 'Look around', prompt: PROMPT, subagent_type: type, run_in_background: false });

/** The model starts one subagent in the foreground, which answers at once. */
function subagent(context: Context, stops = 1): Omit<Driver, 'observe'> {
  const input = inputOf(context, { agent_type: 'general-purpose', last_assistant_message: 'done' });
  const replies = Array(stops).fill({ text: input.last_assistant_message });
  const logRequest = tailLogger(context.journal, true);
  return {
    replies: [startSubagent(input.agent_type)],
    async answer(request) {
      if (!request.agentId) return undefined;
      logRequest(request);
      return replies.shift() ?? ENOUGH;
    },
  };
}

/** `model` covers the subagent's first request and the parent's next one. */
function SubagentStart(context: Context): Driver {
  return {
    ...subagent(context),
    observe(log) {
      const parentRequests = log.filter((entry) => isRequest(entry) && !entry.subagent);
      const outcome = proceededIf(log.some((entry) => entry.subagent));
      return [{ entries: log, outcome, halted: parentRequests.length < 2 }];
    },
  };
}

/** One stop counts, as for Stop. It was blocked if the next request is the subagent's and not the parent's. */
function SubagentStop(context: Context): Driver {
  const stops = inputOf(context, { stop_hook_active: false }).stop_hook_active ? 2 : 1;
  return {
    ...subagent(context, stops),
    options: stops > 1 ? blockOnce('SubagentStop') : {},
    observe(log) {
      if (!log.some((entry) => entry.subagent)) throw new Error('the subagent never ran');
      const { entries, halted } = afterRequest(log, stops);
      return [{ entries, outcome: proceededIf(!entries.at(-1)?.subagent), halted }];
    },
  };
}

function createTask(context: Context) {
  const { task_subject, task_description } = inputOf(context, {
    task_subject: 'Write the changelog',
    task_description: 'List what changed since the last release',
  });
  return call('TaskCreate', { subject: task_subject, description: task_description });
}

function TaskCreated(context: Context): Driver {
  return {
    env: TASK_TOOLS,
    replies: [createTask(context)],
    observe(log) {
      const { entries, halted, failed } = afterRequest(log, 0);
      return [{ entries, outcome: proceededIf(!failed), halted }];
    },
  };
}

function TaskCompleted(context: Context): Driver {
  return {
    env: TASK_TOOLS,
    replies: [createTask(context), call('TaskUpdate', { taskId: '1', status: 'completed' })],
    observe(log) {
      const { entries, halted, fields } = afterRequest(log, 1);
      return [{ entries, outcome: proceededIf(fields.success), halted }];
    },
  };
}

export const AGENT_DRIVERS = { SubagentStart, SubagentStop, TaskCreated, TaskCompleted };
