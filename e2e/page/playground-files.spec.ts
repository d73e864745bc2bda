import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { callbackSnapshot, denying, NO_EDITOR, test } from './playground-page';

const GUARD = '#!/bin/bash\nif jq -r .tool_input.command | grep -q git; then echo "no git here" >&2; exit 2; fi\n';
const SETTINGS = JSON.stringify({
  hooks: {
    PreToolUse: [{ hooks: [{ type: 'command', command: 'bash "$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh' }] }],
  },
});

function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

function hooklabTest(cwd) {
  const output = execFileSync(process.execPath, [resolve('dist/cli.js'), 'test', '--reporter', 'json'], { cwd });
  return JSON.parse(output.toString());
}

test('saved tests pass in the CLI, as a file and as a project folder', async ({ playground, page }, testInfo) => {
  const saveTest = async () => {
    await playground.button('Save as test').click();
    await playground.button('Save').click();
  };
  await playground.goto();
  await playground.pick('Variant', 'Write a source file');
  await playground.choose(/^Mode:/, /^dontAsk/);
  await saveTest();
  await playground.pick('Event', 'Stop');
  await saveTest();
  await playground.openTab('Tests');
  await expect(playground.panels).toContainText('4 tests passed');

  const file = await playground.download(testInfo.outputPath('file'), () => playground.button('Download').click());
  expect(hooklabTest(dirname(file))).toMatchObject({ passed: 4, failed: 0 });
  const zip = await playground.download(testInfo.outputPath('zip'), () =>
    playground.choose('Export', 'Project folder'),
  );
  writeFiles(dirname(zip), unzipSync(readFileSync(zip)));
  expect(hooklabTest(zip.replace(/\.zip$/, ''))).toMatchObject({ passed: 4, failed: 0 });

  await playground.replaceText(denying('everything'));
  await expect(playground.panels).toContainText(/Expected outcome proceeded, but got blocked/);
  await playground.button('Edit as YAML').click();
  await page
    .getByLabel('Tests as YAML')
    .fill('version: 1\ncases:\n  - { name: a, tool: Bash, expect: { outcom: blocked } }');
  await playground.button('Apply').click();
  await expect(playground.alert(/Line 3.*outcome/)).toBeVisible();
  await playground.button('Cancel').click();

  await playground.openFromDisk('Folder', zip.replace(/\.zip$/, ''));
  await expect(playground.panels).toContainText('4 tests passed');
});

test(
  'a .claude folder opens and runs, and so does its trace file, without running',
  NO_EDITOR,
  async ({ playground, page }, testInfo) => {
    const folder = testInfo.outputPath('my project', '.claude');
    writeFiles(folder, { 'settings.json': SETTINGS, 'hooks/guard.sh': GUARD, 'history.jsonl': 'private' });
    await playground.goto();
    await playground.openFromDisk('Folder', folder);
    await expect(playground.verdict).toContainText('no git here');
    await expect(page.getByRole('tablist', { name: 'Files' }).getByRole('tab')).toHaveText([
      '.claude/settings.json',
      'guard.sh',
    ]);

    const trace = await playground.download(testInfo.outputPath(), () => playground.choose('Export', 'Trace file'));
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'run.trace.json'));
        return transfer;
      },
      readFileSync(trace, 'utf8')
        .replaceAll('no git here', 'only in the file')
        .replace('only in the file', 'no git here'),
    );
    await playground.editor.dispatchEvent('drop', { dataTransfer });
    await expect(playground.verdict).toContainText('only in the file');
    await playground.button('Run it here').click();
    await expect(playground.verdict).toContainText('no git here');
  },
);

test('the SDK snippet runs when pasted back, and the bug report tells what happened', async ({ playground }) => {
  await playground.run(callbackSnapshot(denying('snipped')));
  await playground.choose('Export', 'SDK snippet');
  const snippet = await playground.dialog.getByRole('textbox').inputValue();
  await playground.button('Close').click();
  await playground.replaceText(snippet.replace('export const', 'const').replace('snipped', 'pasted back'));
  await expect(playground.verdict).toContainText('pasted back');

  await playground.choose('Export', 'Bug report');
  await expect(playground.dialog.getByRole('textbox')).toHaveValue(/What happened\s+```text\nBlocked.*pasted back/);
});
