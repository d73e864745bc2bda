import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packagePath } from '../../hosts/node/package-path';
import type { Setup } from '../../scenario/types';
import { writeScenario } from '../../scenario/write';
import { COPY_FILE, isIgnored, planInstallation } from '../ci/installation';
import { writeOwnCopy } from '../ci/own-copy';
import { scheduledWorkflow, testWorkflow } from '../ci/workflow';
import { EXIT, UsageError } from '../errors';
import { findUp, shownPath, writeText } from '../files';
import type { ProjectFlags } from '../options';
import { callbacksHint, likelyCallbacks } from '../project/no-hooks';
import { projectRoot } from '../project/root';
import { loadProject, projectSetup } from '../project/setup';
import { starterScenario } from '../project/starter';
import { count, type Line, print } from '../text';
import { withRunner } from '../with-runner';

const SCENARIO_FILE = 'starter.hooks.yaml';
const SCHEMA_FILE = 'public/hooklab.schema.json';
const PERSONAL_SETTINGS = '.claude/settings.local.json';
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

function create(path: string, content: string | ((path: string) => void), note = ''): Line {
  if (existsSync(path)) return [['yellow', 'Kept  '], shownPath(path), ['dim', ' (it exists already)']];
  if (typeof content === 'string') writeText(path, content, 'wx');
  else content(path);
  return [['green', 'Wrote '], shownPath(path), ['dim', note]];
}

function ignoredNotes(paths: string[], repository: string): string[] {
  const ignored = paths.filter((path) => isIgnored(path, repository));
  return ignored.map((path) => `Git ignores ${shownPath(path)}. Commit it with \`git add --force\`.`);
}

/** The starter gets committed, and must give the same result where there are no personal settings. */
function withoutPersonalSettings(root: string, setup: Setup): Setup {
  return existsSync(join(root, PERSONAL_SETTINGS))
    ? { copy: true, ...setup, files: { [PERSONAL_SETTINGS]: '{}' } }
    : setup;
}

export async function init(
  folder: string | undefined,
  flags: ProjectFlags & { real?: boolean; python?: string },
): Promise<number> {
  const root = projectRoot(folder);
  const setup = withoutPersonalSettings(root, projectSetup(root, flags));
  return withRunner({ python: flags.python }, async (runner, signal) => {
    const { config } = await loadProject({ ...setup, root }, runner, signal);
    const likely = config.groups.length === 0 && !setup.callbacks ? likelyCallbacks(root) : [];
    if (likely.length > 0)
      throw new UsageError(`No hooks were found, so nothing was written. ${callbacksHint(likely)}`);
    const { scenario, notes } = await starterScenario(root, setup, config, runner);
    if (signal.aborted) return EXIT.failed;
    const repository = findUp(root, ['.git']) ?? root;
    const places = { root, repository };
    const installation = planInstallation(places, config, setup.callbacks);
    const workflows = [
      testWorkflow(places, installation, { callbacks: setup.callbacks, plugins: flags.plugin && setup.plugins }),
      ...(flags.real ? [scheduledWorkflow(places, installation)] : []),
    ];
    const personal = setup.files ? [`The starter leaves ${PERSONAL_SETTINGS} out, since CI does not have it.`] : [];
    const copies = installation.needsCopy ? [join(repository, COPY_FILE)] : [];
    const ignored = ignoredNotes([...workflows.map(({ file }) => join(repository, file)), ...copies], repository);
    const scenarioText = schemaComment(root) + ADVICE + writeScenario(scenario);
    print([
      create(join(root, SCENARIO_FILE), scenarioText, ` (${count(scenario.cases.length, 'case')})`),
      ...workflows.map(({ file, text }) => create(join(repository, file), text)),
      ...copies.map((path) => create(path, writeOwnCopy, ' (Hooklab itself, for the workflow to install)')),
      ...[...notes, ...personal, ...installation.notes, ...ignored].map((note): Line => [['yellow', note]]),
      [],
      ['Next: ', ['cyan', 'hooklab check'], ' looks for silent mistakes, and runs nothing.'],
      ['      ', ['cyan', 'hooklab test'], ' really runs your hooks, so stub any program that they should not start.'],
      ['      Where a guard refuses a sample on purpose, ', ['cyan', 'hooklab test --update'], ' writes that down.'],
    ]);
    return EXIT.passed;
  });
}
