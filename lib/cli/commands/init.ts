import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packagePath } from '../../hosts/node/package-path';
import { writeScenario } from '../../scenario/write';
import { EXIT } from '../errors';
import { findUp, shownPath, writeText } from '../files';
import type { ProjectFlags } from '../options';
import { projectRoot } from '../project/root';
import { loadProject, projectSetup } from '../project/setup';
import { starterScenario } from '../project/starter';
import { scheduledWorkflowText, workflowText } from '../project/workflow';
import { count, type Line, print } from '../text';
import { withRunner } from '../with-runner';

const SCENARIO_FILE = 'starter.hooks.yaml';
const SCHEMA_FILE = 'public/hooklab.schema.json';
const ADVICE = `# Each case below sends a harmless event, and checks that its hooks start, work and let it by.
# Now say what they should stop, for example:
#
#   - name: a force push is refused
#     tool: Bash
#     input: { command: git push --force }
#     expect: { outcome: blocked }
#
# Leave "expect" out, and \`hooklab test --update\` writes down what happens.
`;

/** Editors that use the YAML language server take completion and checks from this line. */
function schemaComment(root: string): string {
  const installed = findUp(root, [`node_modules/hooklab/${SCHEMA_FILE}`]);
  const path = installed ? join(installed, 'node_modules/hooklab', SCHEMA_FILE) : packagePath(SCHEMA_FILE);
  return `# yaml-language-server: $schema=${relative(root, path)}\n`;
}

function create(path: string, text: string, note = ''): Line {
  if (existsSync(path)) return [['yellow', 'Kept  '], shownPath(path), ['dim', ' (it exists already)']];
  writeText(path, text, 'wx');
  return [['green', 'Wrote '], shownPath(path), ['dim', note]];
}

export async function init(
  folder: string | undefined,
  flags: ProjectFlags & { real?: boolean; python?: string },
): Promise<number> {
  const root = projectRoot(folder);
  const setup = projectSetup(root, flags);
  return withRunner({ python: flags.python }, async (runner, signal) => {
    const { config } = await loadProject({ ...setup, root }, runner, signal);
    const { scenario, notes } = await starterScenario(root, setup, config, runner);
    if (signal.aborted) return EXIT.failed;
    const repository = findUp(root, ['.git']) ?? root;
    const scenarioText = schemaComment(root) + ADVICE + writeScenario(scenario);
    print([
      create(join(root, SCENARIO_FILE), scenarioText, ` (${count(scenario.cases.length, 'case')})`),
      create(join(repository, '.github/workflows/hooklab.yml'), workflowText(root, repository)),
      ...(flags.real
        ? [create(join(repository, '.github/workflows/hooklab-latest.yml'), scheduledWorkflowText(root, repository))]
        : []),
      ...notes.map((note): Line => [['yellow', note]]),
      [],
      ['Next: ', ['cyan', 'hooklab check'], ' looks for silent mistakes, and runs nothing.'],
      ['      ', ['cyan', 'hooklab test'], ' really runs your hooks, so stub any program that they should not start.'],
    ]);
    return EXIT.passed;
  });
}
