// A scripted stand-in for the Messages API, and the way to a scripted MCP server.
import { createServer, type ServerResponse } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { McpServerConfig } from '@anthropic-ai/claude-agent-sdk';
import type { McpMock } from '../../engine/job';
import type { JsonObject } from '../../protocol/json';
import { listen } from './loopback';

/** Read at the start, since loading a user's module changes the arguments and the environment. */
const PROGRAMS = dirname(String(process.argv[1]));
const { PATH } = process.env;

/**
 * Either tools that answer from mocks (`mocks` for hooks, `called` for the model), or one tool, `ask`, that sends a form
 * and returns the reply as JSON.
 */
export type McpScript = { mocks: McpMock[]; called: McpMock[]; journal: string } | { form: JsonObject };

export interface ModelRequest {
  model: string;
  stream?: boolean;
  messages: { role: string }[];
  tools?: { name: string }[];
  /** Set where a subagent asks. */
  agentId?: string;
}

export type ModelReply =
  | { text: string }
  | { tools: { id?: string; name: string; input: unknown }[] }
  | { status: number; error: { type: string; message: string } };

type Block = { type: 'text'; text: string } | { type: 'tool_use'; id: string; name: string; input: unknown };

export const asText = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function sendStream(response: ServerResponse, message: JsonObject, content: Block[], stop_reason: string): void {
  const send = (type: string, data: JsonObject) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  for (const [index, block] of content.entries()) {
    const [empty, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    send('content_block_start', { index, content_block: { ...block, ...empty } });
    send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  }
  send('message_delta', { delta: { stop_reason }, usage: { output_tokens: 1 } });
  send('message_stop', {});
  response.end();
}

let serial = 0;

function sendReply(response: ServerResponse, request: ModelRequest, reply: ModelReply): void {
  if ('status' in reply) {
    sendJson(response, reply.status, { type: 'error', error: reply.error });
    return;
  }
  const content: Block[] =
    'tools' in reply
      ? reply.tools.map((call) => ({ type: 'tool_use', id: `toolu_${++serial}`, ...call }))
      : [{ type: 'text', text: reply.text }];
  const stop_reason = 'tools' in reply ? 'tool_use' : 'end_turn';
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${++serial}`, type: 'message', role: 'assistant', model: request.model, usage };
  if (request.stream) sendStream(response, message, content, stop_reason);
  else sendJson(response, 200, { ...message, content, stop_reason });
}

/** Resolves to the whole environment of a runtime that talks to this model. */
export async function startModel(home: string, answer: (request: ModelRequest) => Promise<ModelReply>) {
  const server = createServer(async (request, response) => {
    if (!/^\/v1\/messages(\?|$)/.test(String(request.url))) return sendJson(response, 404, {});
    const body: ModelRequest = {
      ...JSON.parse(await text(request)),
      agentId: request.headers['x-claude-code-agent-id'],
    };
    sendReply(response, body, await answer(body));
  });
  const port = await listen(server);
  return {
    PATH,
    HOME: home,
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${port}`,
    ANTHROPIC_API_KEY: 'stand-in',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
}

export function scriptedMcpServer(script: McpScript): McpServerConfig {
  const args = [join(PROGRAMS, 'mcp-server.mjs'), JSON.stringify(script)];
  return { command: process.execPath, args, alwaysLoad: true };
}
