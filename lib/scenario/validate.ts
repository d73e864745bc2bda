import * as v from 'valibot';
import { isObject } from '../protocol/json';
import { STEP_KEYS, STEP_KINDS } from './jobs';
import { scenarioSchema } from './schema';
import type { Scenario, ScenarioCase, ScenarioStep, Setup, ValuePath } from './types';

export interface Problem {
  path: ValuePath;
  message: string;
}

function keyName(path: ValuePath): string {
  const start = path.findLastIndex((key) => typeof key === 'string');
  if (start === -1) return 'The top level';
  const name = JSON.stringify(path[start]);
  return start === path.length - 1 ? name : `Item ${Number(path.at(-1)) + 1} of ${name}`;
}

/** The first thing that a schema finds wrong. The value itself is kept, since valibot's copy lacks keys such as `constructor`. */
export function schemaProblem(schema: v.GenericSchema, value: unknown): Problem | undefined {
  const { issues } = v.safeParse(schema, value);
  if (!issues) return undefined;
  // A misspelt key also makes the right one missing, and is the better thing to report.
  const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  return { path, message: `${keyName(path)} ${issue.message}` };
}

/** The kinds of step that a key fits, and what to do with it on another. */
const KEY_PLACES: Record<string, { kinds: (typeof STEP_KINDS)[number][]; advice: string }> = {
  response: { kinds: ['tool'], advice: `belongs to a tool call. An event's fields go in "input".` },
  error: { kinds: ['tool'], advice: `belongs to a tool call. An event's fields go in "input".` },
  callSkipped: { kinds: ['event'], advice: 'belongs to an event. Remove it.' },
  input: { kinds: ['tool', 'event', 'prompt', 'reply'], advice: 'belongs to one of the calls of the batch.' },
  agent: {
    kinds: ['tool', 'event', 'reply', 'batch'],
    advice: 'cannot stand on a prompt: users talk to the main agent.',
  },
};

function* callProblems(call: object, path: ValuePath): Generator<Problem> {
  if ('response' in call && 'error' in call) {
    const message = '"response" and "error" cannot stand together: the tool either returns or fails.';
    yield { path: [...path, 'error'], message };
  }
}

export function* stepProblems(step: ScenarioStep, path: ValuePath): Generator<Problem> {
  const at = (key: string, message: string) => ({ path: [...path, key], message });
  const [kind, second] = STEP_KINDS.filter((key) => key in step);
  if (!kind)
    return yield { path, message: 'Nothing happens here. Add "tool" or "event", or "prompt", "reply" or "batch".' };
  if (second) {
    const advice = second === 'event' ? 'A tool call fires its own events, so remove one.' : 'Make a step of each.';
    yield at(second, `"${kind}" and "${second}" cannot stand together. ${advice}`);
  }
  for (const [key, { kinds, advice }] of Object.entries(KEY_PLACES)) {
    if (key in step && !kinds.includes(kind)) yield at(key, `"${key}" ${advice}`);
  }
  yield* callProblems(step, path);
  if ('batch' in step) {
    if (step.batch.length === 0) yield at('batch', '"batch" needs at least one call.');
    for (const [index, call] of step.batch.entries()) yield* callProblems(call, [...path, 'batch', index]);
  }
  for (const [index, injection] of (step.inject ?? []).entries()) {
    if (injection.fault === undefined && injection.durationMs === undefined) {
      yield { path: [...path, 'inject', index], message: 'This changes nothing. Add "fault" or "durationMs".' };
    }
  }
}

function leavesProject(path: string): boolean {
  const inside = path.replace(/^(~|\{\{(project|home)\}\})\//, '');
  let depth = 0;
  for (const part of inside.split('/')) {
    if (part === '..' && --depth < 0) return true;
    if (part !== '..' && part !== '.' && part !== '') depth++;
  }
  return inside.startsWith('/') || depth === 0;
}

function* pathProblems(files: object | undefined, path: ValuePath): Generator<Problem> {
  for (const file of Object.keys(files ?? {}).filter(leavesProject)) {
    const message = `${JSON.stringify(file)} is not a file inside the project. Use a relative path, or "~/" for the home folder.`;
    yield { path: [...path, 'files', file], message };
  }
}

function* setupProblems(setup: Setup, top: Setup, path: ValuePath): Generator<Problem> {
  if (!(setup.copy ?? top.copy) && (setup.files ?? top.files) && (setup.root ?? top.root) !== undefined) {
    yield {
      path: [...path, setup.root === undefined ? 'files' : 'root'],
      message:
        '"files" and "root" cannot both apply: the project is either these files or a folder on disk. To lay them over a copy of it, add "copy: true".',
    };
  }
  yield* pathProblems(setup.files, path);
}

function* caseProblems(scenarioCase: ScenarioCase, path: ValuePath): Generator<Problem> {
  if (!('steps' in scenarioCase)) {
    yield* stepProblems(scenarioCase, path);
    if ('batch' in scenarioCase && scenarioCase.each) {
      yield { path: [...path, 'each'], message: '"each" lays its rows over "input", which a batch does not have.' };
    }
    if (scenarioCase.each?.length === 0) yield { path: [...path, 'each'], message: '"each" needs at least one row.' };
    return;
  }
  for (const key of [...STEP_KEYS, 'expect'].filter((name) => name in scenarioCase)) {
    yield { path: [...path, key], message: `"${key}" cannot stand beside "steps". Move it into one of the steps.` };
  }
  if ('each' in scenarioCase) yield { path: [...path, 'each'], message: '"each" works only in a case of one step.' };
  if (scenarioCase.steps.length === 0) yield { path: [...path, 'steps'], message: '"steps" needs at least one step.' };
  for (const [index, step] of scenarioCase.steps.entries()) yield* stepProblems(step, [...path, 'steps', index]);
}

function* problems(value: unknown): Generator<Problem> {
  if (isObject(value) && typeof value.version === 'number' && value.version > 1) {
    yield { path: ['version'], message: `This is version ${value.version} of the format. Update Hooklab to read it.` };
  }
  const problem = schemaProblem(scenarioSchema, value);
  if (problem) return yield problem;
  const scenario = value as Scenario;
  yield* setupProblems(scenario, {}, []);
  for (const [index, scenarioCase] of scenario.cases.entries()) {
    yield* setupProblems(scenarioCase, scenario, ['cases', index]);
    yield* caseProblems(scenarioCase, ['cases', index]);
  }
}

/** The first reason why a value is not a scenario. */
export function scenarioProblem(value: unknown): Problem | undefined {
  const [first] = problems(value);
  return first;
}
