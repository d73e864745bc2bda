import posix from 'path-browserify';
import { isNamed } from '../engine/run/inject';
import {
  type Activity,
  type CaseTrace,
  type HookRun,
  type Message,
  type StepTrace,
  startedRuns,
  wasSpawned,
} from '../engine/trace';
import type { JsonObject } from '../protocol/json';
import { expandPlaceholders } from '../protocol/placeholders';
import { holds, pairUp, show } from './compare';
import { failureSentence, reasons, verdictSentence, whyNotStarted, whyStep } from './explain';
import { answersOf } from './hook-answers';
import { toRegExp } from './pattern';
import type {
  AnswerExpectation,
  FileExpectation,
  Mismatch,
  RequestExpectation,
  StepExpectation,
  TextExpectation,
} from './types';

/** Without `why`, the reason is the step's verdict. */
type Difference = Pick<Mismatch, 'key' | 'expected' | 'actual'> & { why?: string };
type CallFacts = Pick<StepTrace, 'toolInput' | 'cwd'>;
type SentRequest = NonNullable<Activity['request']>;

export function joinMessages(messages: Message[]): string {
  return messages.map(({ text }) => text).join('\n');
}

function activitiesOf(step: StepTrace): Activity[] {
  const callbacks = step.phases.filter((phase) => phase.kind === 'callback');
  return [...startedRuns(step), ...callbacks].flatMap(({ activities }) => activities);
}

export function stubCalls(step: StepTrace): string[] {
  const calls = activitiesOf(step).flatMap(({ call }) => call ?? []);
  return calls.map(({ program, args }) => [program, ...args].join(' '));
}

export function sentRequests(step: StepTrace): SentRequest[] {
  return activitiesOf(step).flatMap(({ request }) => request ?? []);
}

function* textDifferences(key: string, expected: TextExpectation, text: string): Generator<Difference> {
  const actual = text === '' ? 'no text' : show(text);
  for (const piece of expected.includes ?? []) {
    if (!text.includes(piece)) yield { key: `${key}.includes`, expected: `text with ${show(piece)}`, actual };
  }
  for (const piece of expected.excludes ?? []) {
    if (text.includes(piece)) yield { key: `${key}.excludes`, expected: `text without ${show(piece)}`, actual };
  }
  for (const pattern of (expected.matches ?? []).map(toRegExp)) {
    if (!pattern.test(text)) yield { key: `${key}.matches`, expected: `text that matches ${pattern}`, actual };
  }
  for (const pattern of (expected.notMatches ?? []).map(toRegExp)) {
    if (pattern.test(text)) yield { key: `${key}.notMatches`, expected: `text that does not match ${pattern}`, actual };
  }
}

function withAbsolutePath(input: JsonObject, { project, home }: CaseTrace['folders']): JsonObject {
  if (typeof input.file_path !== 'string') return input;
  return {
    ...input,
    file_path: posix.resolve(
      project,
      input.file_path.replace(/^~(?=\/|$)/, () => home),
    ),
  };
}

function* toolInputDifferences(expected: JsonObject, step: CallFacts, trace: CaseTrace): Generator<Difference> {
  const folders = { ...trace.folders, project: step.cwd ?? trace.folders.project };
  const actual = step.toolInput && withAbsolutePath(step.toolInput, folders);
  if (holds(actual, withAbsolutePath(expected, folders))) return;
  yield { key: 'toolInput', expected: show(expected), actual: actual ? show(step.toolInput) : 'no tool ran' };
}

function pairRuns(entries: string[], runs: HookRun[]) {
  const { missing, extra } = pairUp(entries, runs, (entry, run) => isNamed(run.hook, entry));
  const names = runs.map(({ hook }) => (hook.handler.type === 'callback' ? hook.name : hook.signature));
  return { missing, extra, expected: show(entries), actual: show(names) };
}

function* hookDifferences(entries: string[], step: StepTrace, trace: CaseTrace): Generator<Difference> {
  const { missing, extra, expected, actual } = pairRuns(entries, startedRuns(step).filter(wasSpawned));
  const why = [
    ...missing.flatMap((entry) => whyNotStarted(entry, step, trace)),
    // The shell started, but never found the hook's own program, so it may be listed or left out.
    ...extra
      .filter(({ failure }) => failure?.kind !== 'not-started')
      .map(({ hook }) => `\`${hook.name}\` was started, and no entry is left for it.`),
  ];
  if (why.length > 0) yield { key: 'hooks', expected, actual, why: reasons(why) };
}

function* failureDifferences(entries: string[], step: StepTrace, trace: CaseTrace): Generator<Difference> {
  const runs = startedRuns(step);
  const failed = runs.filter((run) => run.failure);
  const { missing, extra, expected, actual } = pairRuns(entries, failed);
  const whyNotFailed = (entry: string) => {
    const run = runs.find(({ hook, failure }) => !failure && isNamed(hook, entry));
    return run ? [`\`${run.hook.name}\` did not fail: ${run.summary}.`] : whyNotStarted(entry, step, trace);
  };
  const why = [...missing.flatMap(whyNotFailed), ...extra.map(failureSentence)];
  if (why.length > 0) yield { key: 'failures', expected, actual, why: reasons(why) };
}

function* answerDifferences(entry: string, expected: AnswerExpectation, step: StepTrace, trace: CaseTrace) {
  const answers = answersOf(entry, step);
  const other = answers.find((answer) => !holds(answer, expected));
  const difference = { key: `answers.${entry}`, expected: show(expected) };
  if (other) yield { ...difference, actual: show(other) };
  if (answers.length === 0)
    yield { ...difference, actual: 'no answer', why: reasons(whyNotStarted(entry, step, trace)) };
}

function* callDifferences(entries: string[], step: StepTrace): Generator<Difference> {
  const calls = stubCalls(step);
  const { missing, extra } = pairUp(entries, calls, (entry, call) => call.includes(entry));
  const why = [
    ...missing.map((entry) => `No call is left for ${show(entry)}. Only programs in \`mocks.programs\` are seen.`),
    ...extra.map((call) => `${show(call)} was called, and no entry is left for it.`),
  ];
  if (why.length > 0) yield { key: 'calls', expected: show(entries), actual: show(calls), why: reasons(why) };
}

function bodyFits(expected: RequestExpectation['body'], body = ''): boolean {
  if (typeof expected !== 'object') return body.includes(expected ?? '');
  try {
    return holds(JSON.parse(body), expected);
  } catch {
    return false;
  }
}

function lowerKeys(headers: Record<string, string> = {}): JsonObject {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}

function requestFits(expected: RequestExpectation, request: SentRequest): boolean {
  return (
    request.url.includes(expected.url) &&
    (expected.method ?? request.method).toUpperCase() === request.method.toUpperCase() &&
    holds(lowerKeys(request.headers), lowerKeys(expected.headers)) &&
    bodyFits(expected.body, request.body)
  );
}

function* requestDifferences(entries: RequestExpectation[], step: StepTrace): Generator<Difference> {
  const requests = sentRequests(step);
  const { missing, extra } = pairUp(entries, requests, requestFits);
  const why = [
    ...missing.map((entry) => `No request fits ${show(entry)}.`),
    ...extra.map(({ method, url }) => `${method} ${url} was sent, and no entry fits it.`),
  ];
  // Headers often hold tokens from the environment, and reports end up in CI logs.
  const shown = requests.map(({ method, url, body }) => ({ url, method, body }));
  if (why.length > 0) yield { key: 'requests', expected: show(entries), actual: show(shown), why: reasons(why) };
}

function* fileDifferences(path: string, expected: FileExpectation, text: string | null): Generator<Difference> {
  const key = `files.${path}`;
  if (text === null) {
    if (expected !== false) yield { key, expected: 'the file exists', actual: 'no such file' };
  } else if (typeof expected === 'object') {
    yield* textDifferences(key, expected, text);
  } else if (expected !== true && expected !== text) {
    yield { key, expected: expected === false ? 'no such file' : show(expected), actual: show(text) };
  }
}

type Values = { [key in 'outcome' | 'asked' | 'halted' | 'toolOutput' | 'result']?: unknown };

function* valueDifferences(keys: (keyof Values)[], expected: Values, actual: Values): Generator<Difference> {
  const shown = (value: unknown, key: keyof Values) => (key === 'outcome' ? String(value) : show(value));
  for (const key of keys) {
    if (expected[key] === undefined || holds(actual[key], expected[key])) continue;
    yield { key, expected: shown(expected[key], key), actual: shown(actual[key], key) };
  }
}

function* batchDifferences(expected: StepExpectation, step: StepTrace, trace: CaseTrace): Generator<Difference> {
  for (const [index, call] of (step.batch ?? []).entries()) {
    const own = expected.batch?.[index] ?? {};
    const found = [
      ...valueDifferences(['outcome', 'asked', 'toolOutput'], own, call),
      ...(own.toolInput ? toolInputDifferences(own.toolInput, { ...call, cwd: step.cwd }, trace) : []),
    ];
    for (const one of found) yield { ...one, key: `batch.${index + 1}.${one.key}`, why: verdictSentence(call) };
  }
}

function* differences(expected: StepExpectation, step: StepTrace, trace: CaseTrace): Generator<Difference> {
  yield* valueDifferences(['outcome', 'asked', 'halted'], expected, step);
  if (expected.toolInput) yield* toolInputDifferences(expected.toolInput, step, trace);
  yield* valueDifferences(['toolOutput', 'result'], expected, step);
  yield* batchDifferences(expected, step, trace);
  if (expected.hooks) yield* hookDifferences(expected.hooks, step, trace);
  if (expected.failures) yield* failureDifferences(expected.failures, step, trace);
  for (const [entry, answer] of Object.entries(expected.answers ?? {}))
    yield* answerDifferences(entry, answer, step, trace);
  if (expected.model) yield* textDifferences('model', expected.model, joinMessages(step.model));
  if (expected.user) yield* textDifferences('user', expected.user, joinMessages(step.user));
  if (expected.calls) yield* callDifferences(expected.calls, step);
  if (expected.requests) yield* requestDifferences(expected.requests, step);
  if (!expected.files) return;
  const texts = expandPlaceholders(step.files ?? {}, trace.folders);
  const folders = expandPlaceholders(step.folders ?? [], trace.folders);
  for (const [path, file] of Object.entries(expected.files)) {
    if (!folders.includes(path)) yield* fileDifferences(path, file, texts[path] ?? null);
    else if (file !== true)
      yield { key: `files.${path}`, expected: file ? 'a file' : 'no such file', actual: 'a folder' };
  }
}

/** Where a step that was reached differs from its expectation. */
export function checkStep(expectation: StepExpectation, step: StepTrace, trace: CaseTrace): Omit<Mismatch, 'step'>[] {
  const found = [...differences(expandPlaceholders(expectation, trace.folders), step, trace)];
  return found.map((difference) => ({ ...difference, why: difference.why ?? whyStep(step, trace) }));
}
