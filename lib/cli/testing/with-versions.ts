import { dirname, resolve } from 'node:path';
import { installedClaudeVersion } from '../project/claude-version';
import { rootOf, type Selection } from './select';

/** Gives each job the version that its hooks are meant for: the flag's, the scenario's, or the installed SDK's. */
export function withVersions(selection: Selection, fromFlag: string | undefined): Selection {
  const installed = new Map<string, string | undefined>();
  for (const testCase of selection.cases) {
    const { job } = testCase.planned;
    const folder = rootOf(testCase) ?? dirname(testCase.source.file);
    if (!installed.has(folder)) installed.set(folder, installedClaudeVersion(resolve(folder)));
    job.claudeVersion = fromFlag ?? job.claudeVersion ?? installed.get(folder);
  }
  return selection;
}
