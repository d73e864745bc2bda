import type { Job } from '@/lib/engine/job';
import { type CaseTrace, type HookRun, startedRuns } from '@/lib/engine/trace';

/** A job that reads a file, with `source` as its `callbacks` module. */
export function moduleJob(source: string, files: Record<string, string> = {}, rest: Partial<Job> = {}): Job {
  return {
    project: { files: { 'hooks.ts': source, ...files } },
    callbacks: 'hooks.ts',
    steps: [{ tool: 'Read', input: { file_path: 'notes.txt' } }],
    ...rest,
  };
}

/** A module whose one hook, `probe`, has `body` on its second line. */
export function hookModule(body: string, imports = ''): string {
  return `${imports} async function probe(input, id, { signal }) {
${body}
return {}; }
export const hooks = { PreToolUse: [{ hooks: [probe] }] };`;
}

export function runsOf(trace: CaseTrace): HookRun[] {
  if (trace.error) throw new Error(`The run failed: ${trace.error.message}`);
  return trace.steps.flatMap(startedRuns);
}

/** What the hooks logged, and what they threw. */
export function linesOf(trace: CaseTrace): string[] {
  return runsOf(trace).flatMap(({ logs, reply }) => [
    ...logs.map((line) => line.text),
    ...(reply.kind === 'threw' ? [`threw ${reply.error.message}`] : []),
  ]);
}
