import { isObject } from '../../protocol/json';
import { isOutputField } from '../../protocol/outputs';

export type Stdout =
  | { kind: 'text'; text: string }
  | { kind: 'json'; value: unknown }
  | { kind: 'broken'; holdsSeveral: boolean; parserSays: string };

export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only output that starts with `{` and ends with `}` is taken for JSON. `trim` removes a BOM too. */
export function readStdout(stdout: string): Stdout {
  const text = stdout.trim();
  const firstLine = text.startsWith('{') ? tryJson(text.split('\n', 1)[0] ?? '') : undefined;
  // A first line of {"async":true} sends the command to the background, whatever follows.
  if (isObject(firstLine) && firstLine.async === true) return { kind: 'json', value: firstLine };
  if (!text.startsWith('{') || !text.endsWith('}')) return { kind: 'text', text };

  try {
    return { kind: 'json', value: JSON.parse(text) };
  } catch (error) {
    return readUnparsed(text, (error as SyntaxError).message);
  }
}

function readUnparsed(text: string, parserSays: string): Stdout {
  const lines = text.split('\n').filter((line) => line.trim());
  const isLogLine = (line: unknown) => isObject(line) && !Object.keys(line).some(isOutputField);
  if (lines.every((line) => isLogLine(tryJson(line)))) return { kind: 'text', text };
  return { kind: 'broken', holdsSeveral: /\}\s*\n\s*\{/.test(text), parserSays };
}
