import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Options, Query } from '@anthropic-ai/claude-agent-sdk';
import {
  blockOnce,
  type Context,
  call,
  DONE,
  type Driver,
  ENOUGH,
  inputOf,
  logWhole,
  pause,
  proceededIf,
  settle,
  wholeLog,
} from '../driver';
import { afterRequest, assertFired, blocksOf, isRequest, throughRequest, withCommandOutput } from '../journal';
import { writeFile } from '../project';
import { form } from './forms';

const WRITE = call('Write', { file_path: 'a.txt', content: 'x' });

const promptSent: Driver['observe'] = (log) => [{ entries: log, outcome: proceededIf(log.some(isRequest)) }];

function UserPromptSubmit(context: Context): Driver {
  return { turns: [inputOf(context, { prompt: 'fix the build' }).prompt], observe: promptSent };
}

function UserPromptExpansion(context: Context): Driver {
  const { command_name, command_args } = inputOf(context, { command_name: 'deploy', command_args: 'staging' });
  writeFile(join(context.project, `.claude/commands/${command_name}.md`), 'Describe the steps for $ARGUMENTS\n');
  return { turns: [`/${command_name} ${command_args}`.trim()], observe: promptSent };
}

/** Loads a skill whose text embeds the command. With the real shell that must be `touch FILE`, which shows that it ran. */
function PreSkillShellCommand(context: Context): Driver {
  const { command_name, tool_input, invoked_by } = inputOf(context, {
    command_name: 'report',
    tool_input: { command: 'touch stamp.txt' },
    invoked_by: 'user',
  });
  const byUser = invoked_by === 'user';
  const allowed = context.shell ? 'Bash' : 'Bash(touch *)';
  const frontmatter = `---\ndescription: Reports the state of the project\nallowed-tools: ${allowed}\n---\n`;
  const skillFile = join(context.project, `.claude/skills/${command_name}/SKILL.md`);
  writeFile(skillFile, `${frontmatter}State: !\`${tool_input.command}\`\n`);
  return {
    turns: [byUser ? `/${command_name}` : 'go'],
    replies: byUser ? [] : [call('Skill', { skill: command_name })],
    observe(log) {
      const stamp = join(context.project, String(tool_input.command.split(' ').at(-1)));
      const ran = context.shell ? log.some(({ kind }) => kind === 'shell') : existsSync(stamp);
      const halted = log.filter(isRequest).length < (byUser ? 1 : 2);
      return [{ entries: withCommandOutput(log), outcome: proceededIf(ran), halted }];
    },
  };
}

/** The result is the text that the host receives. A second prompt shows what the model keeps. */
function MessageDisplay(context: Context): Driver {
  const replies = [{ text: inputOf(context, { delta: 'The build is fixed.' }).delta }];
  return {
    turns: ['go', 'next'],
    answer: logWhole(context.journal, () => replies.shift() ?? DONE),
    observe(log) {
      const entries = throughRequest(log, 1);
      const shown = blocksOf(entries.find((entry) => entry.message?.type === 'assistant')?.message);
      return [{ entries, outcome: 'proceeded', result: { displayContent: shown.map((block) => block.text).join('') } }];
    },
  };
}

/** The user leaves a permission question open, or answers an MCP server's form. */
function Notification(context: Context): Driver {
  const { notification_type, message } = inputOf(context, { notification_type: 'permission_prompt', message: '' });
  const rest = { turns: ['go', () => settle(context), 'go on'], observe: wholeLog };
  if (notification_type === 'elicitation_response') return { ...form(context), ...rest };
  if (notification_type !== 'permission_prompt') throw new Error(`cannot provoke ${notification_type}`);
  const options: Options = { canUseTool: (_, updatedInput) => sleep(8000, { behavior: 'allow', updatedInput }) };
  return { replies: [message.endsWith('Bash') ? call('Bash', { command: 'touch a.txt' }) : WRITE], options, ...rest };
}

/** One stop counts: the first or, with `stop_hook_active`, the one after the driver has blocked once. */
function Stop(context: Context): Driver {
  const input = inputOf(context, { stop_hook_active: false, last_assistant_message: 'done' });
  const skipped = Number(input.stop_hook_active);
  let requests = 0;
  return {
    options: skipped ? blockOnce('Stop') : {},
    replies: Array(skipped + 1).fill({ text: input.last_assistant_message }),
    async answer({ tools }) {
      if (!tools?.length) return undefined;
      if (++requests > skipped + 2) return ENOUGH;
      // Lets notices that were sent before this request reach the log before it.
      if (requests > 1) await sleep(100);
      return undefined;
    },
    mayCrash: true,
    observe(log) {
      const { entries, halted } = afterRequest(log, skipped);
      return [{ entries, outcome: proceededIf(halted) }];
    },
  };
}

const API_FAILURES: Record<string, [status: number, type: string, message: string]> = {
  rate_limit: [429, 'rate_limit_error', 'Too many requests'],
  server_error: [500, 'api_error', 'Internal server error'],
  authentication_failed: [401, 'authentication_error', 'invalid x-api-key'],
  billing_error: [400, 'invalid_request_error', 'Your credit balance is too low'],
  model_not_found: [404, 'not_found_error', 'No such model'],
  unknown: [400, 'invalid_request_error', 'Something is wrong'],
};

/** The first turn fails. A second prompt shows what reaches the model afterwards. */
function StopFailure(context: Context): Driver {
  const { error } = inputOf(context, { error: 'rate_limit' });
  const failure = API_FAILURES[error];
  if (!failure) throw new Error(`cannot provoke ${error}`);
  const [status, type, message] = failure;
  let failing = true;
  const recover = () => {
    failing = false;
  };
  return {
    watch: ['StopFailure'],
    env: { CLAUDE_CODE_MAX_RETRIES: '0' },
    turns: ['go', pause, recover, 'next'],
    answer: logWhole(context.journal, () => (failing ? { status, error: { type, message } } : DONE)),
    observe(log) {
      assertFired(log, { error });
      return wholeLog(log);
    },
  };
}

/** `stop`: the host interrupts while the model thinks. `permission_denied`: it refuses a tool and ends the turn. */
function Interrupt(context: Context): Driver {
  const { reason } = inputOf(context, { reason: 'stop' });
  let running: Query;
  let requests = 0;
  const keep = (query: Query) => {
    running = query;
  };
  async function firstReply() {
    if (reason === 'permission_denied') return WRITE;
    await running.interrupt();
    return sleep(300, { text: 'too late' });
  }
  return {
    watch: ['Interrupt'],
    options: { canUseTool: async () => ({ behavior: 'deny', message: 'The user said no.', interrupt: true }) },
    turns: [keep, 'go', pause, 'next'],
    answer: logWhole(context.journal, () => (++requests === 1 ? firstReply() : DONE)),
    observe(log) {
      assertFired(log, { reason });
      return wholeLog(log);
    },
  };
}

export const TURN_DRIVERS = {
  UserPromptSubmit,
  UserPromptExpansion,
  PreSkillShellCommand,
  MessageDisplay,
  Notification,
  Stop,
  StopFailure,
  Interrupt,
};
