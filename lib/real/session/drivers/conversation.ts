// Plays a case's steps as one conversation. Marks in the journal say where each step starts and ends.
import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { absolutePath } from '../../../config/paths';
import { type ToolUse, toolUses } from '../../../engine/job';
import { quote } from '../../../hosts/node/shell-quote';
import { type Context, call, DONE, type Driver, type Turn, tailLogger } from '../driver';
import { provideFiles } from '../given-files';
import { callId, isWholeSession, type SpokenStep } from '../moves';
import type { ModelReply, ModelRequest } from '../servers';
import { startSubagent } from './agents';
import { observeSteps } from './read-steps';

/** Lets notices that were sent before a request reach the journal before it. */
const NOTICE_MS = 100;
const BACKGROUND_AGENT_MS = 20_000;

type Preparation = 'agent' | 'cwd' | 'files';

class Conversation {
  /** The index of the step that is to start next. */
  private next = 0;
  private isClosed = false;
  private open: SpokenStep | undefined;
  /** What was done to prepare the next step. Each is tried once, since a hook may refuse it. */
  private prepared = new Set<Preparation>();
  /** The subagent in which steps with `agent` happen. Its id comes with its first request. */
  private actor: { type: string; id?: string } | undefined;
  private readonly loggers = new Map<string | undefined, ReturnType<typeof tailLogger>>();

  constructor(
    private readonly context: Context,
    private readonly steps: SpokenStep[],
  ) {}

  *turns(): Generator<Turn> {
    let turnsAt = -1;
    for (let step = this.steps[0]; step && turnsAt < this.next; step = this.steps[this.next]) {
      // Once a turn has ended only a prompt is reached, but a step that stands for a lone event starts a turn itself.
      if (!('prompt' in step) && this.next > 0 && !step.only) break;
      turnsAt = this.next;
      if ('prompt' in step) this.start(step);
      else this.pause();
      yield 'prompt' in step ? step.prompt : 'go';
    }
    this.isClosed = true;
    this.context.journal.note({ kind: 'close' });
    this.context.watch?.hear(isWholeSession(this.steps) ? ['SessionEnd'] : []);
  }

  async answer(request: ModelRequest): Promise<ModelReply | undefined> {
    if (!request.tools?.length) return undefined;
    // Work that ends in the background starts a turn of its own.
    if (this.isClosed) return DONE;
    const { agentId } = request;
    if (agentId && this.actor) this.actor.id ??= agentId;
    if (agentId && agentId !== this.actor?.id) return this.answerCalledAgent(request);
    if (!agentId && this.open?.agent) this.giveUp();
    if (!agentId) this.actor = undefined;

    await this.letStepFinish();
    this.log(request);
    this.pause();
    if (this.next === this.steps.length && !isWholeSession(this.steps)) this.context.watch?.finish();
    return this.nextReply();
  }

  private openCalls(): ToolUse[] {
    return this.open ? toolUses(this.open) : [];
  }

  private isPromptNext(): boolean {
    return 'prompt' in (this.steps[this.next] ?? {});
  }

  /** The subagent ended before its step did, so the steps after it are out of reach. */
  private giveUp(): void {
    this.pause();
    if (!this.isPromptNext()) this.next = this.steps.length;
  }

  private log(request: ModelRequest, subagent?: boolean): void {
    const logger = this.loggers.get(request.agentId) ?? tailLogger(this.context.journal, subagent);
    this.loggers.set(request.agentId, logger);
    logger(request);
  }

  /** What happens from here to the next step counts in none. */
  private pause(): void {
    this.open = undefined;
    this.context.journal.note({ kind: 'gap' });
    this.context.watch?.hear([]);
  }

  private start(step: SpokenStep): void {
    this.context.watch?.hear(step.only && [step.only], this.next);
    this.context.journal.note({ kind: 'step', step: this.next++ });
    this.open = step;
    this.prepared.clear();
    this.context.shell?.expect(toolUses(step));
  }

  private answerCalledAgent(request: ModelRequest): ModelReply {
    this.log(request, true);
    const agentCalls = this.openCalls().filter(({ tool }) => tool === 'Agent' || tool === 'Task');
    const opening = JSON.stringify(request.messages[0]);
    const own = agentCalls.find(({ input }) => opening.includes(JSON.stringify(input?.prompt ?? '').slice(1, -1)));
    const { response } = own ?? agentCalls[0] ?? {};
    return typeof response === 'string' ? { text: response } : DONE;
  }

  private async letStepFinish(): Promise<void> {
    if (this.open && this.openCalls().length === 0) await sleep(NOTICE_MS);
    const deadline = performance.now() + BACKGROUND_AGENT_MS;
    while (this.open && this.isAgentRunning() && performance.now() < deadline) await sleep(NOTICE_MS);
  }

  private isAgentRunning(): boolean {
    if (this.actor) return false;
    const messages = this.context.journal.read().flatMap(({ message }) => message ?? []);
    const ended = messages.filter(({ subtype }) => subtype === 'task_notification').map(({ task_id }) => task_id);
    return messages.some(({ task_type, task_id }) => task_type === 'local_agent' && !ended.includes(task_id));
  }

  private prepare(what: Preparation): boolean {
    return !this.prepared.has(what) && Boolean(this.prepared.add(what));
  }

  private nextReply(): ModelReply {
    const step = this.steps[this.next];
    if (this.actor && step?.agent !== this.actor.type) return DONE;
    if (!step || 'prompt' in step) return DONE;
    if (step.agent && !this.actor) {
      if (!this.prepare('agent')) return DONE;
      this.actor = { type: step.agent };
      return startSubagent(step.agent);
    }
    if (step.cwd !== undefined && this.prepare('cwd')) {
      const folder = absolutePath(step.cwd, this.context);
      mkdirSync(folder, { recursive: true });
      return call('Bash', { command: `cd ${quote(folder)}` });
    }
    if (this.context.watch && this.prepare('files')) {
      const cwd = this.context.journal.read().findLast(({ kind }) => kind === 'watch')?.input?.cwd;
      const unread = provideFiles(toolUses(step), this.context, String(cwd ?? this.context.project));
      if (unread.length > 0) return { tools: unread.map((file_path) => ({ name: 'Read', input: { file_path } })) };
    }
    const index = this.next;
    this.start(step);
    if ('reply' in step) return { text: step.reply };
    return { tools: toolUses(step).map(({ tool, input = {} }, at) => ({ id: callId(index, at), name: tool, input })) };
  }
}

export function conversation(context: Context, steps: SpokenStep[]): Driver {
  if (steps.some((step) => 'prompt' in step && (step.cwd !== undefined || step.agent))) {
    throw new Error('a `prompt` cannot be given a `cwd` or an `agent` on the real runtime');
  }
  // The terminal starts its session before the first prompt is typed.
  if (isWholeSession(steps)) context.watch?.hear(undefined, 0);
  const played = new Conversation(context, steps);
  const calls = steps.flatMap((step, index) =>
    toolUses(step).map((each, at) => ({ id: callId(index, at), step, each })),
  );
  return {
    watch: ['PostToolUse', 'PostToolUseFailure'],
    calls: calls.map(({ each }) => each),
    turns: played.turns(),
    answer: (request) => played.answer(request),
    userSays(toolUseID) {
      const { step, each } = calls.find(({ id }) => id === toolUseID) ?? {};
      return each?.answer ?? step?.answer;
    },
    observe: (log) => observeSteps(log, steps),
  };
}
