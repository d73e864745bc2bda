// The model calls a tool whose MCP server asks the user to fill in a form.
import type { ElicitationResult as FormReply } from '@anthropic-ai/claude-agent-sdk';
import type { Entry } from '../../types';
import { type Context, call, type Driver, inputOf, proceededIf } from '../driver';
import { afterRequest, wasAsked } from '../journal';
import { scriptedMcpServer } from '../servers';

const ACCEPTED: FormReply = { action: 'accept', content: { name: 'Ada' } };

export function form(context: Context, userReply = ACCEPTED): Omit<Driver, 'observe'> {
  const { mcp_server_name, message, requested_schema } = inputOf(context, {
    mcp_server_name: 'forms',
    message: 'What is your name?',
    requested_schema: { type: 'object', properties: { name: { type: 'string' } } },
  });
  const tool = `mcp__${mcp_server_name}__ask`;
  return {
    options: {
      mcpServers: { [mcp_server_name]: scriptedMcpServer({ form: { message, requestedSchema: requested_schema } }) },
      allowedTools: [tool],
      async onElicitation() {
        context.journal.note({ kind: 'ask' });
        return userReply;
      },
    },
    replies: [call(tool, {})],
  };
}

/** The call's stretch of the log, and the reply that the server got. */
function afterForm(log: Entry[]) {
  const { entries, halted, failed, response } = afterRequest(log, 0);
  if (failed || !Array.isArray(response)) throw new Error(`the server got no reply: ${JSON.stringify(response)}`);
  return { entries, halted, reply: JSON.parse(response[0].text) as FormReply };
}

/** `result` is recorded only where a hook answered for the user. */
function Elicitation(context: Context): Driver {
  return {
    ...form(context),
    observe(log) {
      const { entries, halted, reply } = afterForm(log);
      const asked = wasAsked(entries);
      const outcome = proceededIf(reply.action === 'accept');
      return [{ entries, outcome, asked, halted, result: asked ? undefined : reply }];
    },
  };
}

/** Blocked: a hook turned the user's reply into a refusal. */
function ElicitationResult(context: Context): Driver {
  const { action, content } = inputOf<FormReply>(context, { action: 'accept' });
  return {
    ...form(context, { action, content: content ?? (action === 'accept' ? ACCEPTED.content : undefined) }),
    observe(log) {
      const { entries, halted, reply } = afterForm(log);
      return [{ entries, outcome: proceededIf([action, 'accept'].includes(reply.action)), halted, result: reply }];
    },
  };
}

export const FORM_DRIVERS = { Elicitation, ElicitationResult };
