import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';

const INSTALL_COMMANDS = {
  'package-lock.json': 'npm ci',
  'pnpm-lock.yaml': 'corepack enable && pnpm install --frozen-lockfile',
  'yarn.lock': 'corepack enable && yarn install',
};

/** `npx --no` runs only what the project has installed: the name on the public registry is not ours. */
function workflow(root: string, repository: string, heading: string, steps: string[]): string {
  const [, install = 'npm install'] =
    Object.entries(INSTALL_COMMANDS).find(([file]) => existsSync(join(root, file))) ?? [];
  const folder = relative(repository, root);
  const defaults = folder && `    defaults:\n      run:\n        working-directory: ${JSON.stringify(folder)}\n`;
  return `${heading}
permissions:
  contents: read
jobs:
  hooklab:
    runs-on: ubuntu-latest
${defaults}    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Hooklab must be in devDependencies, as a git URL or a tarball.
      - run: ${install}
${steps.map((line) => `      ${line}\n`).join('')}      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: hooklab-traces
          path: ${JSON.stringify(join(folder, 'hooklab-traces'))}
          if-no-files-found: ignore
`;
}

export function workflowText(root: string, repository: string): string {
  return workflow(root, repository, 'name: Hooks\non: [push, pull_request]', [
    '- run: npx --no hooklab check --reporter github',
    '- run: npx --no hooklab test --coverage --reporter github --traces hooklab-traces',
  ]);
}

/** Tells of a release of Claude Code that breaks the hooks. */
export function scheduledWorkflowText(root: string, repository: string): string {
  const heading = `name: Hooks on the latest Claude Code
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:`;
  return workflow(root, repository, heading, [
    '- run: sudo apt-get update && sudo apt-get install -y bubblewrap',
    '# Ubuntu 24.04 keeps bubblewrap from making its sandbox.',
    '- run: sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0',
    '- run: npx --no hooklab test --runtime latest --reporter github --traces hooklab-traces',
  ]);
}
