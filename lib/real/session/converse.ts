// Plays the model and the user for one query.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CanUseTool, Options, SDKUserMessage } from '@anthropic-ai/claude-agent-sdk';
import type { HookEvent } from '../../protocol/names';
import type { RuntimeMessage } from '../types';
import { type Context, call, DONE, type Driver, tailLogger } from './driver';
import { sessionOptions } from './options';
import { asText, type ModelReply, type ModelRequest, startModel } from './servers';

/** The runtime asks the host while PermissionRequest hooks still run. A person is slower than a hook. */
const USER_DELAY_MS = 2000;

/** The verdict for a `prompt` hook, whose request has no tools, or an `agent` hook, which must call a tool for it. */
async function hookVerdict({ job, journal, watch }: Context, request: ModelRequest): Promise<ModelReply | undefined> {
  const isAgent = request.tools?.some((tool) => tool.name === 'StructuredOutput');
  if (request.tools?.length && !isAgent) return undefined;
  const sent = JSON.stringify(request.messages);
  const mock = job.mocks?.model?.find(({ when }) => sent.includes(when));
  if (!mock) return undefined;
  const answer = (reply: unknown) => (isAgent ? call('StructuredOutput', reply) : { text: asText(reply) });
  const event = /hook_event_name\\":\s*\\"(\w+)/.exec(sent)?.[1] as HookEvent | undefined;
  if (event && watch?.isMuted(event)) return answer({ ok: true });
  const type = isAgent ? 'agent' : 'prompt';
  journal.note({ kind: 'hook', name: mock.when, type, event, detail: request.messages.at(-1) });
  await sleep(mock.delayMs ?? 0);
  return answer(mock.reply);
}

export function scriptedModel(context: Context, driver: Driver) {
  const replies = [...(driver.replies ?? [])];
  const logRequest = tailLogger(context.journal);
  return async (request: ModelRequest): Promise<ModelReply> => {
    const verdict = await hookVerdict(context, request);
    if (verdict) return verdict;
    if (request.tools?.length) await context.watch?.settle();
    const special = await driver.answer?.(request);
    if (special) return special;
    if (!request.tools?.length) return { text: 'ok' };
    logRequest(request);
    return replies.shift() ?? DONE;
  };
}

/** The case's own `canUseTool` stands for the user. Without one, the step's `answer` does. */
function user({ job, journal, has, watch }: Context, driver: Driver, own: CanUseTool | undefined): CanUseTool {
  return async (tool, input, details) => {
    const { signal, decisionReason, toolUseID } = details;
    if (!own && has.permissionHooks && !watch?.isMuted('PermissionRequest')) {
      await sleep(USER_DELAY_MS);
      if (signal.aborted) return { behavior: 'deny', message: 'withdrawn' };
    }
    journal.note({ kind: 'ask', name: tool, input, reason: decisionReason, toolUseID, detail: details });
    // The calls that lead up to a step are not the case's to refuse.
    if (watch?.isBetweenSteps) return { behavior: 'allow', updatedInput: input };
    if (own) return own(tool, input, details);
    const answer = driver.userSays ? driver.userSays(toolUseID) : job.steps[0]?.answer;
    if (answer === 'deny') return { behavior: 'deny', message: 'The user said no.' };
    return { behavior: 'allow', updatedInput: input };
  };
}

/** The first message also lists every tool, skill and setting. */
const greeting = ({ claude_code_version }: RuntimeMessage): RuntimeMessage => ({ type: 'init', claude_code_version });

export async function converse(context: Context, own: Options, driver: Driver): Promise<void> {
  const { journal, home } = context;
  const env = await startModel(home, scriptedModel(context, driver));
  const options = sessionOptions(context, own, driver, { env, canUseTool: user(context, driver, own.canUseTool) });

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
      await context.watch?.settle();
    }
  }

  const running = context.query({ prompt: prompts(), options });
  try {
    for await (const message of running as AsyncIterable<RuntimeMessage>) {
      journal.note({ kind: 'message', message: message.subtype === 'init' ? greeting(message) : message });
      if (message.type === 'result') endTurn();
    }
  } catch (error) {
    journal.note({ kind: 'crash', reason: String(error) });
  }
}
