// Follows a page of the manual as its reader would. The marks on code blocks are explained in docs/contributing.md.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect } from 'vitest';
import { fenceInfo, parseMarkdown } from '@/app/manual/_manual/markdown';
import { Project } from './project';
import { commandLines } from './transcript';

interface Block {
  language: string;
  marks: URLSearchParams;
  text: string;
}

/** These guides go on in the project of the first one. */
const SEQUELS = ['docs/real-runtime.md', 'docs/replay.md'];
const PAST_SESSION = commandLines(
  'npm test',
  'git push --force origin main',
  'git push origin main && rm -f build.log',
);

export function codeBlocks(page: string): Block[] {
  const { tokens } = parseMarkdown(readFileSync(page, 'utf8'));
  return tokens.filter(({ type }) => type === 'fence').map((token) => ({ ...fenceInfo(token), text: token.content }));
}

export function shownCommands(page: string, { slow }: { slow: boolean }): Block[] {
  return codeBlocks(page).filter(({ language, marks }) => language === 'console' && marks.has('slow') === slow);
}

function writeFile(project: Project, { marks, text }: Block): void {
  const file = marks.get('file');
  if (file) project.write({ [file]: text });
}

/** A repository with Hooklab, Vitest and the SDK installed, whose owner has had one session in it. */
function readersProject(): Project {
  const project = new Project({
    'package.json': { type: 'module' },
    '.gitignore': 'node_modules\nhome\n',
    'node_modules/.bin/hooklab': `#!/bin/sh\nexec node '${resolve('dist/cli.js')}' "$@"\n`,
  });
  project.write({ [`home/.claude/projects/${project.folder.replace(/[\W_]/g, '-')}/5f1c.jsonl`]: PAST_SESSION });
  const link = (name: string, target = `node_modules/${name}`) => {
    const path = join(project.folder, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(resolve(target), path);
  };
  link('hooklab', '.');
  for (const name of ['vitest', '.bin/vitest', '@anthropic-ai']) link(name);
  execFileSync('git', ['init', '-q'], { cwd: project.folder });
  return project;
}

function runShown({ folder }: Project, { marks, text }: Block): void {
  const [prompt = '', ...shown] = text.trimEnd().split('\n');
  const env = {
    NODE_ENV: 'test' as const,
    PATH: `${folder}/node_modules/.bin:${process.env.PATH}`,
    HOME: `${folder}/home`,
    NO_COLOR: '1',
    npm_config_update_notifier: 'false',
  };
  const { status, stdout } = spawnSync(`exec 2>&1; ${prompt.slice('$ '.length)}`, { shell: true, cwd: folder, env });
  const lines = shown.map((line) => line.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*'));
  const meaningful = lines.filter((line) => line !== '' && line !== '.*');
  expect(String(stdout), prompt).toMatch(new RegExp(`^${meaningful.join('$[^]*?^')}$`, 'm'));
  expect(status, prompt).toBe(Number(marks.get('exit')));
}

/** Writes the page's files and runs its slow commands, or its others, in the order in which they stand. */
export function followPage(page: string, { slow }: { slow: boolean }): void {
  const project = readersProject();
  if (SEQUELS.includes(page)) for (const block of codeBlocks('docs/testing-hooks.md')) writeFile(project, block);
  for (const block of codeBlocks(page)) {
    writeFile(project, block);
    if (block.language === 'console' && block.marks.has('slow') === slow) runShown(project, block);
  }
}
