import * as v from 'valibot';
import { isObject } from '../protocol/json';
import { PERMISSION_MODES } from '../protocol/names';
import { pastLimit } from '../scenario/limits';
import { stepSchema } from '../scenario/schema';
import { anyMap, keys, listOf, oneOf, text } from '../scenario/schema-parts';
import { type Problem, scenarioProblem, schemaProblem, stepProblems } from '../scenario/validate';
import { LinkError } from './error';
import type { Snapshot } from './types';

export { caseSnapshot, snapshotJob } from './snapshot-job';

const snapshotSchema = keys({
  scenario: anyMap,
  step: stepSchema,
  before: v.optional(listOf(stepSchema)),
  after: v.optional(listOf(stepSchema)),
  permissionMode: v.optional(oneOf(PERMISSION_MODES)),
  activeFile: v.optional(text),
});

function snapshotProblem(json: unknown): Pick<Problem, 'message'> | undefined {
  const shapeProblem = schemaProblem(snapshotSchema, json);
  if (shapeProblem) return shapeProblem;
  const { scenario, step, before = [], after = [] } = json as Snapshot;
  const [stepProblem] = [...before, step, ...after].flatMap((each) => [...stepProblems(each, [])]);
  const problem = stepProblem ?? scenarioProblem(scenario);
  if (problem) return problem;
  const hasRoot = [scenario, ...scenario.cases].some(({ root, copy }) => root !== undefined || copy);
  return hasRoot ? { message: '"root" and "copy" need a folder on disk, and only "files" can be shared.' } : undefined;
}

/** Checks what a link, a draft or an example holds. Throws a LinkError. */
export function parseSnapshot(json: unknown): Snapshot {
  const limit = pastLimit(json);
  if (limit) throw new LinkError('too-large', `The content is too large: it ${limit}.`);
  const version = isObject(json) && isObject(json.scenario) ? json.scenario.version : undefined;
  if (typeof version === 'number' && version > 1) {
    throw new LinkError('newer-version', 'This was made by a newer version of Hooklab. Update Hooklab to open it.');
  }
  const problem = snapshotProblem(json);
  if (problem) throw new LinkError('corrupt', `The content cannot be used. ${problem.message}`);
  return json as Snapshot;
}
