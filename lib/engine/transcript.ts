import { SESSION_ID } from '../protocol/payloads';
import type { TranscriptEntry } from './job';

const DEFAULT_ENTRIES: TranscriptEntry[] = [{ role: 'user', content: 'fix the build' }];

/** A session's transcript as the runtime keeps it: one JSON object a line, each pointing at the one before. */
export function transcriptText(cwd: string, entries = DEFAULT_ENTRIES): string {
  const uuid = (index: number) => `00000000-0000-4000-8000-${String(index + 1).padStart(12, '0')}`;
  const lines = entries.map(({ role, content }, index) => ({
    parentUuid: index === 0 ? null : uuid(index - 1),
    isSidechain: false,
    type: role,
    // An assistant's content is always a list of blocks.
    message: {
      role,
      content: role === 'assistant' && typeof content === 'string' ? [{ type: 'text', text: content }] : content,
    },
    uuid: uuid(index),
    timestamp: new Date(Date.UTC(2026, 0, 1, 9, 0, index)).toISOString(),
    cwd,
    sessionId: SESSION_ID,
  }));
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}
