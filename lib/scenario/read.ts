import { isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import { ScenarioError } from './error';
import { pastLimit } from './limits';
import type { Scenario, ValuePath } from './types';
import { scenarioProblem } from './validate';

export { ScenarioError };

export interface ReadScenario {
  scenario: Scenario;
  /** The line of a value's key or, where there is no such value, of the nearest one around it. */
  lineOf(path: ValuePath): number;
}

/** Throws a ScenarioError. */
export function readScenario(text: string, fileName: string): ReadScenario {
  const lineAt = (offset: number) => text.slice(0, offset).split('\n').length;
  const document = parseDocument(text, { merge: true, prettyErrors: false });
  const [error] = document.errors;
  if (error) throw new ScenarioError(fileName, lineAt(error.pos[0]), error.message);
  const lineOf = (path: ValuePath) => {
    let node: unknown = document.contents;
    let offset = 0;
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      const start = isSeq(node) ? node.items[Number(key)] : pair?.key;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
      node = pair ? pair.value : start;
    }
    return lineAt(offset);
  };
  const value: unknown = document.toJS();
  const limit = pastLimit(value);
  if (limit) throw new ScenarioError(fileName, 1, `The file ${limit}. Split it into several.`);
  const problem = scenarioProblem(value);
  if (problem) throw new ScenarioError(fileName, lineOf(problem.path), problem.message);
  return { scenario: value as Scenario, lineOf };
}
