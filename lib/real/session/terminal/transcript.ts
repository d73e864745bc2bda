// The screen does not say how a tool call or a turn ended. The transcript does, and it is noted as the SDK would say it.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { RuntimeMessage } from '../../types';
import type { Context } from '../driver';
import { blocksOf } from '../journal';

interface Line extends RuntimeMessage {
  version?: string;
  toolUseResult?: { status?: string };
  preventedContinuation?: boolean;
  operation?: string;
  content?: string;
}

function messageOf({ type, subtype, message, toolUseResult, preventedContinuation }: Line): RuntimeMessage | undefined {
  if (blocksOf({ type, message })[0]?.type === 'tool_result') return { type, message, tool_use_result: toolUseResult };
  if (subtype === 'compact_boundary') return { type, subtype };
  return preventedContinuation ? { type: 'result', terminal_reason: 'stop_hook_prevented' } : undefined;
}

export class Transcript {
  readonly #lines = new Map<string, Line>();

  constructor(readonly context: Context) {}

  /** Notes what has been written since the last call. */
  catchUp(): void {
    const { home, journal } = this.context;
    const paths = globSync('.claude/projects/**/*.jsonl', { cwd: home, absolute: true });
    const whole = paths.flatMap((path) => readFileSync(path, 'utf8').split('\n').slice(0, -1));
    for (const text of whole.filter((text) => !this.#lines.has(text))) {
      const line: Line = JSON.parse(text);
      this.#lines.set(text, line);
      const message = messageOf(line);
      if (message) journal.note({ kind: 'message', message: { ...message, claude_code_version: line.version } });
    }
  }

  /** Whether a subagent was sent to the background, and has not reported yet. */
  awaitsSubagent(): boolean {
    this.catchUp();
    const lines = [...this.#lines.values()];
    const launches = lines.filter(({ toolUseResult }) => toolUseResult?.status === 'async_launched');
    const reports = lines.filter(({ operation, content }) => operation === 'enqueue' && content?.includes('<task-id>'));
    return launches.length > reports.length;
  }
}
