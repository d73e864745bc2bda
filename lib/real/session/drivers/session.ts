import type { Query } from '@anthropic-ai/claude-agent-sdk';
import type { HookEvent } from '../../../protocol/names';
import {
  begin,
  type Context,
  call,
  DONE,
  type Driver,
  inputOf,
  logWhole,
  pause,
  proceededIf,
  wholeLog,
} from '../driver';
import { assertFired, isRequest, notice, sinceBegin, throughRequest, withCommandOutput } from '../journal';
import { startModel } from '../servers';

function Setup(context: Context): Driver {
  return {
    options: { extraArgs: { [inputOf(context, { trigger: 'init' }).trigger]: null } },
    observe: (log) => [{ entries: log, outcome: 'proceeded', halted: !log.some(isRequest) }],
  };
}

/** The id of a finished session in which none of the case's hooks ran. */
async function earlierSession({ project, home, query, runtime }: Context): Promise<string | undefined> {
  const env = await startModel(home, async () => DONE);
  let id: string | undefined;
  for await (const message of query({
    prompt: 'go',
    options: { cwd: project, settingSources: [], env, pathToClaudeCodeExecutable: runtime.executable },
  })) {
    id = message.session_id;
  }
  return id;
}

async function SessionStart(context: Context): Promise<Driver> {
  const { source } = inputOf(context, { source: 'startup' });
  const resumes = source === 'resume' || source === 'fork';
  const midway = source === 'clear' || source === 'compact';
  return {
    options: resumes ? { resume: await earlierSession(context), forkSession: source === 'fork' } : {},
    turns: midway ? ['go', begin(context.journal), `/${source}`, 'next'] : ['next'],
    answer: logWhole(context.journal),
    observe(log) {
      const entries = sinceBegin(log);
      const sent = entries.some((entry) => isRequest(entry) && JSON.stringify(entry.fresh).includes('"next"'));
      return [{ entries, outcome: 'proceeded', halted: !sent }];
    },
  };
}

/** `other`: the host closes its input. `clear`: the user types /clear, and the later exit is left out. */
function SessionEnd(context: Context): Driver {
  const { reason } = inputOf(context, { reason: 'other' });
  if (reason !== 'other' && reason !== 'clear') throw new Error(`cannot provoke ${reason}`);
  return {
    turns: reason === 'clear' ? ['go', '/clear', 'next'] : ['go'],
    answer: logWhole(context.journal),
    observe: (log) => wholeLog(throughRequest(log, 1)),
  };
}

/** The case's files hold the instructions. Loads at the start race with callbacks, so only commands record them stably. */
function InstructionsLoaded(context: Context): Driver {
  const { trigger_file_path } = inputOf(context, { trigger_file_path: '' });
  return {
    turns: ['go', pause, 'next'],
    replies: trigger_file_path ? [call('Read', { file_path: trigger_file_path })] : [],
    observe: wholeLog,
  };
}

/** `manual`: the user types /compact. `auto`: a long prompt crosses a lowered threshold. */
function compaction(event: HookEvent, context: Context): Driver {
  const { trigger, custom_instructions, compact_summary } = inputOf(context, {
    trigger: 'manual',
    custom_instructions: null,
    compact_summary: 'The build was fixed.',
  });
  const manual = trigger === 'manual';
  const start = begin(context.journal);
  return {
    watch: [event],
    env: manual ? {} : { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: '2' },
    turns: manual
      ? ['go', start, `/compact ${custom_instructions ?? ''}`.trim(), 'next']
      : ['go', 'more', start, 'word '.repeat(40_000)],
    answer: logWhole(context.journal, () => ({ text: compact_summary })),
    observe(log) {
      const entries = withCommandOutput(sinceBegin(log));
      assertFired(entries, { trigger });
      const compacted = entries.some((entry) => entry.message?.subtype === 'compact_boundary');
      return [{ entries, outcome: proceededIf(compacted) }];
    },
  };
}

/** `sdk`: the host calls `setModel()`. `command`: the user types /model. The next request shows the model in use. */
function modelSwitch(event: HookEvent, context: Context): Driver {
  const { journal } = context;
  const { from_model, to_model, requested_model, source } = inputOf(context, {
    from_model: 'claude-sonnet-4-6',
    to_model: 'claude-opus-4-6',
    requested_model: '',
    source: 'sdk',
  });
  const model = requested_model || to_model;
  // A host learns of a refusal from the rejection, so that counts as a notice to the user.
  const setModel = (running: Query) => running.setModel(model).catch((error) => journal.note(notice(error.message)));
  return {
    watch: [event],
    options: { model: from_model },
    turns: ['go', begin(journal), source === 'sdk' ? setModel : `/model ${model}`, pause, 'next'],
    answer: logWhole(journal),
    observe(log) {
      const entries = withCommandOutput(sinceBegin(log));
      assertFired(entries, { to_model, source });
      return [{ entries, outcome: proceededIf(entries.findLast(isRequest)?.model !== from_model) }];
    },
  };
}

export const SESSION_DRIVERS = {
  Setup,
  SessionStart,
  SessionEnd,
  InstructionsLoaded,
  PreCompact: (context: Context) => compaction('PreCompact', context),
  PostCompact: (context: Context) => compaction('PostCompact', context),
  PreModelSwitch: (context: Context) => modelSwitch('PreModelSwitch', context),
  PostModelSwitch: (context: Context) => modelSwitch('PostModelSwitch', context),
};
