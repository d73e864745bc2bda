import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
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
