// Mistakes that only a Python callback can make.
import type { PythonMistake } from '../../config/types';
import type { HookError } from '../../engine/trace';
import { blockingLine, mistakeOf } from '../../engine/trace-python';
import { code, duration } from '../../engine/words';
import { EVENTS } from '../../protocol/events';
import { isObject } from '../../protocol/json';
import { PYTHON_EVENTS } from '../../protocol/python';
import { replacement } from '../quick-fix';
import type { Finding, Project, Rule, Sighting, Site } from '../rule';
import { isPythonCallback } from './common';

function lost({ group }: Site): string {
  const { guards } = EVENTS[group.event];
  return `The SDK sends an error in place of an answer${guards ? `, which does not stop ${guards.what}` : ''}.`;
}

const isAmong = (error: HookError, mistakes: PythonMistake[]) => mistakes.some((each) => each === mistakeOf(error));

interface Wording {
  /** A clause on what the function does wrong. */
  what(error?: HookError): string;
  cure: string;
  /** The cure for `can_use_tool`, where that is another. */
  permissionCure?: string;
  inText?(site: Site, project: Project): Partial<Finding> | false | undefined;
}

/** A rule for errors that the SDK raises over a hook or `can_use_tool`. */
function sdkError(id: string, severity: Rule['severity'], mistakes: PythonMistake[], wording: Wording): Rule {
  const { what, cure, permissionCure = cure, inText } = wording;
  const finding = (site: Site, error?: HookError) => ({ message: `The callback ${what(error)}. ${lost(site)}`, cure });
  return {
    id,
    severity,
    inHook(site, project) {
      const found = isPythonCallback(site.hook) && inText?.(site, project);
      return found && { ...finding(site), ...found };
    },
    inRun(sighting) {
      const { reply } = sighting.run;
      return reply.kind === 'threw' && isAmong(reply.error, mistakes) && finding(sighting, reply.error);
    },
    inSteps: ({ trace }) =>
      trace.steps
        .flatMap((step) => step.phases)
        .flatMap((phase) => (phase.kind === 'callback' && phase.reply?.kind === 'threw' ? phase.reply.error : []))
        .filter((error) => isAmong(error, mistakes))
        .map((error) => ({
          message: `\`can_use_tool\` ${what(error)}. The SDK sends an error, which denies the call.`,
          cure: permissionCure,
          location: error.location,
          severity: 'error',
        })),
  };
}

const returnsIn = ({ source }: Site) => source.code.match(/^\s*return\b.*/gm) ?? [];

const notAsync = sdkError('python-not-async', 'error', ['not-async'], {
  what: () => 'is not `async`, so the SDK cannot await its result',
  cure: 'Write `async def`.',
  // A plain function may return a coroutine, and a decorator may make it async.
  inText(site, { files }) {
    const returns = returnsIn(site);
    const isPlain = /^\s*def /.test(site.source.code) && !/\basync\b/.test(site.source.code);
    if (!isPlain || returns.length === 0 || !returns.every((line) => /return \{/.test(line))) return false;
    return {
      quickFix: replacement(files, site.hook.origin.location, {
        find: /def /,
        replace: 'async def ',
        title: 'Make it async',
      }),
    };
  },
});

const wrongArguments = sdkError('python-arguments', 'error', ['arguments'], {
  what: () => 'cannot take the three arguments that the SDK passes',
  cure: 'Take all three: `async def check(input_data, tool_use_id, context)`.',
  permissionCure: 'Take all three: `async def decide(tool_name, input_data, context)`.',
  inText: ({ hook: { handler } }) => handler.type === 'callback' && handler.flaw === 'arguments' && {},
});

const PERMISSION_RESULT = 'Return `PermissionResultAllow()` or `PermissionResultDeny(message="…")`.';

const returnsNone = sdkError('python-returns-none', 'warning', ['returned-none'], {
  what: () => 'returns `None`',
  cure: 'Return a dict on every path. For no opinion, `return {}`.',
  permissionCure: PERMISSION_RESULT,
  inText: (site) =>
    /^\s*async def .*:\s*\n/.test(site.source.code) && !/\b(return|raise)\b/.test(site.source.code) && {},
});

const WRONG_RESULTS: Partial<Record<PythonMistake, string>> = {
  'not-awaited': 'returns a coroutine that it has not awaited',
  'not-callable': 'is not a function',
  'not-json': 'returns a value that JSON cannot hold',
  'wrong-type': 'returns a value of the wrong type',
};

const wrongResult = sdkError('python-wrong-result', 'error', Object.keys(WRONG_RESULTS) as PythonMistake[], {
  what: (error) => `${WRONG_RESULTS[mistakeOf(error) ?? 'wrong-type']} (${code(error?.message ?? '')})`,
  cure: 'Pass an `async` function that returns a plain dict of strings, numbers, lists and dicts.',
  permissionCure: PERMISSION_RESULT,
});

const SNAKE_KEYS = `hook_specific_output hook_event_name permission_decision permission_decision_reason updated_input
  additional_context system_message stop_reason suppress_output updated_tool_output async_timeout`.split(/\s+/);
/** The input has a `hook_event_name` too, and so has many a log entry. */
const WRITTEN_SNAKE_KEY = /["'](hook_specific_output|permission_decision(?:_reason)?)["']\s*:/;

/** The keys of a Python callback's answer that the runtime would know in camelCase. */
export function snakeKeys({ hook, run: { reply } }: Sighting): string[] {
  if (!isPythonCallback(hook) || reply.kind !== 'returned' || !isObject(reply.value)) return [];
  const parts = [reply.value, reply.value.hookSpecificOutput, reply.value.hook_specific_output].filter(isObject);
  return parts.flatMap((part) => Object.keys(part)).filter((key) => SNAKE_KEYS.includes(key));
}

function inSnakeCase(keys: string[], { source }: Site): Finding {
  const camel = keys.map((key) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));
  return {
    message: `The runtime does not know ${keys.map(code).join(', ')}, so that part of the answer has no effect.`,
    cure: `Write ${camel.map(code).join(', ')}. The SDK renames only \`async_\` and \`continue_\`.`,
    location: source.find(new RegExp(`["']${keys[0]}["']\\s*:`))?.location,
  };
}

const snakeCase: Rule = {
  id: 'python-snake-case',
  severity: 'error',
  prefersRun: true,
  inHook(site) {
    const found = isPythonCallback(site.hook) && site.source.find(/\breturn\s*\{[^()]*/);
    const key = found && WRITTEN_SNAKE_KEY.exec(found.match[0])?.[1];
    return key ? inSnakeCase([key], site) : undefined;
  },
  inRun: (sighting) => snakeKeys(sighting).length > 0 && inSnakeCase(snakeKeys(sighting), sighting),
};

const BLOCKING_CALL = /\b(time\.sleep|urlopen|(?:requests|httpx)\.(?:get|post|put|patch|delete|request))\(/;
const STALLS = 'Meanwhile no other callback runs, their timeouts go on, and this one cannot be cancelled.';
const BLOCKING_CURE = 'Use `await asyncio.sleep(…)`, or move the call to a thread: `await asyncio.to_thread(send, …)`.';

const blockingCall: Rule = {
  id: 'python-blocking-call',
  severity: 'warning',
  prefersRun: true,
  inHook({ hook, source }) {
    const found = isPythonCallback(hook) && source.find(BLOCKING_CALL);
    // An inner function may well be meant for a thread.
    if (!found || /\blambda\b|\bdef\b.*\bdef\b/s.test(source.code)) return undefined;
    const message = `${code(found.match[1] ?? '')} holds up the event loop. ${STALLS}`;
    return { message, cure: BLOCKING_CURE, location: found.location };
  },
  inRun({ run }) {
    const found = run.activities.find(blockingLine);
    if (!found) return undefined;
    const tookMs = (found.endMs ?? found.startMs) - found.startMs;
    const message = `${code(found.label)} held up the event loop${tookMs > 0 ? ` for ${duration(tookMs)}` : ''}. ${STALLS}`;
    return { message, cure: BLOCKING_CURE, location: blockingLine(found) };
  },
};

const otherEvent: Rule = {
  id: 'python-event',
  severity: 'warning',
  inGroup: ({ event, hooks }) =>
    hooks.some(isPythonCallback) &&
    !PYTHON_EVENTS.includes(event) && {
      message: `${event} is not among the ten events of the Python SDK. It passes the name on unchecked, but has no types for it and does not promise to.`,
      cure: 'Use a `command` hook in `.claude/settings.json` for this event.',
    },
};

export const PYTHON_RULES = [notAsync, wrongArguments, returnsNone, wrongResult, snakeCase, blockingCall, otherEvent];
