/** How a value is written in a form field. An empty field stands for no value. */
export interface Format<T = unknown> {
  write(value: T): string;
  /** Throws where the text cannot be read. */
  read(text: string): T;
}

export function writeField<T>(format: Format<T>, value: T | undefined): string {
  return value === undefined ? '' : format.write(value);
}

export function readField<T>(format: Format<T>, text: string): T | undefined {
  return text.trim() === '' ? undefined : format.read(text);
}

export const TEXT: Format<string> = { write: (text) => text, read: (text) => text };

export const WORD: Format<string> = { write: (text) => text, read: (text) => text.trim() };

export const NUMBER: Format<number> = {
  write: String,
  read(text) {
    if (Number.isNaN(Number(text))) throw new Error('This must be a number.');
    return Number(text);
  },
};

export const JSON_VALUE: Format = {
  write: (value) => JSON.stringify(value, null, 2),
  read: (text) => JSON.parse(text),
};

/** Broken JSON is taken as text, since a reply that is not JSON is worth trying too. */
export const JSON_OR_TEXT: Format = {
  write: (value) => (typeof value === 'string' ? value : JSON.stringify(value)),
  read(text) {
    try {
      return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
    } catch {
      return text;
    }
  },
};

export const LINES: Format<string[]> = {
  write: (lines) => lines.join('\n'),
  read: (text) =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
};

export const VARIABLES: Format<Record<string, string>> = {
  // A value with a line break is written as a JSON string, to keep to one line.
  write: (variables) =>
    Object.entries(variables)
      .map(([name, value]) => `${name}=${/^["\s]|\s$|\n/.test(value) ? JSON.stringify(value) : value}`)
      .join('\n'),
  read: (text) => Object.fromEntries(LINES.read(text).map(readVariable)),
};

function readVariable(line: string): [string, string] {
  const [, name, value = ''] = /^(\w+)=(.*)$/.exec(line) ?? [];
  if (!name) throw new Error(`Write “${line}” as NAME=value.`);
  return [name, /^".*"$/.test(value) ? JSON.parse(value) : value];
}
