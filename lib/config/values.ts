// The loose ways in which options, variables and frontmatter write a value.
import { isObject } from '../protocol/json';

export const words = (text: string) => text.trim().split(/\s+/);

export function stringsIn(value: unknown): string[] {
  return [value].flat().filter((entry) => typeof entry === 'string');
}

/** In options and frontmatter, commas and spaces outside brackets part one rule from the next. */
export function splitRules(value: unknown): string[] {
  return stringsIn(value).flatMap((text) => text.match(/[^\s,(]+(?:\(.*?\)(?=[\s,]|$))?/g) ?? []);
}

export function isOn(value: unknown): boolean {
  return /^(1|true|yes|on)$/i.test(String(value).trim());
}

/** The entries of those that are objects, as text. A later one wins. */
export function textValues(...objects: unknown[]): Record<string, string> {
  const entries = objects.filter(isObject).flatMap(Object.entries);
  return Object.fromEntries(entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])));
}
