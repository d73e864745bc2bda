// Tool calls as today's Claude Code would get them.
import type { ToolUse } from '../../engine/job';
import type { JsonObject } from '../../protocol/json';
import { currentName } from '../../protocol/tools';
import { objectOf } from './fields';

/** One Edit with all the texts, so that a guard on either side sees each of them. */
function joinEdits({ file_path, edits }: JsonObject): JsonObject {
  const parts = Array.isArray(edits) ? edits.map(objectOf) : [];
  const joined = (key: string) => parts.map((edit) => edit[key]).join('\n');
  return { file_path, old_string: joined('old_string'), new_string: joined('new_string') };
}

export function modernCall(name: string, input: JsonObject): ToolUse {
  if (name === 'MultiEdit') return { tool: 'Edit', input: joinEdits(input) };
  if (name === 'NotebookRead') return { tool: 'Read', input: { file_path: input.notebook_path } };
  return { tool: currentName(name), input };
}

/** Tells texts apart without keeping them. Two of a million collide about once in 20,000 runs. */
export function fingerprint(text: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x85ebca6b) ^ (high >>> 15);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
