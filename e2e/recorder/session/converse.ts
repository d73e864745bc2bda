// Plays the model and the user for one query.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type CanUseTool, type Options, query, type SDKUserMessage } from '@anthropic-ai/claude-agent-sdk';
import type { RuntimeMessage } from '../types';
import { type Context, call, DONE, type Driver, tailLogger } from './driver';
import { isRequest } from './journal';
import { asText, type ModelReply, type ModelRequest, scriptedMcpServer, startHttpMocks, startModel } from './servers';

/** The runtime asks the host while PermissionRequest hooks still run. A person is slower than a hook. */
const USER_DELAY_MS = 2000;

/** The verdict for a `prompt` hook, whose request has no tools, or an `agent` hook, which must call a tool for it. */
async function hookVerdict({ job, journal }: Context, request: ModelRequest): Promise<ModelReply | undefined> {
  const isAgent = request.tools?.some((tool) => tool.name === 'StructuredOutput');
  if (request.tools?.length && !isAgent) return undefined;
  const sent = JSON.stringify(request.messages);
  const mock = job.mocks?.model?.find(({ when }) => sent.includes(when));
  if (!mock) return undefined;
  journal.note({ kind: 'hook', name: mock.when, detail: request.messages.at(-1) });
  await sleep(mock.delayMs ?? 0);
  return isAgent ? call('StructuredOutput', mock.reply) : { text: asText(mock.reply) };
}

function scriptedModel(context: Context, driver: Driver) {
  const replies = [...(driver.replies ?? [])];
  const logRequest = tailLogger(context.journal);
  return async (request: ModelRequest): Promise<ModelReply> => {
    const special = (await hookVerdict(context, request)) ?? (await driver.answer?.(request));
    if (special) return special;
    if (!request.tools?.length) return { text: 'ok' };
    logRequest(request);
    return replies.shift() ?? DONE;
  };
}

function scriptedUser({ job, journal }: Context): CanUseTool {
  return async (tool, input, { signal, decisionReason }) => {
    if (JSON.stringify(job.files ?? {}).includes('PermissionRequest')) {
      await sleep(USER_DELAY_MS);
      if (signal.aborted) return { behavior: 'deny', message: 'withdrawn' };
    }
    journal.note({ kind: 'ask', name: tool, input, reason: decisionReason });
    const step = job.steps[journal.read().filter(isRequest).length - 1] ?? job.steps.at(-1);
    if (step?.answer === 'deny') return { behavior: 'deny', message: 'The user said no.' };
    return { behavior: 'allow', updatedInput: input };
  };
}

function withWatchers({ journal }: Context, own: Options, driver: Driver): Options['hooks'] {
  const hooks = { ...own.hooks };
  for (const event of driver.watch ?? []) {
    hooks[event] = [
      ...(hooks[event] ?? []),
      {
        hooks: [
          async (input) => {
            journal.note({ kind: 'watch', input });
            return {};
          },
        ],
      },
    ];
  }
  return hooks;
}

function mockedMcpServers({ job, journal }: Context): Options['mcpServers'] {
  const all = job.mocks?.mcp ?? [];
  const serverOf = (name: string) =>
    scriptedMcpServer({ mocks: all.filter(({ server }) => server === name), journal: journal.path });
  return Object.fromEntries(all.map(({ server }) => [server, serverOf(server)]));
}

async function sessionOptions(context: Context, own: Options, driver: Driver): Promise<Options> {
  const { job, project, home } = context;
  const permissionMode = job.permissionMode ?? own.permissionMode ?? 'default';
  const env = await startModel(home, scriptedModel(context, driver));
  return {
    cwd: project,
    includeHookEvents: true,
    allowDangerouslySkipPermissions: permissionMode === 'bypassPermissions',
    plugins: job.plugins?.map((path) => ({ type: 'local', path: join(project, path) })),
    managedSettings: job.managedSettings,
    canUseTool: scriptedUser(context),
    ...own,
    ...driver.options,
    mcpServers: { ...driver.options?.mcpServers, ...mockedMcpServers(context) },
    permissionMode,
    hooks: withWatchers(context, own, driver),
    env: { ...env, ...job.env, ...driver.env },
  };
}

export async function converse(context: Context, own: Options, driver: Driver): Promise<void> {
  const { job, journal } = context;
  await startHttpMocks(job.mocks?.http ?? [], journal);

  let endTurn = () => {};
  async function* prompts(): AsyncGenerator<SDKUserMessage> {
    for (const turn of driver.turns ?? ['go']) {
      // Lets `query()` return before a turn needs it.
      await sleep(0);
      if (typeof turn === 'function') {
        await turn(running);
        continue;
      }
      const ended = new Promise<void>((resolve) => {
        endTurn = resolve;
      });
      yield { type: 'user', message: { role: 'user', content: turn }, parent_tool_use_id: null };
      await ended;
    }
  }

  const running = query({ prompt: prompts(), options: await sessionOptions(context, own, driver) });
  try {
    for await (const message of running as AsyncIterable<RuntimeMessage>) {
      if (message.subtype !== 'init') journal.note({ kind: 'message', message });
      if (message.type === 'result') endTurn();
    }
  } catch (error) {
    journal.note({ kind: 'crash', reason: String(error) });
  }
}
