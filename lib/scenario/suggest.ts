import type { RegisteredHook } from '../config/types';
import { toolUses } from '../engine/job';
import { hookPhases, type Message, type StepTrace, startedRuns, wasSpawned } from '../engine/trace';
import { isObject } from '../protocol/json';
import type { Folders } from '../protocol/placeholders';
import { sentRequests, stubCalls } from './check-step';
import type { Expectation, TextExpectation } from './types';

const LONGEST_PIECE = 120;

/** Puts `{{project}}` and `{{home}}` back, in keys too, so that the value holds on another machine. */
export function withPlaceholders<T>(value: T, folders: Folders): T {
  // The longer first: one folder may lie inside the other.
  const names = (['project', 'home'] as const).toSorted((a, b) => folders[b].length - folders[a].length);
  const restore = (part: unknown): unknown => {
    if (typeof part === 'string') return names.reduce((text, name) => replaceFolder(text, folders[name], name), part);
    if (Array.isArray(part)) return part.map(restore);
    if (!isObject(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [restore(key), restore(inner)]));
  };
  return restore(value) as T;
}

function replaceFolder(text: string, folder: string, name: string): string {
  if (folder.length < 2) return text;
  const escaped = folder.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\w.-])${escaped}(?![\\w-])`, 'g'), `{{${name}}}`);
}

/** An entry of `hooks`: the short name where it is a piece of the signature. A callback that its name does not tell apart goes by its id, which outlasts moved lines. */
export function entryFor({ id, name, signature, handler }: RegisteredHook): string {
  if (handler.type === 'callback') return name === signature ? name : id;
  return (signature.includes(name) ? name : signature) || id;
}

/** The first line of a text, cut short but never inside a placeholder. */
function opening(text: string): string {
  const [line = ''] = text.trim().split(/\r?\n/, 1);
  return line.length > LONGEST_PIECE ? line.slice(0, LONGEST_PIECE).replace(/\{\{?\w*\}?$/, '') : line;
}

export function textFor(messages: Pick<Message, 'text'>[], folders: Folders): TextExpectation | undefined {
  const pieces = new Set(messages.map(({ text }) => opening(withPlaceholders(text, folders))).filter(Boolean));
  return pieces.size > 0 ? { includes: [...pieces] } : undefined;
}

/** Every key as the step would meet it. */
export function observed(step: StepTrace, folders: Folders): Expectation {
  const runs = startedRuns(step);
  const fromHooks = (messages: Message[]) => messages.filter(({ hookId }) => hookId !== undefined);
  const facts: Expectation = {
    outcome: step.outcome === 'unknown' ? undefined : step.outcome,
    asked: step.asked,
    halted: step.halted,
    toolInput: step.toolInput,
    toolOutput: step.toolOutput,
    result: step.result,
    hooks: runs.filter(wasSpawned).map(({ hook }) => entryFor(hook)),
    failures: runs.filter((run) => run.failure).map(({ hook }) => entryFor(hook)),
    model: textFor(fromHooks(step.model), folders),
    user: textFor(fromHooks(step.user), folders),
    calls: stubCalls(step),
    requests: sentRequests(step).map(({ url, method }) => ({ url, method })),
  };
  return withPlaceholders(facts, folders);
}

/** An expectation that a step meets, with the keys that say something about its hooks. */
export function expectationFor(step: StepTrace, folders: Folders): Expectation {
  const facts = observed(step, folders);
  const rewritten = new Set(hookPhases(step).map((phase) => phase.rewrite?.of));
  const telling: Partial<Record<keyof Expectation, unknown>> = {
    asked: toolUses(step.step).length > 0 || step.asked,
    halted: step.halted,
    toolInput: rewritten.has('input'),
    toolOutput: rewritten.has('output'),
    failures: facts.failures?.length,
    calls: facts.calls?.length,
    requests: facts.requests?.length,
  };
  const isKept = (key: string) => !(key in telling) || telling[key as keyof Expectation];
  return Object.fromEntries(Object.entries(facts).filter(([key, value]) => value !== undefined && isKept(key)));
}
