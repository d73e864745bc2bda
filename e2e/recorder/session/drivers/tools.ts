// The model asks for each call in turn, and the real tool runs in the throw-away project.
import { createSdkMcpServer, type Options, tool } from '@anthropic-ai/claude-agent-sdk';
import type { ToolStep } from '@/lib/engine/job';
import type { JsonObject } from '@/lib/protocol/json';
import type { Entry } from '../../types';
import { type Context, call, DONE, type Driver, inputOf, type Observation, tailLogger } from '../driver';
import { afterRequest, wasAsked } from '../journal';
import type { ModelReply } from '../servers';
import { isSubagentRequest, startSubagent } from './agents';

/** Servers on which each of these MCP tools exists and answers `ok`. */
function mcpServers(toolNames: string[]): Options['mcpServers'] {
  const servers = new Map<string, Set<string>>();
  for (const toolName of toolNames) {
    const [, server, name] = /^mcp__(.+?)__(.+)$/.exec(toolName) ?? [];
    if (server && name) servers.set(server, (servers.get(server) ?? new Set<string>()).add(name));
  }
  const okTool = (name: string) => tool(name, name, {}, async () => ({ content: [{ type: 'text', text: 'ok' }] }));
  return Object.fromEntries(
    [...servers].map(([name, tools]) => [name, createSdkMcpServer({ name, tools: [...tools].map(okTool) })]),
  );
}

function observeCall(log: Entry[], step: ToolStep, index: number): Observation {
  const { entries, halted } = afterRequest(log, index);
  const watched = entries.filter((entry) => entry.kind === 'watch').map((entry) => entry.input);
  const ran = watched.find((input) => !step.agent || input?.agent_id);
  if (ran && (ran.hook_event_name === 'PostToolUseFailure') !== 'error' in step) {
    throw new Error(`a step has \`error\` exactly when its tool fails: ${ran.error}`);
  }
  const deferred = entries.some((entry) => entry.message?.terminal_reason === 'tool_deferred');
  const notRun = deferred ? 'deferred' : 'blocked';
  return {
    entries,
    outcome: ran ? 'proceeded' : notRun,
    asked: wasAsked(entries),
    halted: halted && !deferred,
    toolInput: ran?.tool_input as JsonObject | undefined,
  };
}

/** A subagent makes the calls. The parent's requests stay out of the log, so the steps read as the main agent's do. */
function insideSubagent({ journal }: Context, agent: string, replies: ModelReply[]): Partial<Driver> {
  const parentReplies = [startSubagent(agent)];
  const logRequest = tailLogger(journal, true);
  return {
    async answer(request) {
      if (!request.tools?.length) return undefined;
      if (!isSubagentRequest(request)) return parentReplies.shift() ?? DONE;
      logRequest(request);
      return replies.shift() ?? DONE;
    },
  };
}

export function toolSteps(context: Context, steps: ToolStep[]): Driver {
  const agent = steps[0]?.agent;
  if (steps.some((step) => step.agent !== agent)) throw new Error('all steps of a case need the same `agent`');
  const replies = steps.map((step) => call(step.tool, step.input ?? {}));
  return {
    watch: ['PostToolUse', 'PostToolUseFailure'],
    options: { mcpServers: mcpServers(steps.map((step) => step.tool)) },
    ...(agent ? insideSubagent(context, agent, replies) : { replies }),
    observe: (log) => steps.map((step, index) => observeCall(log, step, index)),
  };
}

/** The request that a real call raises. A denial that interrupts ends the query in an error, which tool steps reject. */
function PermissionRequest(context: Context): Driver {
  const { tool_name, tool_input } = inputOf(context, { tool_name: 'Bash', tool_input: { command: 'touch build.log' } });
  const driver = toolSteps(context, [{ tool: tool_name, input: tool_input }]);
  return {
    ...driver,
    mayCrash: true,
    observe: (log) => driver.observe(log).map(({ entries, outcome, halted }) => ({ entries, outcome, halted })),
  };
}

/** The model makes all the calls in one message. A callback that times out ends the query in an error. */
function PostToolBatch(context: Context): Driver {
  const { tool_calls } = inputOf(context, {
    tool_calls: [{ tool_name: 'Bash', tool_input: { command: 'touch build.log' } }],
  });
  const tools = tool_calls.map(({ tool_name, tool_input }) => ({ name: tool_name, input: tool_input }));
  return {
    options: { mcpServers: mcpServers(tools.map(({ name }) => name)) },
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
  if (context.job.permissionMode !== 'auto') throw new Error('PermissionDenied needs `permissionMode: auto`');
  const { tool_name, tool_input } = inputOf(context, { tool_name: 'Bash', tool_input: { command: 'git push' } });
  return {
    // The check on the API's side cannot be scripted. This makes the runtime send classifier requests of its own.
    env: { CLAUDE_CODE_AUTO_MODE_SERVER: '0' },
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
