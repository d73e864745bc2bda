// Hooks that need a model or an MCP server. Both answer from the job's mocks.
import type { Handler } from '../../config/types';
import type { Activity, Reply } from '../trace';
import { code } from '../words';
import type { Call } from './call';

export async function callModel({ prompt }: Extract<Handler, { prompt: string }>, call: Call): Promise<Reply> {
  const whole = prompt.includes('$ARGUMENTS')
    ? prompt.split('$ARGUMENTS').join(call.json)
    : `${prompt}\n\n${call.json}`;
  const mock = call.session.job.mocks?.model?.find(({ when }) => prompt.includes(when) || whole.includes(when));
  if (!mock) {
    const message = "It needs a model's verdict. Add an entry to `mocks.model` whose `when` is part of its prompt.";
    return { kind: 'unknown', message };
  }
  await wait(call, { kind: 'model', label: 'the model' }, mock.delayMs);
  return { kind: 'responded', body: asText(mock.reply) };
}

export async function callMcpTool(
  { server, tool }: Extract<Handler, { type: 'mcp_tool' }>,
  call: Call,
): Promise<Reply> {
  const mock = call.session.job.mocks?.mcp?.find((entry) => entry.server === server && entry.tool === tool);
  if (!mock) {
    const message = `It needs an MCP server's reply. Add an entry to \`mocks.mcp\` for the tool ${code(tool)} of ${code(server)}.`;
    return { kind: 'unknown', message };
  }
  await wait(call, { kind: 'mcp', label: `${server} ${tool}` }, mock.delayMs);
  const body = asText(mock.reply);
  return mock.isError ? { kind: 'threw', error: { message: body } } : { kind: 'responded', body };
}

function asText(reply: unknown): string {
  return typeof reply === 'string' ? reply : (JSON.stringify(reply) ?? '');
}

function wait({ session, probe, signal }: Call, what: Pick<Activity, 'kind' | 'label'>, ms = 0): Promise<void> {
  const end = probe.begin(what);
  return new Promise((resolve) => {
    const finish = (ending?: string) => {
      cancel();
      end(ending);
      resolve();
    };
    const cancel = session.host.clock.after(ms, () => finish());
    signal.addEventListener('abort', () => finish('aborted'));
  });
}
