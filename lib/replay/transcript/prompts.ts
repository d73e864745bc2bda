// Which of a transcript's user messages someone really sent, and so passed UserPromptSubmit.
import type { JsonObject } from '../../protocol/json';
import type { Past } from '../recorded';
import { objectOf, quoted, stringOf, textsOf } from './fields';

/** What the runtime writes in the user's name. A built-in command such as `/clear` starts with its name. */
const RUNTIME_TEXT =
  /^\s*(<(command-name|local-command-\w+|bash-\w+|ide_\w+|task-notification|system-reminder|teammate-message|user-prompt-submit-hook)[\s>]|\[Request interrupted by user)/;
const BLOCKED = /^UserPromptSubmit operation blocked by hook:\n(.*?)\n+Original prompt: (.*)$/s;

const tagged = (text: string, tag: string) => new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(text)?.[1];

function asTyped(text: string): string {
  const name = text.startsWith('<command-message>') && tagged(text, 'command-name');
  return name ? `/${name.replace(/^\//, '')} ${tagged(text, 'command-args') ?? ''}`.trim() : text;
}

function typedIn(content: unknown): string | undefined {
  const texts = textsOf(content).filter((text) => !RUNTIME_TEXT.test(text));
  return texts.map(asTyped).join('\n') || undefined;
}

/** A prompt that was sent, queued during a turn, or blocked by a hook. */
export function promptOf(line: JsonObject): { prompt: string; past: Past } | undefined {
  if (line.isSidechain || line.isMeta || line.isCompactSummary) return undefined;
  if (line.type === 'system') {
    const [, reason = '', prompt] = BLOCKED.exec(stringOf(line.content) ?? '') ?? [];
    return prompt === undefined
      ? undefined
      : { prompt, past: { outcome: 'blocked', by: 'hook', text: quoted(reason) } };
  }
  const { type, prompt: queued, commandMode = 'prompt' } = objectOf(line.attachment);
  const isQueued = type === 'queued_command' && commandMode === 'prompt';
  const prompt = typedIn(line.type === 'user' ? objectOf(line.message).content : isQueued && queued);
  return prompt === undefined ? undefined : { prompt, past: { outcome: 'proceeded' } };
}
