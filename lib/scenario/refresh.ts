// What `--update` writes. It changes as little of an expectation as will make it hold.

import { isNamed } from '../engine/run/inject';
import { type CaseTrace, type StepTrace, startedRuns, wasSpawned } from '../engine/trace';
import { isObject } from '../protocol/json';
import { expandPlaceholders } from '../protocol/placeholders';
import { expectsNothing } from './check';
import { checkStep } from './check-step';
import { isSame, pairUp } from './compare';
import type { Edit } from './edit';
import { answersOf } from './hook-answers';
import { entryFor, expectationFor, observed, textFor, withPlaceholders } from './suggest';
import type { Expectation, PlannedCase, TextExpectation } from './types';

type Key = keyof Expectation;

/** The actual value, with only the keys that were expected where it still has them. */
function narrowed(actual: unknown, expected: unknown): unknown {
  if (!isObject(actual) || !isObject(expected)) return actual;
  const kept = Object.keys(expected).filter((key) => key in actual);
  if (kept.length === 0) return actual;
  return Object.fromEntries(kept.map((key) => [key, narrowed(actual[key], expected[key])]));
}

function refreshedHooks(entries: string[], key: 'hooks' | 'failures', step: StepTrace, trace: CaseTrace): string[] {
  const runs = startedRuns(step).filter((run) => (key === 'hooks' ? wasSpawned(run) : run.failure));
  const { missing, extra } = pairUp([...entries.keys()], runs, (index, { hook }) =>
    isNamed(hook, expandPlaceholders(entries[index] ?? '', trace.folders)),
  );
  const added = extra.map(({ hook }) => withPlaceholders(entryFor(hook), trace.folders));
  return [...entries.filter((_, index) => !missing.includes(index)), ...added];
}

/** Only `includes` can be written from a run. What must not appear, and patterns, are the author's to change. */
function refreshedIncludes(expected: TextExpectation, key: 'model' | 'user', step: StepTrace, trace: CaseTrace) {
  const isFound = (piece: string) => checkStep({ [key]: { includes: [piece] } }, step, trace).length === 0;
  const kept = (expected.includes ?? []).filter(isFound);
  if (kept.length === (expected.includes ?? []).length) return expected.includes;
  const fromHooks = step[key].filter(({ hookId }) => hookId !== undefined);
  const added = textFor(fromHooks.length > 0 ? fromHooks : step[key], trace.folders)?.includes ?? [];
  return [...new Set([...kept, ...added])];
}

function refreshedFiles(expected: NonNullable<Expectation['files']>, step: StepTrace, trace: CaseTrace) {
  const texts = expandPlaceholders(step.files ?? {}, trace.folders);
  const entries = Object.entries(expected).map(([path, file]) => {
    const text = texts[expandPlaceholders(path, trace.folders)] ?? null;
    if (typeof file === 'object') return [path, file];
    if (step.folders?.includes(expandPlaceholders(path, trace.folders))) return [path, true];
    return [path, text === null || typeof file === 'boolean' ? text !== null : withPlaceholders(text, trace.folders)];
  });
  return Object.fromEntries(entries);
}

function refreshed(expected: Expectation, key: Key, step: StepTrace, trace: CaseTrace): unknown {
  if (key === 'hooks' || key === 'failures') return refreshedHooks(expected[key] ?? [], key, step, trace);
  if (key === 'answers') {
    const entries = Object.entries(expected.answers ?? {}).map(([entry, answer]) => {
      const [actual = answer] = answersOf(expandPlaceholders(entry, trace.folders), step);
      return [entry, narrowed(actual, answer)];
    });
    return Object.fromEntries(entries);
  }
  if (key === 'files') return refreshedFiles(expected.files ?? {}, step, trace);
  if (key !== 'model' && key !== 'user') return narrowed(observed(step, trace.folders)[key], expected[key]);
  const includes = refreshedIncludes(expected[key] ?? {}, key, step, trace);
  return includes && { ...expected[key], includes };
}

/** Goes into maps that keep their keys, so that comments beside the other values stay. */
function editsBetween(before: unknown, after: unknown, path: Edit['path']): Edit[] {
  if (after === undefined || isSame(before, after)) return [];
  if (!isObject(before) || !isObject(after) || Object.keys(before).some((key) => !(key in after))) {
    return [{ path, value: after }];
  }
  return Object.keys(after).flatMap((key) => editsBetween(before[key], after[key], [...path, key]));
}

function stepEdits(expected: Expectation, step: StepTrace, trace: CaseTrace, path: Edit['path']): Edit[] {
  const keys = new Set(checkStep(expected, step, trace).map(({ key }) => key.split('.')[0] as Key));
  const edits = [...keys].flatMap((key) =>
    editsBetween(expected[key], refreshed(expected, key, step, trace), [...path, key]),
  );
  const gone = (['toolInput', 'toolOutput', 'result'] as const).filter(
    (key) => keys.has(key) && step[key] === undefined,
  );
  return [...edits, ...gone.map((key) => ({ path: [...path, key], value: undefined }))];
}

/** The edits that make a case's expectations hold. A run without a verdict gives none. */
export function refreshEdits(planned: PlannedCase, trace: CaseTrace): Edit[] {
  if (trace.error) return [];
  const isBlank = expectsNothing(planned);
  return trace.steps.flatMap((step, index) => {
    if (step.outcome === 'unknown') return [];
    const path = planned.stepPaths[index] ?? [];
    const written = planned.expectations[index];
    if (isBlank || !written) return [{ path: [...path, 'expect'], value: expectationFor(step, trace.folders) }];
    const { batch = [], ...expected } = written;
    const ofCalls = batch.flatMap((own, call) =>
      own ? stepEdits(own, { ...step, ...step.batch?.[call] }, trace, [...path, 'batch', call, 'expect']) : [],
    );
    return [...stepEdits(expected, step, trace, [...path, 'expect']), ...ofCalls];
  });
}
