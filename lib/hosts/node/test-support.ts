import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Job, Step } from '../../engine/job';
import { type CaseTrace, type HookRun, startedRuns } from '../../engine/trace';

export const READ: Step = { tool: 'Read', input: { file_path: 'notes.txt' } };

export function moduleJob(source: string, files: Record<string, string> = {}, rest: Partial<Job> = {}): Job {
  return { project: { files: { 'hooks.ts': source, ...files } }, callbacks: 'hooks.ts', steps: [READ], ...rest };
}

/** A module with one PreToolUse callback, whose timeout is 5 s. `top` takes line 1 and `body` line 3. */
export function hookSource(body: string, top = ''): string {
  return `${top}\nconst hook = async (input, id, { signal }) => {\n${body}\nreturn {};\n};\nexport const hooks = { PreToolUse: [{ timeout: 5, hooks: [hook] }] };`;
}

export function commandJob(handler: object, files: Record<string, string> = {}, rest: Partial<Job> = {}): Job {
  const settings = JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', ...handler }] }] } });
  return { project: { files: { '.claude/settings.json': settings, ...files } }, steps: [READ], ...rest };
}

export function firstRun(trace: CaseTrace): HookRun {
  const [run] = trace.steps.flatMap(startedRuns);
  if (!run) throw new Error(`No hook ran: ${JSON.stringify(trace.error)}`);
  return run;
}

export function logsOf(trace: CaseTrace): string[] {
  const { logs, failure } = firstRun(trace);
  if (failure) throw new Error(failure.message);
  return logs.map((line) => line.text);
}

/** A folder on disk, with a space in its path, that lasts for one test. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'host test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A zombie has ended, although nobody may have collected it yet. */
export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Runs shell lines in a folder, with a git that knows no user's settings. */
export function sh(folder: string, lines: string): string {
  const names = { GIT_AUTHOR_NAME: 'A', GIT_COMMITTER_NAME: 'A', EMAIL: 'a@example.com' };
  const env = { ...names, PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null' } as unknown as NodeJS.ProcessEnv;
  return execFileSync('/bin/sh', ['-ec', lines], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
}

/** A repository on the branch `main` that has committed these files, and what `prepare` adds. */
export function repositoryWith(files: Record<string, string>, prepare = ':'): string {
  const folder = folderWith(files);
  sh(folder, `git init -qb main; ${prepare}; git add -A; git commit -qm first`);
  return folder;
}

/** The mode, and the text or target, of all that is in a folder. */
export function contentsOf(folder: string, below = ''): Record<string, string> {
  const entries = readdirSync(join(folder, below), { withFileTypes: true }).map((entry) => {
    const name = join(below, entry.name);
    const path = join(folder, name);
    if (entry.isSymbolicLink()) return { [name]: `-> ${readlinkSync(path)}` };
    const { mode } = statSync(path);
    if (entry.isDirectory()) return { [name]: mode.toString(8), ...contentsOf(folder, name) };
    return { [name]: `${mode.toString(8)} ${entry.isFile() ? readFileSync(path, 'latin1') : ''}` };
  });
  return Object.assign({}, ...entries);
}
