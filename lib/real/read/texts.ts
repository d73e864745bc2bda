// The text that reached the model and the user in a stretch of the journal.
import { isObject } from '../../protocol/json';
import type { Entry } from '../types';

/** What the runtime tells the model at the start of a conversation, whatever the hooks do. */
const PREAMBLE = [
  /# Environment\nYou have been invoked.*?(?=\n\n\S+ hook |<\/system-reminder>|$)/gs,
  /<system-reminder>\n(?![^\n]*\bhook\b).*?<\/system-reminder>/gs,
  /^Today's date is .*/gm,
];

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isObject(value) ? textsIn([value.text, value.content, value.message]) : [];
}

const present = (texts: string[]) => texts.map((text) => text.trim()).filter(Boolean);

/** `first` is the session's first request. */
export function toModel(entries: Entry[], first: Entry | undefined): string[] {
  return entries.flatMap((entry) => {
    const texts = textsIn(entry.fresh);
    const opens = entry.subagent || entry.model !== undefined || (first && entry.ms === first.ms);
    return present(opens ? texts.map((text) => PREAMBLE.reduce((rest, part) => rest.replace(part, ''), text)) : texts);
  });
}

function isNotice({ message }: Entry): boolean {
  return message?.type === 'system' && !/^(hook|task)_/.test(String(message.subtype));
}

export function toUser(entries: Entry[]): string[] {
  return present(
    entries.flatMap((entry) => textsIn(entry.kind === 'ask' ? entry.reason : isNotice(entry) && entry.message)),
  );
}
