import posix from 'path-browserify';
import type { HookGroup, RegisteredHook } from '../../config/types';
import { EVENTS } from '../../protocol/events';
import type { JsonObject } from '../../protocol/json';
import { HOOK_EVENTS, type HookEvent } from '../../protocol/names';
import type { QuirkId } from '../../protocol/quirks';
import type { Session } from '../session';
import { code } from '../words';

interface NeverCalled {
  cause: 'never-called';
  reason: string;
  quirk: QuirkId;
}

/** Why the runtime does not call a hook whose matcher fits, if it does not. */
export function whyNeverCalled(
  session: Session,
  event: HookEvent,
  input: JsonObject,
  hook: RegisteredHook,
): NeverCalled | undefined {
  const { callbacks, matcher, watchesFiles, needsWatcher } = EVENTS[event];
  const subject = String(input[matcher ?? '']);
  if (watchesFiles && !isWatched(session, event, subject)) {
    return {
      cause: 'never-called',
      reason: 'Nothing watches this file, so the event never fires',
      quirk: 'only-watched-files',
    };
  }
  if (needsWatcher && onlyPluginsWatch(session)) {
    const reason = 'Only plugins have hooks on it, so the runtime starts no watcher and the event never fires';
    return { cause: 'never-called', reason, quirk: 'plugin-starts-no-watcher' };
  }
  const { type } = hook.handler;
  if (!callbacks || (type !== 'callback' && type !== 'mcp_tool')) return undefined;

  const kind = type === 'callback' ? 'callbacks' : 'MCP tools';
  const because = (reason: string): NeverCalled => ({ cause: 'never-called', reason, quirk: callbacks.quirk });
  switch (callbacks.when) {
    case 'never':
      return because(`The runtime never calls ${kind} on ${event}`);
    case 'subject':
      return callbacks.values.includes(subject)
        ? undefined
        : because(`The runtime does not call ${kind} on ${event} with ${code(subject)}`);
    case 'beside-settings-hook':
      return settingsGroups(session, event).length > 0
        ? undefined
        : because(`The runtime calls callbacks on ${event} only beside a settings hook`);
  }
}

function settingsGroups({ config }: Session, event: HookEvent): HookGroup[] {
  return config.groups.filter(
    (group) =>
      group.event === event && !group.dropped && group.hooks.some(({ handler }) => handler.type !== 'callback'),
  );
}

function onlyPluginsWatch(session: Session): boolean {
  const groups = HOOK_EVENTS.flatMap((event) => (EVENTS[event].needsWatcher ? settingsGroups(session, event) : []));
  return groups.length > 0 && groups.every(({ origin }) => origin.source === 'plugin');
}

function isWatched(session: Session, event: HookEvent, path: string): boolean {
  const names = settingsGroups(session, event).flatMap((group) => group.matcher?.split('|') ?? []);
  const resolve = (name: string) => posix.resolve(session.host.files.project, name.trim());
  return [...names, ...session.watchPaths].some((name) => resolve(name) === resolve(path));
}
