import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';

const INSTALL_COMMANDS = {
  'package-lock.json': 'npm ci',
  'pnpm-lock.yaml': 'corepack enable && pnpm install --frozen-lockfile',
  'yarn.lock': 'corepack enable && yarn install',
};

/** `npx --no` runs only what the project has installed: the name on the public registry is not ours. */
export function workflowText(root: string, repository: string): string {
  const [, install = 'npm install'] =
    Object.entries(INSTALL_COMMANDS).find(([file]) => existsSync(join(root, file))) ?? [];
  const folder = relative(repository, root);
  const defaults = folder && `    defaults:\n      run:\n        working-directory: ${JSON.stringify(folder)}\n`;
  return `name: Hooks
on: [push, pull_request]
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
      - run: npx --no hooklab check --reporter github
      - run: npx --no hooklab test --coverage --reporter github --traces hooklab-traces
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: hooklab-traces
          path: ${JSON.stringify(join(folder, 'hooklab-traces'))}
          if-no-files-found: ignore
`;
}
