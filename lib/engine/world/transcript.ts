// The file at `transcript_path`, in the runtime's line format. It has the conversation and the lines about hooks,
// and of the runtime's bookkeeping only enough that a hook meets lines without a `message`.
import type { JsonObject } from '../../protocol/json';
import { type HookEvent, RUNTIME_VERSION } from '../../protocol/names';
import { MODEL, promptId, SESSION_ID } from '../../protocol/payloads';
import type { Host } from '../host';
import type { Job, TranscriptEntry } from '../job';

const DEFAULT_SECOND = '2026-01-01T09:00:00.';
const USAGE = { input_tokens: 1, cache_creation_input_tokens: 0, cache_read_input_tokens: 0, output_tokens: 1 };
/** The runtime lists the tools on offer, so searching the file for `"name":"Read"` succeeds before any Read. */
const REQUEST_SHAPE = JSON.stringify({
  type: 'api-request-shape',
  sessionId: SESSION_ID,
  shape: { tools: ['Agent', 'AskUserQuestion', 'Bash', 'Edit', 'Read', 'Skill', 'Write'].map((name) => ({ name })) },
});

/** Where a line is written from. */
export interface Whereabouts {
  cwd: string;
  /** How many prompts the user has sent. */
  prompts: number;
}

export interface ToolResult {
  toolUseId: string;
  text: string;
  failed: boolean;
  response?: unknown;
}

const uuid = (serial: number) => `00000000-0000-4000-8000-${String(serial).padStart(12, '0')}`;

export class Transcript {
  readonly lines: string[] = [];
  /** The text of the latest message, if that is Claude's. */
  lastWords?: string;
  /** A timestamp without its milliseconds. */
  readonly #second: string;
  #linked = 0;
  #saved = 0;
  /** The line of each tool call, by the call's id. */
  readonly #calls = new Map<string, string>();
  /** Hooks' context is written after the message that it goes with. */
  #waiting: JsonObject[] = [];

  constructor(
    readonly path: string,
    private readonly job: Pick<Job, 'now' | 'surface'>,
    private readonly where: () => Whereabouts,
    private readonly agentId?: string,
  ) {
    this.#second = job.now ? new Date(job.now).toISOString().slice(0, -4) : DEFAULT_SECOND;
  }

  add({ role, content }: TranscriptEntry): void {
    if (role === 'user') this.#user(content);
    else this.#assistant(typeof content === 'string' ? [{ type: 'text', text: content }] : content, this.#linked);
  }

  prompt(text: string): void {
    const queued = (operation: string, content?: string) =>
      JSON.stringify({ type: 'queue-operation', timestamp: this.#time(), sessionId: SESSION_ID, operation, content });
    this.lines.push(queued('enqueue', text), queued('dequeue'));
    const isFirst = this.#linked === 0;
    this.#user(text);
    if (isFirst) this.lines.push(REQUEST_SHAPE);
  }

  /** The calls of one message get a line each, and share its id. */
  toolCalls(calls: { id: string; name: string; input: JsonObject }[]): void {
    const serial = this.#linked;
    for (const { id, name, input } of calls) {
      this.#assistant([{ type: 'tool_use', id, name, input }], serial);
      this.#calls.set(id, uuid(this.#linked));
    }
  }

  toolResult({ toolUseId, text, failed, response }: ToolResult): void {
    const block = { tool_use_id: toolUseId, type: 'tool_result', content: text, ...(failed && { is_error: true }) };
    this.#user([block], {
      toolUseResult: failed ? `Error: ${text}` : response,
      sourceToolAssistantUUID: this.#calls.get(toolUseId),
    });
  }

  context(hookEvent: HookEvent, hookName: string, content: string[]): void {
    this.#waiting.push({ type: 'hook_additional_context', content, hookName, hookEvent });
  }

  /** What kept Claude going reads as a message from the user, with `isMeta`. */
  stopHooks(commands: string[], feedback: string[]): void {
    for (const text of feedback) this.#user(text, { isMeta: true });
    const hookInfos = commands.map((command) => ({ command }));
    this.#link({ type: 'system', subtype: 'stop_hook_summary', hookCount: commands.length, hookInfos });
  }

  /** Brings the file up to date. Until there is a line, there is no file. */
  save(host: Host): void {
    if (this.#saved === this.lines.length) return;
    const from = (line: number) => `${this.lines.slice(line).join('\n')}\n`;
    if (this.#saved === 0 || !host.appendFile?.(this.path, from(this.#saved))) host.writeFile(this.path, from(0));
    this.#saved = this.lines.length;
  }

  #user(content: TranscriptEntry['content'], more?: JsonObject): void {
    this.lastWords = undefined;
    this.#link({ promptId: promptId(this.where().prompts), type: 'user', message: { role: 'user', content }, ...more });
    for (const attachment of this.#waiting) this.#link({ type: 'attachment', attachment });
    this.#waiting = [];
  }

  #assistant(content: JsonObject[], serial: number): void {
    const texts = content.flatMap((block) => (block.type === 'text' ? String(block.text) : []));
    this.lastWords = texts.at(-1);
    const stop_reason = content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn';
    const id = `msg_${serial}`;
    const message = { id, type: 'message', role: 'assistant', model: MODEL, content, stop_reason, usage: USAGE };
    this.#link({ type: 'assistant', message });
  }

  /** Each such line points at the one before. */
  #link(fields: JsonObject): void {
    const { agentId, job } = this;
    const parentUuid = this.#linked === 0 ? null : uuid(this.#linked);
    const line = Object.assign({ parentUuid, isSidechain: agentId !== undefined, agentId }, fields, {
      timestamp: this.#time(),
      uuid: uuid(++this.#linked),
      userType: 'external',
      entrypoint: job.surface === 'terminal' ? 'cli' : 'sdk-ts',
      cwd: this.where().cwd,
      sessionId: SESSION_ID,
      version: RUNTIME_VERSION,
    });
    this.lines.push(JSON.stringify(line));
  }

  /** A millisecond a line keeps the order, without running ahead of the hooks' clock. */
  #time(): string {
    return `${this.#second}${String(Math.min(this.#linked, 999)).padStart(3, '0')}Z`;
  }
}
