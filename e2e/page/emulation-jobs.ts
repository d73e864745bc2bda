import type { Job } from '@/lib/engine/job';

/** A job whose one PreToolUse hook is `handler`, on a Bash call that guards would stop. */
export function commandJob(handler: string | object, files: Record<string, string> = {}, rest: Partial<Job> = {}): Job {
  const hook = { type: 'command', ...(typeof handler === 'string' ? { command: handler } : handler) };
  const settings = JSON.stringify({ hooks: { PreToolUse: [{ hooks: [hook] }] } });
  return {
    project: { files: { '.claude/settings.json': settings, ...files } },
    steps: [{ tool: 'Bash', input: { command: 'rm -rf "build é"', description: 'Clean\nup' } }],
    ...rest,
  };
}
