import { nearestPlace, type Place } from '../config/place';
import { ScenarioError } from './error';
import { pastLimit, textPastLimit } from './limits';
import { jsonSyntax } from './syntax/json';
import { type Syntax, SyntaxProblem } from './syntax/syntax';
import { yamlSyntax } from './syntax/yaml';
import type { Scenario, ValuePath } from './types';
import { scenarioProblem } from './validate';

export { ScenarioError };

export interface ReadScenario {
  scenario: Scenario;
  /** The line of a value's key or, where there is no such value, of the nearest one around it. */
  lineOf(path: ValuePath): number;
  /** Whether a value is a `|` block, whose lines follow its key one for one. */
  isLiteral(path: ValuePath): boolean;
}

export function syntaxOf(fileName: string): Syntax {
  return /\.json$/i.test(fileName) ? jsonSyntax : yamlSyntax;
}

/** A space keeps the offsets as they are. */
export function withoutBom(text: string, syntax: Syntax): string {
  return syntax === jsonSyntax ? text.replace(/^\uFEFF/, ' ') : text;
}

function lineFinder(text: string): (offset: number) => number {
  const ends = Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index);
  return (offset) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

function parse(text: string, syntax: Syntax): unknown {
  if (text.includes('\0')) throw new SyntaxProblem(0, 'The file is UTF-16 or binary. Save it as UTF-8.');
  if (/^\s*```/.test(text)) throw new SyntaxProblem(0, 'The file starts with a Markdown fence. Remove the ``` lines.');
  const textLimit = textPastLimit(text);
  if (textLimit) throw new SyntaxProblem(0, `The file ${textLimit}. Split it into several.`);
  const value = text.trim() === '' ? undefined : syntax.parse(text);
  if (value === undefined) throw new SyntaxProblem(0, 'The file is empty. It needs "version: 1" and "cases".');
  const limit = pastLimit(value);
  if (limit) throw new SyntaxProblem(0, `With any aliases written out, the file ${limit}.`);
  return value;
}

/** Reads YAML or, where the name ends in `.json`, JSON. Throws a ScenarioError. */
export function readScenario(fileText: string, fileName: string): ReadScenario {
  const syntax = syntaxOf(fileName);
  const text = withoutBom(fileText, syntax);
  // Worked out when first asked for: a run in which all passes never needs a line.
  let places: Place | undefined;
  let lineAt: (offset: number) => number;
  const placeOf = (path: ValuePath) => {
    places ??= syntax.locate(text);
    return nearestPlace(places, path).place;
  };
  const lineOf = (path: ValuePath) => {
    lineAt ??= lineFinder(text);
    return lineAt(placeOf(path).head);
  };
  const isLiteral = (path: ValuePath) => text[placeOf(path).start] === '|';
  try {
    const value = parse(text, syntax);
    const problem = scenarioProblem(value);
    if (problem) throw new ScenarioError(fileName, lineOf(problem.path), problem.message);
    return { scenario: value as Scenario, lineOf, isLiteral };
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    throw new ScenarioError(fileName, lineFinder(text)(error.offset), error.message);
  }
}
