// Runs a Python program on the real Python SDK, and relays the runtime's requests to it in the SDK's own protocol.
// So the SDK itself registers, calls and cancels the callbacks, and converts their answers and errors.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CanUseTool, HookCallback } from '@anthropic-ai/claude-agent-sdk';
import { absolutePath } from '../../../config/paths';
import { quote } from '../../../hosts/node/shell-quote';
import type { JsonObject } from '../../../protocol/json';
import { PYTHON_PROGRAMS } from '../../programs';
import type { Context } from '../driver';
import { writeFile } from '../project';
import { optionsOf, readFlags } from './flags';

/** How long a program that has connected may take to send its prompt. */
const PROMPT_MS = 1000;

interface Start {
  type: 'start';
  words: string[];
  /** Of the callbacks, in the order in which the SDK numbers them. */
  names: string[];
  cwd: string | null;
  env: Record<string, string>;
}

interface Request {
  subtype: string;
  mode?: string;
  hooks?: Record<string, { hookCallbackIds: string[] }[]> | null;
  agents?: JsonObject;
  skills?: string[];
}

type Line =
  | Start
  | { type: 'user' }
  | { type: 'control_request'; request_id: string; request: Request }
  | { type: 'control_response'; response: { request_id: string; error?: string; response?: unknown } };

class Relay {
  readonly options: JsonObject = {};
  /** Resolves once the program has said all that it says before Claude answers. */
  readonly ready: Promise<void>;
  private readonly open = new Map<string, (answer: { error?: string; response?: unknown }) => void>();
  private names: string[] = [];
  private asked = 0;

  constructor(private readonly socket: Socket) {
    this.ready = new Promise((resolve) => {
      createInterface({ input: socket }).on('line', (line) => this.receive(JSON.parse(line), resolve));
    });
  }

  private receive(line: Line, ready: () => void): void {
    if (line.type === 'start') this.start(line);
    else if (line.type === 'user') ready();
    else if (line.type === 'control_response') this.open.get(line.response.request_id)?.(line.response);
    else {
      const { subtype, mode, agents, skills, hooks } = line.request;
      if (subtype === 'set_permission_mode') this.options.permissionMode = mode;
      if (subtype === 'initialize') Object.assign(this.options, { agents, skills, hooks: this.hooks(hooks ?? {}) });
      this.send({ type: 'control_response', response: { subtype: 'success', request_id: line.request_id } });
      void sleep(PROMPT_MS).then(ready);
    }
  }

  private start({ words, names, cwd, env }: Start): void {
    const flags = readFlags(words);
    const asksProgram = flags.get('permission-prompt-tool')?.includes('stdio');
    this.names = names;
    Object.assign(
      this.options,
      optionsOf(flags),
      { env },
      cwd && { cwd },
      asksProgram && { canUseTool: this.canUseTool },
    );
  }

  private hooks(registered: NonNullable<Request['hooks']>): JsonObject {
    const callback = (id: string) => {
      const hook: HookCallback = (input, toolUseID, { signal }) =>
        this.ask({ subtype: 'hook_callback', callback_id: id, input, tool_use_id: toolUseID }, signal);
      return Object.defineProperty(hook, 'name', { value: this.names[Number(id.replace('hook_', ''))] || 'anonymous' });
    };
    const events = Object.entries(registered).map(([event, groups]) => [
      event,
      groups.map(({ hookCallbackIds, ...group }) => ({ ...group, hooks: hookCallbackIds.map(callback) })),
    ]);
    return Object.fromEntries(events);
  }

  private readonly canUseTool: CanUseTool = (tool, input, details) =>
    this.ask(
      {
        subtype: 'can_use_tool',
        tool_name: tool,
        input,
        permission_suggestions: details.suggestions,
        tool_use_id: details.toolUseID,
        agent_id: details.agentID,
        blocked_path: details.blockedPath,
        decision_reason: details.decisionReason,
        title: details.title,
        display_name: details.displayName,
        description: details.description,
      },
      details.signal,
    );

  private ask<Answer>(request: JsonObject, signal: AbortSignal): Promise<Answer> {
    const id = `request_${++this.asked}`;
    signal.addEventListener('abort', () => this.send({ type: 'control_cancel_request', request_id: id }));
    this.send({ type: 'control_request', request_id: id, request });
    return new Promise((resolve, reject) => {
      this.open.set(id, ({ error, response }) =>
        error === undefined ? resolve(response as Answer) : reject(new Error(error)),
      );
    });
  }

  private send(message: JsonObject): void {
    this.socket.write(`${JSON.stringify(message)}\n`);
  }
}

/** The options of the program's first session. It runs in this process's folder and environment. */
export async function pythonOptions(context: Context, file: string): Promise<JsonObject> {
  const { job, root, journal, python = 'python3' } = context;
  const [address, relay] = [join(root, 'python.sock'), join(root, 'relay')];
  const words = [python, '-I', join(PYTHON_PROGRAMS, 'relay.py'), address];
  writeFile(relay, `#!/bin/sh\nexec ${words.map(quote).join(' ')} "$@"\n`);
  const server = createServer().listen(address);
  const child = spawn(python, [join(PYTHON_PROGRAMS, 'real_program.py')], {
    env: { ...process.env, CLAUDE_AGENT_SDK_SKIP_VERSION_CHECK: '1' },
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const http = job.mocks?.http ?? [];
  child.stdin.end(JSON.stringify({ path: absolutePath(file, context), relay, http, journal: journal.path }));

  const ended = text(child.stderr).then((stderr) => {
    const reason = `the Python program ended. ${stderr.trim().split('\n').at(-1)}`.trim();
    journal.note({ kind: 'crash', reason });
    throw new Error(reason);
  });
  const [socket] = await Promise.race([once(server, 'connection'), ended]);
  const { options, ready } = new Relay(socket);
  await Promise.race([ready, ended]);
  return options;
}
