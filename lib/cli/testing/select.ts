import { isAbsolute } from 'node:path';
import type { ProjectFiles, SourceLocation } from '../../config/types';
import type { CaseTrace } from '../../engine/trace';
import { expectsNothing } from '../../scenario/check';
import { ScenarioError } from '../../scenario/error';
import type { PlannedCase } from '../../scenario/types';
import { checkSilence, unknownRule } from '../diagnoses';
import { UsageError } from '../errors';
import { fromHere } from '../files';
import type { TestFlags } from '../options';
import { caseFiles } from '../project/case-files';
import { findScenarioFiles, loadScenarioFile, type ScenarioFile } from '../scenario-files';
import type { FileError } from './report';

export interface TestCase {
  source: ScenarioFile;
  planned: PlannedCase;
}

export interface Selection {
  cases: TestCase[];
  errors: FileError[];
}

export function toFileError(error: unknown, file?: string): FileError {
  if (error instanceof ScenarioError) return { file: error.file, line: error.line, message: error.message };
  if (error instanceof UsageError) return { file, message: error.message };
  throw error;
}

export function rootOf({ planned }: TestCase): string | undefined {
  return 'root' in planned.job.project ? planned.job.project.root : undefined;
}

export function filesOf({ planned: { job } }: TestCase, { folders }: CaseTrace): ProjectFiles {
  return caseFiles(job, folders);
}

export function isNamedBy({ name }: PlannedCase, filter = ''): boolean {
  return name.toLowerCase().includes(filter.toLowerCase());
}

function isCasesOwn({ source, planned }: TestCase, location: SourceLocation | undefined): boolean {
  return location !== undefined && source.scenario.cases[planned.index]?.files?.[location.file] !== undefined;
}

/** The folder that a place is read from, unless the scenario's `files` hold it. */
function folderOf(testCase: TestCase, location: SourceLocation | undefined): string | undefined {
  if (!location) return rootOf(testCase);
  if (isAbsolute(location.file)) return '/';
  const isGiven = isCasesOwn(testCase, location) || testCase.source.scenario.files?.[location.file] !== undefined;
  return isGiven ? undefined : rootOf(testCase);
}

/** The same for all cases in which a place means the same text. */
export function projectKey(testCase: TestCase, location: SourceLocation | undefined): string {
  const { source, planned } = testCase;
  return folderOf(testCase, location) ?? `${source.file}#${isCasesOwn(testCase, location) ? planned.index : ''}`;
}

/** A place in a case's project as a place on disk. A file of `files` is found in the scenario. */
export function placeOnDisk(location: SourceLocation, testCase: TestCase): SourceLocation {
  const { source, planned } = testCase;
  const root = folderOf(testCase, location);
  if (root) return fromHere(location, root);
  const owner = isCasesOwn(testCase, location) ? ['cases', planned.index] : [];
  const line = source.lineOf([...owner, 'files', location.file]);
  return {
    file: source.file,
    line: source.isLiteral([...owner, 'files', location.file]) ? line + location.line : line,
  };
}

function refuseBlankCases({ file, cases, lineOf }: ScenarioFile): void {
  const blank = cases.find((planned) => planned.skip === undefined && expectsNothing(planned));
  if (!blank) return;
  const message = `The case "${blank.name}" expects nothing. Add "expect", or let \`hooklab test --update\` write it.`;
  throw new ScenarioError(file, lineOf(['cases', blank.index]), message);
}

function refuseUnknownRules({ file, scenario, lineOf }: ScenarioFile): void {
  for (const [index, { silence }] of [scenario, ...scenario.cases].entries()) {
    const problem = unknownRule(silence);
    if (problem)
      throw new ScenarioError(file, lineOf(index === 0 ? ['silence'] : ['cases', index - 1, 'silence']), problem);
  }
}

function loadAll(paths: string[], flags: TestFlags): Selection {
  const errors: FileError[] = [];
  const cases = findScenarioFiles(paths).flatMap((file) => {
    try {
      const source = loadScenarioFile(file);
      refuseUnknownRules(source);
      if (!flags.update) refuseBlankCases(source);
      return source.cases.map((planned) => ({ source, planned }));
    } catch (error) {
      errors.push(toFileError(error, file));
      return [];
    }
  });
  return { cases, errors };
}

function choose(paths: string[], flags: TestFlags): Selection {
  checkSilence(flags.silence);
  const { cases, errors } = loadAll(paths, flags);
  if (errors.length > 0) return { cases: [], errors };
  if (cases.length === 0) {
    const names = '*.hooks.yaml, *.hooks.yml or *.hooks.json';
    throw new UsageError(
      `No case was found in ${paths.join(', ')}. Scenarios are named ${names}; \`hooklab init\` writes one.`,
    );
  }
  const { filter, shard = { index: 1, count: 1 } } = flags;
  const named = cases.filter(({ planned }) => isNamedBy(planned, filter));
  if (named.length === 0) throw new UsageError(`No case has "${filter}" in its name.`);
  return { cases: named.filter((_, index) => index % shard.count === shard.index - 1), errors };
}

/** The cases to run, in the order of their files. */
export function selectCases(paths: string[], flags: TestFlags): Selection {
  try {
    return choose(paths, flags);
  } catch (error) {
    return { cases: [], errors: [toFileError(error)] };
  }
}
