// Reads the SDK's `options.hooks`.
import { isObject, type JsonObject } from '../protocol/json';
import { isHookEvent } from '../protocol/names';
import { dropGroups, type Findings, unknownEvent } from './problems';
import type { Callback, CallbackModule, ConfigProblem, HookGroup, RegisteredHook, SourceLocation } from './types';

interface Reading {
  module: CallbackModule;
  problems: ConfigProblem[];
  callbacks: Map<string, Callback>;
}

function malformed(what: string, location: SourceLocation | undefined): ConfigProblem {
  return {
    code: 'malformed-callbacks',
    loses: 'callbacks',
    message: `${what}, so the SDK cannot register the callbacks.`,
    fix: "Write `{ PreToolUse: [{ matcher: 'Bash', hooks: [myHook] }] }`.",
    location,
  };
}

function matcherNotText(matcher: unknown, location: SourceLocation | undefined): ConfigProblem {
  const isRegExp = Object.prototype.toString.call(matcher) === '[object RegExp]';
  const kind = isRegExp ? 'a RegExp' : Array.isArray(matcher) ? 'an array' : `of type ${typeof matcher}`;
  const text = isRegExp ? (matcher as RegExp).source : Array.isArray(matcher) ? matcher.join('|') : 'Write|Edit';
  return {
    code: 'matcher-not-string',
    loses: 'callbacks',
    message: `A matcher is ${kind}, not a string. The runtime silently unregisters every callback of every event.`,
    fix: `Write it as a string: \`${JSON.stringify(text)}\`.`,
    location,
    quirk: 'matcher-not-string',
  };
}

function readCallbacks(reading: Reading, id: string, group: JsonObject, at?: SourceLocation): RegisteredHook[] {
  return (group.hooks as unknown[]).flatMap((entry, index): RegisteredHook[] => {
    if (typeof entry !== 'function') {
      reading.problems.push({
        code: 'malformed-callbacks',
        loses: 'entry',
        message: 'An entry of `hooks` is not a function, so it checks nothing.',
        fix: 'Pass the function itself, without calling it. Command handlers belong in a settings file.',
        location: at,
      });
      return [];
    }
    const callback = entry as Callback;
    const name = callback.name || 'anonymous';
    reading.callbacks.set(`${id}:${index}`, callback);
    return [
      {
        id: `${id}:${index}`,
        name,
        signature: name,
        handler: { type: 'callback', ...reading.module.traitsOf?.(callback) },
        origin: { source: 'sdk', location: reading.module.locateCallback(callback) ?? at },
        timeout: Number(group.timeout) || undefined,
        onFailure: group.onFailure === 'block' || group.onFailure === 'continue' ? group.onFailure : undefined,
      },
    ];
  });
}

function ignoredKeys(group: JsonObject, location: SourceLocation | undefined): ConfigProblem[] {
  const fixes = {
    if: group.if !== undefined && 'Test the input inside the callback: `if` is for settings files.',
    timeout: group.timeout != null && Number.isNaN(Number(group.timeout)) && 'Give a number of seconds.',
    onFailure:
      group.onFailure != null &&
      !['block', 'continue'].includes(group.onFailure as string) &&
      "Write `'block'` or `'continue'`.",
  };
  return Object.entries(fixes).flatMap(([key, fix]) => {
    const message = `The runtime ignores this group's \`${key}\`, so it has no effect.`;
    return fix ? { code: 'ignored-key', loses: 'key' as const, message, fix, location } : [];
  });
}

function readEvent(reading: Reading, name: string, written: unknown): HookGroup[] {
  const { module, problems } = reading;
  if (written === undefined) return [];
  if (!Array.isArray(written)) {
    problems.push(malformed(`\`${name}\` does not hold a list of groups`, module.locateGroup(name, 0)));
    return [];
  }
  const unknown = isHookEvent(name) ? undefined : unknownEvent(name, module.locateGroup(name, 0));
  if (unknown) problems.push(unknown);
  const event = unknown ? unknown.rename?.to : name;

  const groups = written.flatMap((group: unknown, index): HookGroup[] => {
    const location = module.locateGroup(name, index);
    if (!isObject(group) || !Array.isArray(group.hooks)) {
      problems.push(malformed(`A group of \`${name}\` has no \`hooks\` list`, location));
      return [];
    }
    if (group.matcher != null && typeof group.matcher !== 'string')
      problems.push(matcherNotText(group.matcher, location));
    problems.push(...ignoredKeys(group, location));
    if (!isHookEvent(event)) return [];
    const id = `sdk:${name}:${index}`;
    const matcher = group.matcher == null ? undefined : String(group.matcher);
    return [
      { id, event, matcher, origin: { source: 'sdk', location }, hooks: readCallbacks(reading, id, group, location) },
    ];
  });
  return unknown ? dropGroups(groups, { reason: `Its event is spelt \`${name}\``, quirk: unknown.quirk }) : groups;
}

/** Callbacks without a name, and different ones that share a name, get their place: the line where that is enough, else the id. */
function tellApart(groups: HookGroup[], callbacks: Map<string, Callback>): void {
  const hooks = groups.flatMap((group) => group.hooks);
  const lineOf = ({ origin: { location } }: RegisteredHook) => location && `${location.file}:${location.line}`;
  for (const hook of hooks) {
    const callback = callbacks.get(hook.id);
    const namesakes = hooks.filter(
      ({ id, signature }) => signature === hook.signature && callbacks.get(id) !== callback,
    );
    if (callback?.name && namesakes.length === 0) continue;
    const line = lineOf(hook);
    const isEnough = line && namesakes.every((other) => lineOf(other) !== line);
    hook.name = `${hook.signature} (${isEnough ? line.replace(/.*\//, '') : hook.id})`;
  }
}

function notBuilt({ name, kind, location }: NonNullable<CallbackModule['builder']>): ConfigProblem {
  const value = { class: `new ${name}().…`, function: `${name}(…)`, value: name }[kind];
  return {
    code: 'hooks-not-built',
    loses: 'callbacks',
    message: `Hooks are written in \`${name}\`, but loading the module neither exports them nor passes them to \`query()\`, so Hooklab sees none.`,
    fix: `Export them, here or from a small module that you name as \`callbacks\`: \`export const hooks = ${value}\`. For whole options, export \`options\`.`,
    location,
  };
}

export function readCallbackTable(module: CallbackModule, table: unknown): Findings & Pick<Reading, 'callbacks'> {
  const reading: Reading = { module, problems: [...(module.problems ?? [])], callbacks: new Map() };
  if (table != null && !isObject(table)) reading.problems.push(malformed('`hooks` is not an object', undefined));
  const entries = Object.entries(isObject(table) ? table : {});
  const groups = entries.flatMap(([name, written]) => readEvent(reading, name, written));

  const { problems, callbacks } = reading;
  tellApart(groups, callbacks);
  if (module.builder && problems.length === 0) return { groups, problems: [notBuilt(module.builder)], callbacks };
  const fatal = problems.find((problem) => problem.loses === 'callbacks');
  if (!fatal) return { groups, problems, callbacks };
  const cause = fatal.code === 'matcher-not-string' ? 'A matcher is not a string' : '`hooks` is malformed';
  const dropped = { reason: `${cause}, which unregisters every callback`, quirk: fatal.quirk };
  return { groups: dropGroups(groups, dropped), problems, callbacks };
}
