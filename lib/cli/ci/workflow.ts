import { relative } from 'node:path';
import { dump } from 'js-yaml';
import type { Setup } from '../../scenario/types';
import type { Installation, Places, WorkflowStep } from './installation';
import { shellWord } from './shell-word';

const TRACES = 'hooklab-traces';

export interface Workflow {
  /** From the repository's top. */
  file: string;
  text: string;
}

/** Each folder of a repository gets its own workflow, so that `init` in a second plugin is not lost. */
function workflow(
  { root, repository }: Places,
  { name, on, stem }: { name: string; on: unknown; stem: string },
  steps: WorkflowStep[],
): Workflow {
  const folder = relative(repository, root);
  const job = {
    'runs-on': 'ubuntu-latest',
    ...(folder && { defaults: { run: { 'working-directory': folder } } }),
    steps: [
      { uses: 'actions/checkout@v4' },
      { uses: 'actions/setup-node@v4', with: { 'node-version': 22 } },
      ...steps,
      {
        uses: 'actions/upload-artifact@v4',
        if: 'failure()',
        with: { name: TRACES, path: folder ? `${folder}/${TRACES}` : TRACES, 'if-no-files-found': 'ignore' },
      },
    ],
  };
  const whole = {
    name: folder ? `${name} (${folder})` : name,
    on,
    permissions: { contents: 'read' },
    jobs: { hooklab: job },
  };
  return {
    file: `.github/workflows/${stem}${folder && `-${folder.replace(/[^\p{L}\p{N}]+/gu, '-')}`}.yml`,
    text: dump(whole, { lineWidth: -1 }).replace(/^["']on["']:/m, 'on:'),
  };
}

/** `named` is what `check` would not find by itself. */
export function testWorkflow(
  places: Places,
  { steps, program }: Installation,
  named: Pick<Setup, 'callbacks' | 'plugins'>,
): Workflow {
  const flags = [
    ...(named.callbacks ? ['--callbacks', named.callbacks] : []),
    ...(named.plugins ?? []).flatMap((plugin) => ['--plugin', plugin]),
  ];
  return workflow(places, { name: 'Hooks', on: ['push', 'pull_request'], stem: 'hooklab' }, [
    ...steps,
    { run: [program, 'check .', ...flags.map(shellWord), '--reporter github'].join(' ') },
    { run: `${program} test --coverage --reporter github --traces ${TRACES}` },
  ]);
}

/** Tells of a release of Claude Code that breaks the hooks. */
export function scheduledWorkflow(places: Places, { steps, program }: Installation): Workflow {
  const on = { schedule: [{ cron: '17 5 * * 1' }], workflow_dispatch: {} };
  return workflow(places, { name: 'Hooks on the latest Claude Code', on, stem: 'hooklab-latest' }, [
    ...steps,
    { run: 'sudo apt-get update && sudo apt-get install -y bubblewrap' },
    {
      name: 'Let bubblewrap make its sandbox, which Ubuntu 24.04 forbids',
      run: 'sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0',
    },
    { run: `${program} test --runtime latest --reporter github --traces ${TRACES}` },
  ]);
}
