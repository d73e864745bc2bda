// Which hooks the runtime started in a stretch of the journal, and which of them failed.
import type { HookGroup, RegisteredHook } from '../../config/types';
import type { HookRun } from '../../engine/trace';
import type { HookEvent } from '../../protocol/names';
import { isExecForm } from '../reach';
import type { Entry, RuntimeMessage } from '../types';

export interface StartedHook {
  event: HookEvent;
  hook: RegisteredHook;
  startMs: number;
  /** Absent for a hook that is not watched to its end, or has not ended. */
  ending?: Entry;
  isWatched: boolean;
  failed?: boolean;
}

/** Why `hooks` or `failures` cannot be told, where that is so. */
export interface HookDoubts {
  hooks?: string;
  failures?: string;
}

function fits({ id, signature, handler }: RegisteredHook, { type, name = '', id: given }: Entry): boolean {
  if (type === 'callback') return id === given;
  if (type === 'mcp_tool') return handler.type === type && handler.tool === name;
  return (
    handler.type === type && (type === 'prompt' || type === 'agent' ? signature.includes(name) : signature === name)
  );
}

/** A hook that the simulation does not know of is named by what was seen. */
function identify(entry: Entry, groups: HookGroup[], fallback: HookEvent): Pick<StartedHook, 'event' | 'hook'> {
  const all = groups.flatMap(({ event, hooks }) =>
    hooks.filter((hook) => fits(hook, entry)).map((hook) => ({ event, hook })),
  );
  const known = all.find(({ event }) => event === (entry.event ?? fallback)) ?? all[0];
  const name = entry.name || 'anonymous';
  const handler = entry.type === 'callback' ? { type: entry.type } : { type: 'command' as const, command: name };
  const hook = known?.hook ?? { id: name, name, signature: name, handler, origin: { source: 'project' } };
  return { event: entry.event ?? known?.event ?? fallback, hook };
}

const messagesOf = (entries: Entry[], subtype: string, event: HookEvent): RuntimeMessage[] =>
  entries.flatMap(({ message }) => (message?.subtype === subtype && message.hook_event === event ? message : []));
const isCallback = ({ hook }: StartedHook) => hook.handler.type === 'callback';

/** The debug log has a plugin's folder filled in. */
const isLoggedAs = ({ signature, pluginRoot = '' }: RegisteredHook, name: string | undefined) =>
  [signature, signature.replaceAll('${CLAUDE_PLUGIN_ROOT}', pluginRoot)].includes(String(name));

/** Adds the hooks with `args`. Gives false unless all that the runtime has counted are named by then. */
function addUnwatched(started: StartedHook[], entries: Entry[], event: HookEvent, groups: HookGroup[]): boolean {
  const seen = started.filter((each) => each.event === event && !isCallback(each));
  const unseen = messagesOf(entries, 'hook_started', event).length - seen.length;
  const own = groups.filter((group) => group.event === event && !group.dropped);
  const candidates = own.flatMap(({ hooks }) => hooks.filter(isExecForm));
  const logged = entries
    .filter((entry) => entry.kind === 'logged' && entry.event === event)
    .flatMap(({ name }) => candidates.find((hook) => isLoggedAs(hook, name)) ?? []);
  const found = logged.length < unseen && candidates.length === unseen ? candidates : logged;
  started.push(...found.map((hook) => ({ event, hook, startMs: 0, isWatched: false })));
  return found.length >= unseen;
}

/** Marks the hooks that failed. Gives false where the runtime counts failures that cannot be put down to a hook. */
function markFailures(started: StartedHook[], failures: number | undefined): boolean {
  for (const each of started) {
    const { ending, isWatched, hook } = each;
    const isBackground = hook.handler.type === 'command' && (hook.handler.async || hook.handler.asyncRewake);
    each.failed = ending ? ending.failed || ![0, 2, undefined].includes(ending.exitCode) : isWatched && !isBackground;
  }
  const others = started.filter(({ failed }) => !failed);
  const unexplained = failures === undefined ? 0 : failures - (started.length - others.length);
  if (unexplained !== others.length) return unexplained === 0;
  for (const each of others) each.failed = true;
  return true;
}

function markEvent(started: StartedHook[], entries: Entry[], event: HookEvent): boolean {
  const own = started.filter((each) => each.event === event && !isCallback(each));
  const responses = messagesOf(entries, 'hook_response', event);
  const failed = responses.filter(({ outcome, exit_code }) => outcome !== 'success' && exit_code !== 2);
  return markFailures(own, responses.length > 0 ? failed.length : undefined);
}

/** `heard` are the events that count; by default all do. `log` is the whole journal. */
export function startedHooks(
  entries: Entry[],
  log: Entry[],
  groups: HookGroup[],
  { main, heard }: { main: HookEvent; heard?: HookEvent[] },
): { started: StartedHook[]; doubts: HookDoubts } {
  const started = entries
    .filter(({ kind }) => kind === 'hook')
    .map((entry): StartedHook => {
      const ending = entry.run ? log.find(({ kind, run }) => kind === 'ended' && run === entry.run) : undefined;
      return { ...identify(entry, groups, main), startMs: entry.ms ?? 0, ending, isWatched: entry.run !== undefined };
    })
    .filter(({ event }) => !heard || heard.includes(event));
  const announced = entries.flatMap(({ message }) => message?.hook_event ?? []);
  const events = heard ?? [...new Set([...announced, ...started.map(({ event }) => event)])];
  const unnamed = events.filter((event) => !addUnwatched(started, entries, event, groups));
  const hooks = unnamed[0] && `the runtime does not name the ${unnamed[0]} hooks that are not shell lines`;

  const callbacks = started.filter(isCallback);
  const refused = entries.filter(({ message }) => message?.tag === 'hook_callback_failed').length;
  const told = [
    markFailures(callbacks, refused || undefined),
    ...events.map((event) => markEvent(started, entries, event)),
  ];
  return {
    started,
    doubts: {
      hooks,
      failures: hooks ?? (told.includes(false) ? 'the runtime does not say which hook failed' : undefined),
    },
  };
}

/** The shell gives 126 or 127 where it cannot start the hook's own program. */
function failureKind(exitCode: number | undefined) {
  if (exitCode === 126 || exitCode === 127) return 'not-started';
  return exitCode ? 'exit-code' : 'invalid-output';
}

export function toRun({ hook, startMs, ending, failed, isWatched }: StartedHook): HookRun {
  const exitCode = ending?.exitCode;
  const unended = isWatched && !ending ? 'no answer' : 'ran';
  const summary = exitCode === undefined ? unended : `exit ${exitCode}`;
  const passive = exitCode === 2 ? 'block' : 'neutral';
  return {
    hook,
    startMs,
    endMs: ending?.ms ?? startMs,
    deadlineMs: startMs,
    timeoutSource: hook.timeout === undefined ? 'default' : 'configured',
    reply: exitCode === undefined ? { kind: 'returned' } : { kind: 'exited', exitCode, stdout: '', stderr: '' },
    failure: failed
      ? { kind: failureKind(exitCode), message: exitCode ? summary : 'it gave no usable answer' }
      : undefined,
    summary,
    tone: failed ? 'warn' : passive,
    logs: [],
    activities: [],
  };
}
