import type { Message } from './trace';

/** What the model reads in place of a tool's result. */
export function toolError(text: string, hookId?: string): Message {
  return { label: 'Tool error', text, ...(hookId && { hookId }), isToolError: true };
}
