// Each folder runs on disk, as the CLI runs it, and in the sandbox, as Open › Folder reads it.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { expect } from '@playwright/test';
import { openFiles } from '@/app/_playground/open/open-files';
import { chosenFiles } from '@/app/_playground/open/picked-files';
import { projectSetup } from '@/lib/cli/project/setup';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { toJob } from '@/lib/scenario/jobs';
import { test } from './sandbox-harness';

const FIXTURES = 'e2e/fixtures/folders';
const CALL = { tool: 'Bash', input: { command: 'rm -rf build' } };
const REFUSE = '#!/bin/sh\necho no >&2; exit 2\n';

const table = (command) => JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } });
const project = (command, files = {}) => ({ '.claude/settings.json': table(command), ...files });

const MADE = {
  'python-package': project('python3 tools/guard.py', {
    'tools/guard.py': 'import sys, colorsys\nfrom rules.bash import CODE\nsys.exit(CODE)\n',
    'tools/rules/__init__.py': '',
    'tools/rules/bash.py': 'CODE = 2\n',
    'tools/notes.txt': '',
  }),
  'nested-list': project('sh .claude/hooks/guard.sh', {
    '.claude/hooks/guard.sh': 'grep -qFf .claude/lists/shell/denied.csv && exit 2; exit 0\n',
    '.claude/lists/shell/denied.csv': 'rm -rf\n',
  }),
  'tests-for-files': project('[ -f .env ] && [ -d node_modules ] && [ -d .git ] && exit 2; exit 0', {
    '.env': 'KEY=1',
    'node_modules/a/index.js': '',
    '.git/HEAD': '',
  }),
  'keeps-a-log': project('mkdir -p logs; cat >> logs/audit.log; exit 2', { 'logs/audit.log': 'old\n' }),
  'plugin-with-own-paths': {
    '.claude-plugin/plugin.json': '{ "name": "guard", "hooks": "./config/mine.json" }',
    'config/mine.json': table('"$CLAUDE_PLUGIN_ROOT"/bin/guard'),
    'bin/guard': REFUSE,
  },
  marketplace: {
    '.claude-plugin/marketplace.json': '{ "plugins": [{ "name": "guard", "source": "./plugins/guard" }] }',
    'plugins/guard/hooks/hooks.json': table('sh "$CLAUDE_PLUGIN_ROOT"/guard.sh'),
    'plugins/guard/guard.sh': REFUSE,
  },
  'own-interpreter': project('.venv/bin/python guard.py', { '.venv/bin/python': REFUSE, 'guard.py': '' }),
  'checks-the-mode': project('sh run.sh', { 'run.sh': '[ -x lib.sh ] || exit 0\n. ./lib.sh\n', 'lib.sh': 'exit 2\n' }),
};

/** What the page must say where it cannot know. */
const DOUBTS = {
  'absolute-path': /\/Users\/someone/,
  'no-shebang': /cannot see file modes/,
  'not-executable': /cannot see file modes/,
  'checks-the-mode': /cannot see file modes\. `lib\.sh`/,
  'list-elsewhere': /needs `config\/denied\.txt`/,
  'own-interpreter': /did not look into `\.venv`/,
};

function pick(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const files = entries.map(({ parentPath, name }) => {
    const path = join(parentPath, name);
    return Object.assign(new File([readFileSync(path)], name), { webkitRelativePath: relative(dirname(folder), path) });
  });
  return openFiles(chosenFiles(files));
}

async function onPage(sandbox, folder) {
  const { snapshot, unread } = (await pick(folder)).opening;
  const { error, steps } = await sandbox.run({ ...toJob(snapshot.scenario, [CALL]), unread });
  const [{ outcome, verdict, warnings = [] } = {}] = steps;
  const doubts = [error?.message, outcome === 'unknown' && JSON.stringify(verdict), ...warnings];
  return { outcome, doubt: doubts.filter(Boolean).join(' ') };
}

/** The CLI reads a personal folder only on request, so here it is the case's home. */
function jobOnDisk(root) {
  if (!basename(root).startsWith('personal')) return toJob({ root, ...projectSetup(root, {}) }, [CALL]);
  const names = readdirSync(root, { recursive: true }).filter((name) => /\.(json|sh|py)$/.test(name));
  return toJob(
    { files: Object.fromEntries(names.map((name) => [`~/${name}`, readFileSync(join(root, name), 'utf8')])) },
    [CALL],
  );
}

test('a folder gives the verdict that it has on disk, or says why it cannot', async ({ sandbox }) => {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'hooklab-folders-')));
  const runner = createNodeRunner({ jobs: 1 });
  try {
    cpSync(FIXTURES, top, { recursive: true });
    for (const [name, files] of Object.entries(MADE)) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(top, name, path)), { recursive: true });
        writeFileSync(join(top, name, path), text, { mode: 0o755 });
      }
    }
    for (const name of readdirSync(top)) {
      const { outcome, doubt } = await onPage(sandbox, join(top, name));
      if (DOUBTS[name]) {
        expect.soft(doubt, name).toMatch(DOUBTS[name]);
        continue;
      }
      const [real] = (await runner.run(jobOnDisk(join(top, name)))).steps;
      expect
        .soft([outcome, real.outcome], name)
        .toEqual(Array(2).fill(name === 'type-module' ? 'proceeded' : 'blocked'));
    }
    const { outcome, doubt } = await onPage(sandbox, join(top, 'sources-a-sibling/.claude'));
    expect([outcome, doubt]).toEqual([
      'proceeded',
      expect.stringContaining('`scripts/guard.sh` is taken not to exist'),
    ]);
  } finally {
    await runner.dispose();
    rmSync(top, { recursive: true });
  }
});
