import posix from 'path-browserify';
import type { HookGroup, RegisteredHook } from '../../config/types';
import { EVENTS } from '../../protocol/events';
import { isObject, type JsonObject } from '../../protocol/json';
import type { HookEvent } from '../../protocol/names';
import { type IfResult, matchesIf } from '../permissions';
import { shellFolders } from '../permissions/paths';
import type { Session } from '../session';
import type { GroupMatch, HookPhase } from '../trace';
import { code } from '../words';
import { readMatcher, testMatcher } from './matcher';
import { whyNeverCalled } from './never-called';
import { whyNotReplayed } from './not-replayed';

export interface Selection {
  subject: HookPhase['subject'];
  matches: GroupMatch[];
  /** The hooks that the runtime starts, in the order of registration. */
  hooks: RegisteredHook[];
  /** Those of them whose `if` fits only loosely. */
  looseFit: RegisteredHook[];
  /** Callbacks that match, but that the runtime would not call. */
  uncalled: RegisteredHook[];
  /** Settings hooks that match, but whose type does not run on this event. */
  unsupported: RegisteredHook[];
  /** What the choice rests on, though that was never recorded. Short sentences. */
  assumed?: string[];
}

type Skip = Omit<GroupMatch['skipped'][number], 'hookId'>;

export function selectHooks(session: Session, event: HookEvent, input: JsonObject): Selection {
  const row = EVENTS[event];
  const subject = subjectOf(event, input);
  const { toolAliases } = session.config.policy;
  const aliases = Object.keys(toolAliases).filter(
    (name) => subject?.field === 'tool_name' && toolAliases[name] === subject.value,
  );
  const groups = session.config.groups.filter((group) => group.event === event);
  const matches = groups.map((group): GroupMatch => {
    if (group.matcher && readMatcher(group.matcher, row).reading === 'regex') {
      session.host.announce?.(`The matcher ${code(group.matcher)}`, group.origin.location);
    }
    const byAlias = aliases.map((name) => testMatcher(group.matcher, name, row)).find(({ matched }) => matched);
    const result = byAlias ?? testMatcher(group.matcher, subject?.value, row);
    const absent = group.dropped ?? whyInactive(group, session, input);
    return { group, skipped: [], ...(absent ? { reading: result.reading, matched: false, ...absent } : result) };
  });

  const selection: Selection = { subject, matches, hooks: [], looseFit: [], uncalled: [], unsupported: [] };
  const started = new Map<string, { hook: RegisteredHook; match: GroupMatch }>();
  for (const match of matches.filter(({ matched }) => matched)) {
    for (const hook of match.group.hooks) {
      const filter = testIf(session, event, input, hook);
      const skip =
        whyNeverCalled(session, event, input, hook) ??
        whySkipped(session, event, hook, filter) ??
        whyNotReplayed(session.job, event, input, hook);
      if (filter?.assumed?.length) selection.assumed = [...new Set([...(selection.assumed ?? []), ...filter.assumed])];
      if (skip) {
        match.skipped.push({ hookId: hook.id, ...skip });
        if (skip.cause === 'unsupported') selection.unsupported.push(hook);
        if (skip.cause === 'never-called' && hook.handler.type === 'callback') selection.uncalled.push(hook);
        continue;
      }
      if (filter?.looseFit) selection.looseFit.push(hook);
      const twin = started.get(identity(hook));
      twin?.match.skipped.push({ hookId: twin.hook.id, ...DUPLICATE });
      started.set(identity(hook), { hook, match });
    }
  }
  selection.hooks = [...started.values()].map(({ hook }) => hook);
  return selection;
}

const DUPLICATE: Skip = {
  cause: 'duplicate',
  reason: 'The same hook is listed again later, and only that copy runs',
  quirk: 'last-duplicate-wins',
};

/** Hooks with the same identity run once. Callbacks are never merged, nor is a plugin's copy with another's. */
function identity(hook: RegisteredHook): string {
  const { handler } = hook;
  if (handler.type === 'callback') return hook.id;
  const details =
    handler.type === 'command' ? [handler.shell ?? 'bash', handler.args] : 'input' in handler && handler.input;
  return JSON.stringify([handler.type, hook.signature, details, hook.if, hook.pluginRoot]);
}

function subjectOf(event: HookEvent, input: JsonObject): Selection['subject'] {
  const { matcher: field, watchesFiles } = EVENTS[event];
  const value = field && input[field];
  if (!field || !value || typeof value !== 'string') return undefined;
  return { field, value: watchesFiles ? posix.basename(value) : value };
}

function whyInactive({ origin }: HookGroup, session: Session, input: JsonObject): { reason: string } | undefined {
  const name = origin.name ?? '';
  if (origin.source === 'skill' && !session.skills.has(name)) {
    return { reason: `Applies only once the skill ${code(name)} has been loaded` };
  }
  if (origin.source === 'agent' && input.agent_type !== name && session.config.policy.mainAgent !== name) {
    return { reason: `Applies only while the subagent ${code(name)} runs` };
  }
  return undefined;
}

function testIf(session: Session, event: HookEvent, input: JsonObject, hook: RegisteredHook): IfResult | undefined {
  if (!hook.if) return undefined;
  const { tool_name: tool, tool_input: toolInput } = input;
  if (typeof tool !== 'string') {
    return { matched: false, reason: `A hook with \`if\` never runs on ${event}, which has no tool` };
  }
  return matchesIf(hook.if, { tool, input: isObject(toolInput) ? toolInput : {} }, shellFolders(session.permissions));
}

function whySkipped(session: Session, event: HookEvent, hook: RegisteredHook, filter?: IfResult): Skip | undefined {
  const { type } = hook.handler;
  if (session.spent.has(hook.id)) return { cause: 'once', reason: 'It has `once`, and has already run' };
  if (filter && !filter.matched) return { cause: 'if', reason: filter.reason, quirk: filter.quirk };
  if (type !== 'callback' && !EVENTS[event].handlers.includes(type)) {
    return { cause: 'unsupported', reason: `Hooks of type ${code(type)} do not run on ${event}` };
  }
  return undefined;
}
