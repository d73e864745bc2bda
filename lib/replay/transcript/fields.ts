// The format is the runtime's own and changes between versions, so every field is read as if it might be anything.
import { isObject, type JsonObject } from '../../protocol/json';

const LONGEST_QUOTE = 500;

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const stringOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
export const numberOf = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

export function blocksOf(content: unknown): JsonObject[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return Array.isArray(content) ? content.filter(isObject) : [];
}

/** Images and thinking are left out. */
export function textsOf(content: unknown): string[] {
  return blocksOf(content).flatMap(({ type, text }) => (type === 'text' && typeof text === 'string' ? [text] : []));
}

export const quoted = (text: string): string => text.trim().slice(0, LONGEST_QUOTE);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
