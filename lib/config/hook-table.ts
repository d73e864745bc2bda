// Reads the `hooks` object that settings files, plugins and frontmatter share.
import * as v from 'valibot';
import { isObject, type JsonObject } from '../protocol/json';
import { HOOK_EVENTS, type HookEvent, isHookEvent } from '../protocol/names';
import type { ConfigDocument, KeyPath } from './document';
import { MAIN_KEYS, toHook } from './handlers';
import { nearestName } from './nearest';
import { describeIssue, documentProblems, dropGroups, type Findings, issuePath, unknownEvent } from './problems';
import { groupSchema, handlerSchema, type WrittenHandler } from './settings-schema';
import { GUARD_EVENTS, strayLists } from './strays';
import type { ConfigProblem, HookGroup, Origin, RegisteredHook } from './types';

const HANDLER_FIX = 'Write a handler as `{ "type": "command", "command": "…" }`.';
const GROUP_FIX = 'Write a group as `{ "matcher": "Write|Edit", "hooks": [{ "type": "command", "command": "…" }] }`.';
const HANDLER_KEYS = ['if', 'timeout', 'onFailure', 'async', 'once'];
const INVALID = { reason: 'It is not valid', quirk: 'bad-entry-dropped' } as const;

export interface HookSource {
  document: ConfigDocument;
  origin: Omit<Origin, 'location'>;
  /** The start of its groups' ids. */
  id: string;
  pluginRoot?: string;
}

interface Reading extends HookSource {
  event: HookEvent;
  problems: ConfigProblem[];
}

function reportInvalid({ event, document, problems }: Reading, path: KeyPath, what: string, fix: string): void {
  const spoilsFile = GUARD_EVENTS.includes(event);
  const loss = spoilsFile ? `all of \`${document.label}\`, with every hook and rule in it` : 'that entry';
  problems.push({
    code: spoilsFile ? 'bad-entry-drops-file' : 'bad-entry',
    loses: spoilsFile ? 'file' : 'entry',
    message: `Under ${event}, ${what}. The runtime drops ${loss}.`,
    fix,
    location: document.locate(path),
    quirk: spoilsFile ? 'bad-entry-drops-file' : 'bad-entry-dropped',
  });
}

/** Reports the keys that the runtime skips although they look meant: slips, and keys that belong elsewhere. */
function reportIgnoredKeys(reading: Reading, path: KeyPath, written: JsonObject, known: string[]): void {
  const isGroup = known.includes('hooks');
  for (const key of Object.keys(written).filter((name) => !known.includes(name))) {
    const meant = nearestName(key, known);
    if (!meant && !HANDLER_KEYS.includes(key) && key !== 'matcher') continue;
    const elsewhere =
      key === 'matcher' ? 'Move it to the group, beside `hooks`.' : 'Remove it, or use a `command` hook.';
    const otherwise = isGroup ? 'Move it into each handler, beside `type`.' : elsewhere;
    reading.problems.push({
      code: 'ignored-key',
      loses: 'key',
      message: `The runtime ignores \`${key}\` here, so it has no effect.`,
      fix: meant ? `Write \`${meant}\`.` : otherwise,
      location: reading.document.locate([...path, key]),
      quirk: 'unknown-keys-ignored',
      ...(meant && !(meant in written) && { rename: { from: key, to: meant } }),
    });
  }
}

function register(reading: Reading, path: KeyPath, written: WrittenHandler): RegisteredHook {
  const { document, origin, id, pluginRoot } = reading;
  const hook = toHook(written);
  if (hook.once && origin.source !== 'skill') {
    hook.once = undefined;
    reading.problems.push({
      code: 'once-ignored',
      loses: 'key',
      message: "`once` works only in a skill's frontmatter. Here the hook runs every time.",
      fix: 'Move the hook into a skill, or let the script remember that it has run.',
      location: document.locate([...path, 'once']),
    });
  }
  return {
    id: [id, ...path.filter((key) => key !== 'hooks')].join(':'),
    ...hook,
    origin: { ...origin, location: document.locate([...path, MAIN_KEYS[written.type]]) },
    pluginRoot,
  };
}

/** As much of an invalid handler as is needed to show it as dropped. */
function salvage(reading: Reading, path: KeyPath, written: unknown): RegisteredHook[] {
  const text = isObject(written) ? (written.command ?? written.url ?? written.prompt) : written;
  return typeof text === 'string' ? [register(reading, path, { type: 'command', command: text })] : [];
}

function readHandler(reading: Reading, path: KeyPath, written: unknown): RegisteredHook | undefined {
  const result = v.safeParse(handlerSchema, written);
  if (!result.success) {
    const [issue] = result.issues;
    const fix = issuePath(issue).length > 0 && issuePath(issue)[0] !== 'type' ? 'Correct that field.' : HANDLER_FIX;
    reportInvalid(reading, [...path, ...issuePath(issue)], `a handler is invalid: ${describeIssue(issue)}`, fix);
    return undefined;
  }
  const shape = handlerSchema.options.find((option) => option.entries.type.literal === result.output.type);
  reportIgnoredKeys(reading, path, written as JsonObject, Object.keys(shape?.entries ?? {}));
  return register(reading, path, result.output);
}

function readGroup(reading: Reading, path: KeyPath, written: unknown): HookGroup[] {
  const fields = isObject(written) ? written : {};
  const group = {
    id: [reading.id, ...path.filter((key) => key !== 'hooks')].join(':'),
    event: reading.event,
    matcher: typeof fields.matcher === 'string' ? fields.matcher : undefined,
    origin: { ...reading.origin, location: reading.document.locate([...path, 'matcher']) },
  };
  const handlerPath = (index: number) => [...path, 'hooks', index];

  const result = v.safeParse(groupSchema, written);
  if (!result.success) {
    const [issue] = result.issues;
    const isBareHandler = !('hooks' in fields) && ('type' in fields || 'command' in fields);
    const what = isBareHandler ? 'a handler lacks its `hooks` list' : `a group is invalid: ${describeIssue(issue)}`;
    reportInvalid(reading, [...path, ...issuePath(issue)], what, GROUP_FIX);
    const handlers: unknown[] = Array.isArray(fields.hooks) ? fields.hooks : [written];
    const hooks = handlers.flatMap((handler, index) => salvage(reading, handlerPath(index), handler));
    return [{ ...group, hooks, dropped: INVALID }];
  }

  reportIgnoredKeys(reading, path, fields, Object.keys(groupSchema.entries));
  const hooks: RegisteredHook[] = [];
  const lost: RegisteredHook[] = [];
  result.output.hooks.forEach((handler, index) => {
    const hook = readHandler(reading, handlerPath(index), handler);
    if (hook) hooks.push(hook);
    else lost.push(...salvage(reading, handlerPath(index), handler));
  });
  if (lost.length === 0) return [{ ...group, hooks }];
  const invalid = { ...group, id: `${group.id}:invalid`, hooks: lost, dropped: INVALID };
  return hooks.length > 0 ? [{ ...group, hooks }, invalid] : [invalid];
}

function readEvent(reading: Reading, path: KeyPath, written: unknown): HookGroup[] {
  if (written === null) return [];
  if (Array.isArray(written)) return written.flatMap((group, index) => readGroup(reading, [...path, index], group));
  reportInvalid(reading, path, 'the groups are not in a list', 'Put `[` and `]` around the group.');
  return dropGroups(readGroup({ ...reading, problems: [] }, [...path, 0], written), INVALID);
}

function readTable(source: HookSource, table: JsonObject, problems: ConfigProblem[]): HookGroup[] {
  return Object.entries(table).flatMap(([name, written]) => {
    const path = ['hooks', name];
    if (isHookEvent(name)) return readEvent({ ...source, event: name, problems }, path, written);
    // A string under an unknown name is how people write comments in JSON.
    if (typeof written === 'string') return [];
    const problem = unknownEvent(name, source.document.locate(path));
    problems.push(problem);
    if (!isHookEvent(problem.rename?.to)) return [];
    const groups = readEvent({ ...source, event: problem.rename.to, problems: [] }, path, written);
    return dropGroups(groups, { reason: `Its event is spelt \`${name}\``, quirk: problem.quirk });
  });
}

function readStrayEvents(source: HookSource, top: JsonObject, problems: ConfigProblem[]): HookGroup[] {
  const quirk = 'event-outside-hooks';
  return strayLists(top, []).flatMap(({ path, written }) => {
    const name = String(path.at(-1));
    const spoilsFile = !isHookEvent(name) || GUARD_EVENTS.includes(name);
    const loss = spoilsFile ? `drops all of \`${source.document.label}\`` : 'never runs its hooks';
    problems.push({
      code: 'event-outside-hooks',
      loses: spoilsFile ? 'file' : 'event',
      message: `\`${path.join('.')}\` is not directly inside the top-level \`hooks\`, so the runtime ${loss}.`,
      fix: 'Move it there: `{ "hooks": { "PreToolUse": [ … ] } }`.',
      location: source.document.locate(path),
      quirk,
    });
    const event = nearestName(name, HOOK_EVENTS);
    if (!isHookEvent(event)) return [];
    const groups = readEvent({ ...source, id: `${source.id}:stray`, event, problems: [] }, path, written);
    return dropGroups(groups, { reason: 'Its event is outside `hooks`', quirk });
  });
}

/** The groups of one document. Any problem that loses the file, `known` ones included, drops them all. */
export function readHooks(source: HookSource, known: ConfigProblem[] = []): Findings & { usable: boolean } {
  const { document } = source;
  const top = isObject(document.value) ? document.value : {};
  const problems = documentProblems(document);
  // What the parser made of a malformed text is good enough to show, but not to find fault with.
  const found = document.syntaxError ? [] : problems;
  found.push(...known);
  const groups = [
    ...readTable(source, isObject(top.hooks) ? top.hooks : {}, found),
    ...readStrayEvents(source, top, found),
  ];
  const fatal = problems.find((problem) => problem.loses === 'file');
  if (!fatal) return { groups, problems, usable: true };
  const line = fatal.location ? ` for a mistake on line ${fatal.location.line}` : '';
  const dropped = { reason: `All of \`${document.label}\` is dropped${line}`, quirk: fatal.quirk };
  return { groups: groups.map((group) => ({ ...group, dropped })), problems, usable: false };
}
