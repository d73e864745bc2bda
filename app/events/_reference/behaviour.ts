// An event's row of the engine's table, in words. `backticks` mark code.
import { EVENTS, type EventRow } from '@/lib/protocol/events';
import type { HookEvent } from '@/lib/protocol/names';

export interface Fact {
  term: string;
  text: string;
}

const listOf = (items: readonly string[]) => new Intl.ListFormat('en-GB').format(items);
const code = (text: string) => `\`${text}\``;
const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ');
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const COMBINING: Record<EventRow['policy'], string> = {
  'tool-decision': '`deny` beats `defer`, then `ask`, then `allow`. The last rewrite to finish wins.',
  'first-decision': 'The first to decide wins, even an allow over a deny.',
  'tool-output': 'Feedback and context add up. The last replacement to finish wins.',
  'any-block': 'One block is enough.',
  'first-block': 'One block is enough, and the first gives the reason.',
  compaction: 'What they print is joined.',
  'form-reply': 'A decline beats an accept. Of two accepts, the later in the settings wins.',
  'worktree-path': 'The first path in the order of the settings wins, and no other hook can veto it.',
  'worktree-removal': 'One failure keeps the worktree.',
  display: 'One replacement is shown.',
  retry: 'One `retry: true` is enough.',
  'session-start': 'Their context adds up.',
};

/** Where the usual ways to block are not the event's own. */
const OWN_BLOCKING: Partial<Record<EventRow['policy'], string>> = {
  'tool-decision': "`permissionDecision: 'deny'` or exit code 2 blocks the call.",
  'first-decision': "`decision: { behavior: 'deny' }` in `hookSpecificOutput` blocks the call. Exit code 2 does not.",
  'worktree-path': 'Creation fails when no hook gives the path of a folder that exists.',
  'worktree-removal': "Any exit code but 0 keeps the worktree. `decision: 'block'` does not.",
};

function matcher(row: EventRow): string {
  if (!row.matcher) return 'Ignored: every hook runs.';
  if (row.watchesFiles) {
    return `The base name of ${code(row.matcher)}. Only a literal name in a settings file, or \`watchPaths\`, starts a watch.`;
  }
  return sentences(`Tested against ${code(row.matcher)}.`, row.narrowMatcher && 'Separate names with `|`, not commas.');
}

function blocking(row: EventRow): string {
  const block = "`decision: 'block'` or exit code 2";
  const effect = {
    blocks: `${block} blocks ${row.guards?.what}.`,
    feedback: `The tool has already run, so ${block} only gives feedback.`,
    halts: `${block} ends the turn.`,
    ignored: 'No answer blocks anything.',
  }[row.block];
  const readers = row.reason?.to.map((reader) => (reader === 'model' ? 'Claude' : 'the user')) ?? [];
  return sentences(
    OWN_BLOCKING[row.policy] ?? effect,
    readers.length > 0 && `The reason goes to ${listOf(readers)}.`,
    row.typedCommand && row.guards && 'After a typed slash command, Claude and the user both read the reason.',
  );
}

function halting(row: EventRow): string {
  return {
    halts: row.guards ? 'Ends the turn, but only after the tool has run.' : 'Ends the turn.',
    blocks: `Blocks ${row.guards?.what}.`,
    'blocks-and-halts': `Blocks ${row.guards?.what} and ends the turn.`,
    releases: 'Lets the agent stop, whatever other hooks say.',
    ignored: 'Ignored.',
  }[row.halt];
}

function texts(row: EventRow): string {
  const context = {
    model: '`additionalContext` reaches Claude.',
    blocks: '`additionalContext` reaches the agent and keeps it going.',
    dropped: 'No `additionalContext` reaches Claude.',
  }[row.context];
  return sentences(
    context,
    row.stdout === 'model' && "A command's plain output reaches Claude.",
    row.systemMessage === 'user' && 'The user sees `systemMessage`.',
  );
}

function timeout(row: EventRow): string {
  const length = `${row.timeoutS} s by default.`;
  if (row.callbackTimeout === 'crash') return `${length} A callback that times out crashes the session.`;
  if (!row.guards || row.callbackTimeout === 'open')
    return `${length} After that the hook is ignored, and work goes on.`;
  if (row.policy === 'worktree-path') return `${length} A hook that times out gives no path.`;
  if (row.commandTimeout === 'closed') return `${length} Any hook that times out blocks ${row.guards.what}.`;
  return `${length} A callback that times out blocks ${row.guards.what}. A settings hook that times out does not.`;
}

function failure(row: EventRow): string {
  const plain = 'A throw or an invalid answer counts as no answer.';
  const answersBlock = row.block === 'blocks' || row.policy === 'first-decision';
  if (!row.guards || !answersBlock) return plain;
  return `${plain} \`onFailure: 'block'\` ${row.onFailure ? 'turns it into a block' : 'is ignored here'}.`;
}

function kinds({ callbacks, handlers, envFile }: EventRow): string {
  const ofCallbacks = () => {
    if (!callbacks) return 'SDK callbacks run.';
    if (callbacks.when === 'never') return 'SDK callbacks never run.';
    if (callbacks.when === 'subject') return `SDK callbacks run only for ${listOf(callbacks.values.map(code))}.`;
    return 'SDK callbacks run only if a settings file also has a hook for this event.';
  };
  return sentences(
    ofCallbacks(),
    `Settings files can use ${listOf(handlers.map(code))}.`,
    envFile && 'Commands get `CLAUDE_ENV_FILE`.',
  );
}

export function behaviourOf(event: HookEvent): Fact[] {
  const row = EVENTS[event];
  const decidesNothing = row.policy === 'any-block' && row.block === 'ignored';
  return [
    { term: 'Matcher', text: matcher(row) },
    { term: 'Blocking', text: blocking(row) },
    { term: '`continue: false`', text: halting(row) },
    { term: 'Who reads what', text: texts(row) },
    { term: 'Several hooks', text: sentences('They run in parallel.', !decidesNothing && COMBINING[row.policy]) },
    { term: 'Timeout', text: timeout(row) },
    { term: 'Failure', text: failure(row) },
    { term: 'Kinds of hook', text: kinds(row) },
  ];
}

/** What a hook can stop, if anything. */
export function guardedBy(event: HookEvent): string | undefined {
  const what = EVENTS[event].guards?.what;
  return what && capital(what);
}

/** A timeout's effect in a few words; nothing where it has none. */
export function timeoutEffect(event: HookEvent): string | undefined {
  const { guards, callbackTimeout, commandTimeout } = EVENTS[event];
  if (callbackTimeout === 'crash') return 'A late callback crashes';
  if (!guards) return undefined;
  if (callbackTimeout === 'open') return 'A late hook is ignored';
  return commandTimeout === 'closed' ? 'A late hook blocks' : 'A late callback blocks';
}
