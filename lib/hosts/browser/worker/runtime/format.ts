import inspect from 'object-inspect';
import { SOURCE_URL_PREFIX } from './compile';

/** The sandbox's own lines in a stack that is printed. */
const OWN_FRAMES = /\n {4}at [^\n]*\bblob:null\/[^\n]*/g;
const USER_FRAME = new RegExp(`\\n {4}at (?:async )?(.*) \\(${SOURCE_URL_PREFIX}(\\S+):(\\d+):\\d+\\)`, 'g');

function withPlainFrames(text: string): string {
  return text.replace(OWN_FRAMES, '').replace(USER_FRAME, (_, name: string, file: string, line: string) => {
    const place = `${new URLSearchParams(`file=${file}`).get('file')}:${line}`;
    return `\n    at ${/(^|\.)eval$/.test(name) ? place : `${name} (${place})`}`;
  });
}

function show(value: unknown): string {
  if (typeof value === 'string') return withPlainFrames(value);
  if (value instanceof Error) return String(value);
  const line = inspect(value, { depth: 4 });
  return line.length <= 72 ? line : inspect(value, { depth: 4, indent: 2 });
}

const DIRECTIVES: Record<string, (value: unknown) => string> = {
  s: show,
  o: show,
  O: show,
  d: (value) => String(Number(value)),
  i: (value) => String(Number.parseInt(String(value), 10)),
  f: (value) => String(Number.parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  c: () => '',
};

/** Close to Node's `util.format`. */
export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0) return values.map(show).join(' ');
  const text = first.replace(/%([sdifjoOc%])/g, (whole, letter: string) => {
    if (letter === '%') return '%';
    return rest.length > 0 ? (DIRECTIVES[letter] ?? show)(rest.shift()) : whole;
  });
  return [text, ...rest.map(show)].join(' ');
}
