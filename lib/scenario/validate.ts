import * as v from 'valibot';
import { isObject } from '../protocol/json';
import { STEP_KEYS } from './jobs';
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

export function* stepProblems(step: ScenarioStep, path: ValuePath): Generator<Problem> {
  const at = (key: string, message: string) => ({ path: [...path, key], message });
  if (!('tool' in step || 'event' in step)) {
    yield { path, message: 'Nothing happens here. Add "tool" or "event".' };
  }
  if ('tool' in step && 'event' in step) {
    yield at('event', '"tool" and "event" cannot stand together. A tool call fires its own events, so remove one.');
  }
  for (const key of ['response', 'error']) {
    if ('event' in step && key in step)
      yield at(key, `"${key}" belongs to a tool call. An event's fields go in "input".`);
  }
  if ('response' in step && 'error' in step) {
    yield at('error', '"response" and "error" cannot stand together: the tool either returns or fails.');
  }
  if ('tool' in step && 'callSkipped' in step) yield at('callSkipped', '"callSkipped" belongs to an event. Remove it.');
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
  if ((setup.files ?? top.files) && (setup.root ?? top.root) !== undefined) {
    yield {
      path: [...path, setup.root === undefined ? 'files' : 'root'],
      message: '"files" and "root" cannot both apply: the project is either these files or a folder on disk.',
    };
  }
  yield* pathProblems(setup.files, path);
}

function* caseProblems(scenarioCase: ScenarioCase, path: ValuePath): Generator<Problem> {
  if (!('steps' in scenarioCase)) {
    yield* stepProblems(scenarioCase, path);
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
