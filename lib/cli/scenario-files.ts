import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { planCases } from '../scenario/jobs';
import { MAX_SCENARIO_BYTES } from '../scenario/limits';
import { type ReadScenario, readScenario, ScenarioError } from '../scenario/read';
import type { PlannedCase } from '../scenario/types';
import { systemReason, UsageError } from './errors';
import { readText, shownPath, statOf } from './files';
import { withPluginsOnDisk } from './project/plugin-paths';
import { defaultRoot } from './project/root';

export const SCENARIO_NAME = /\.hooks\.(ya?ml|json)$/i;
/** `.claude/worktrees` holds whole copies of the project. */
const SKIPPED_FOLDER = /(^|\/)(node_modules|\.git|\.next|\.venv|\.claude\/worktrees)$/;

export interface ScenarioFile extends ReadScenario {
  /** From the current folder. */
  file: string;
  text: string;
  cases: PlannedCase[];
}

export function isSearched(folder: string): boolean {
  return !SKIPPED_FOLDER.test(folder);
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    throw new UsageError(`Cannot search ${folder}: ${systemReason(error)}. Name the folders that hold scenarios.`);
  }
}

function search(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return isSearched(path) ? search(path) : [];
    // Editors and macOS leave companions such as `.#a.hooks.yaml` and `._a.hooks.yaml`.
    return SCENARIO_NAME.test(entry.name) && !/^\.[#_]/.test(entry.name) ? [path] : [];
  });
}

/** The files given, and the scenario files under the folders given. */
export function findScenarioFiles(paths: string[]): string[] {
  const found = paths.flatMap((path) => (statOf(path).isDirectory() ? search(path) : [path]));
  return [...new Set(found.map(shownPath))];
}

function rootResolver(file: string, { scenario, lineOf }: ReadScenario): (root: string | undefined) => string {
  const resolveRoot = (root: string | undefined) => {
    if (root === undefined) return defaultRoot(dirname(file));
    const folder = resolve(dirname(file), root);
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(folder);
    const index = scenario.cases.findIndex((scenarioCase) => scenarioCase.root === root);
    const line = lineOf(index === -1 ? ['root'] : ['cases', index, 'root']);
    throw new ScenarioError(file, line, `"root" leads to ${folder}, which is no folder. It is relative to this file.`);
  };
  const known = new Map<string | undefined, string>();
  return (root) => {
    const folder = known.get(root) ?? resolveRoot(root);
    known.set(root, folder);
    return folder;
  };
}

/** Reads a file and plans its cases, each with an absolute root. Throws a ScenarioError or a UsageError. */
export function loadScenarioFile(path: string): ScenarioFile {
  const file = shownPath(path);
  const text = readText(file, MAX_SCENARIO_BYTES);
  const read = readScenario(text, file);
  const cases = planCases(read.scenario, rootResolver(file, read));
  return { ...read, file, text, cases: withPluginsOnDisk(cases, dirname(file)) };
}
