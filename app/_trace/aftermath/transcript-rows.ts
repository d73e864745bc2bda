import { isObject, type JsonObject } from '@/lib/protocol/json';
import { describeStep } from '../describe-step';

export interface TranscriptRow {
  speaker: string;
  text: string;
}

function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  return isObject(content) && typeof content.text === 'string' ? content.text : (JSON.stringify(content) ?? '');
}

function blockRow(block: unknown, speaker: string, project: string): TranscriptRow {
  if (isObject(block) && block.type === 'tool_use') {
    const input = isObject(block.input) ? block.input : {};
    return { speaker: 'Claude calls', text: describeStep({ tool: String(block.name), input }, project) };
  }
  if (isObject(block) && block.type === 'tool_result') {
    return { speaker: block.is_error ? 'Tool error' : 'Tool result', text: textOf(block.content) };
  }
  return { speaker, text: textOf(block) };
}

function entryOf(line: string): JsonObject {
  try {
    const entry: unknown = JSON.parse(line);
    return isObject(entry) ? entry : {};
  } catch {
    // A trace file may hold anything, and the line still shows among the raw ones.
    return {};
  }
}

/** One line of a transcript as it reads in a conversation. The runtime's bookkeeping gives no row. */
export function transcriptRows(line: string, project: string): TranscriptRow[] {
  const { type, message, attachment, isMeta } = entryOf(line);
  if (isObject(attachment))
    return [
      {
        speaker: 'Attachment',
        text: [attachment.type, attachment.content && textOf(attachment.content)].filter(Boolean).join(': '),
      },
    ];
  if (!isObject(message)) return [];
  const speaker = type === 'assistant' ? 'Claude' : isMeta ? 'Claude Code' : 'User';
  return [message.content].flat().map((block) => blockRow(block, speaker, project));
}
