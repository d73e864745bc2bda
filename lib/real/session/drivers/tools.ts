// Events that come with a tool call.
import { type Context, call, type Driver, inputOf } from '../driver';
import { afterRequest } from '../journal';
import { conversation } from './conversation';

/** The request that a real call raises. */
function PermissionRequest(context: Context): Driver {
  const { tool_name, tool_input } = inputOf(context, { tool_name: 'Bash', tool_input: { command: 'touch build.log' } });
  const driver = conversation(context, [{ tool: tool_name, input: tool_input, answer: context.job.steps[0]?.answer }]);
  return {
    ...driver,
    observe: (log) =>
      driver.observe(log).map(({ entries, outcome, halted, calls }) => ({ entries, outcome, halted, calls })),
  };
}

/** The model makes all the calls in one message. A callback that times out ends the query in an error. */
function PostToolBatch(context: Context): Driver {
  const { tool_calls } = inputOf(context, {
    tool_calls: [{ tool_name: 'Bash', tool_input: { command: 'touch build.log' } }],
  });
  const tools = tool_calls.map(({ tool_name, tool_input }) => ({ name: tool_name, input: tool_input }));
  return {
    calls: tools.map(({ name, input }) => ({ tool: name, input })),
    replies: [{ tools }],
    mayCrash: true,
    observe(log) {
      const { entries, halted } = afterRequest(log, 0);
      return [{ entries, halted }];
    },
  };
}

/** In auto mode the stand-in model plays the classifier too, and refuses the call. */
function PermissionDenied(context: Context): Driver {
  context.job.permissionMode ??= 'auto';
  if (context.job.permissionMode !== 'auto') throw new Error('PermissionDenied fires only in auto mode');
  const { tool_name, tool_input } = inputOf(context, { tool_name: 'Bash', tool_input: { command: 'git push' } });
  return {
    // The check on the API's side cannot be scripted. This makes the runtime send classifier requests of its own.
    env: { CLAUDE_CODE_AUTO_MODE_SERVER: '0' },
    calls: [{ tool: tool_name }],
    replies: [call(tool_name, tool_input)],
    async answer({ tools, messages }) {
      const isClassifier = !tools && JSON.stringify(messages).includes('<severity>');
      return isClassifier ? { text: '<severity>100</severity>' } : undefined;
    },
    observe(log) {
      const { entries, halted } = afterRequest(log, 0);
      const refused = entries.some((entry) => entry.message?.decision_reason_type === 'classifier');
      if (!refused) throw new Error('the classifier did not refuse the call');
      const retry = JSON.stringify(entries.at(-1)?.fresh ?? []).includes('PermissionDenied hook');
      return [{ entries, outcome: 'proceeded', halted, result: { retry } }];
    },
  };
}

export const TOOL_DRIVERS = { PermissionRequest, PostToolBatch, PermissionDenied };
