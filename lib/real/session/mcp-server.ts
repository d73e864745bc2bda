// A stdio MCP server that follows the script in its argument. The SDK's in-process servers cannot ask for a form.
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { McpMock } from '../../engine/job';
import type { JsonObject } from '../../protocol/json';
import { Journal } from './journal';
import { asText, type McpScript } from './servers';

const script: McpScript = JSON.parse(String(process.argv[2]));
const toolNames =
  'form' in script ? ['ask'] : [...new Set([...script.mocks, ...script.called].map(({ tool }) => tool))];
let formCallId: unknown;

const send = (message: JsonObject) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));

function sendText(id: unknown, reply: unknown, isError = false): void {
  send({ id, result: { content: [{ type: 'text', text: asText(reply) }], isError } });
}

/** Each answer is given once, but for a tool's last. */
function nextAnswer(called: McpMock[], name: string): McpMock | undefined {
  const [first, second] = called.filter(({ tool }) => tool === name);
  if (first && second) called.splice(called.indexOf(first), 1);
  return first;
}

async function callTool(id: unknown, name: string, input: JsonObject): Promise<void> {
  if ('form' in script) {
    formCallId = id;
    send({ id: 'form', method: 'elicitation/create', params: script.form });
    return;
  }
  const ofHook = script.mocks.find(({ tool }) => tool === name);
  if (ofHook) new Journal(script.journal).note({ kind: 'hook', name, type: 'mcp_tool', input });
  const mock = ofHook ?? nextAnswer(script.called, name);
  await sleep(mock?.delayMs ?? 0);
  sendText(id, mock?.reply, mock ? mock.isError : true);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params, result, error } = JSON.parse(line);
  if (method === 'initialize') {
    const serverInfo = { name: 'scripted', version: '1' };
    send({ id, result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } });
  } else if (method === 'tools/list') {
    send({ id, result: { tools: toolNames.map((name) => ({ name, inputSchema: { type: 'object' } })) } });
  } else if (method === 'tools/call') {
    void callTool(id, params.name, params.arguments);
  } else if (id === 'form') {
    sendText(formCallId, result ?? error, !result);
  } else if (id !== undefined) {
    send({ id, error: { code: -32601, message: 'Method not found' } });
  }
}
