// What to offer at a place in Python callbacks. There is no language server, so the text before the cursor decides.

export interface Word {
  name: string;
  description?: string;
}

/** Written once, when the site is built. */
export interface PythonVocabulary {
  /** What `claude_agent_sdk` exports. */
  names: string[];
  /** The keyword arguments of the SDK's classes. */
  arguments: Record<string, string[]>;
  events: string[];
  /** `common` holds the keys that every event has. */
  inputs: Record<string, Word[]>;
  outputs: Record<string, Word[]>;
  toolInput: Word[];
  /** The texts that a key of an answer takes. */
  values: Record<string, string[]>;
}

export interface Suggestion extends Word {
  kind: 'name' | 'argument' | 'key' | 'value';
  /** The file does not import it yet. */
  needsImport?: boolean;
}

const OPEN_STRING = /["']\w*$/;
const STRINGS_AND_COMMENTS = /("""|''')[\s\S]*?\1|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|#.*/g;

/** The text before the innermost bracket that is still open, with that bracket. */
function upToOpenBracket(before: string): string {
  const bare = before.replace(STRINGS_AND_COMMENTS, (text) => ' '.repeat(text.length));
  const open: number[] = [];
  for (const { 0: bracket, index } of bare.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    else open.pop();
  }
  return before.slice(0, (open.at(-1) ?? -1) + 1);
}

/** The words of the events that the file names, or of all where it names none. */
function ofEvents(table: Record<string, Word[]>, text: string, { events }: PythonVocabulary): Word[] {
  const named = events.filter((event) => new RegExp(`["']${event}["']`).test(text));
  return (named.length > 0 ? named : events).flatMap((event) => table[event] ?? []);
}

function inString(before: string, text: string, vocabulary: PythonVocabulary): Suggestion[] {
  const { inputs, outputs, toolInput, values, events } = vocabulary;
  const keys = (words: Word[]) => words.map((word): Suggestion => ({ ...word, kind: 'key' }));
  const opener = upToOpenBracket(before);
  const isFirst = before.slice(opener.length).trim() === '';
  if (isFirst && /tool_input(["']\]|["'][^()]*\))?(\[|\.get\()$/.test(opener)) return keys(toolInput);
  if (isFirst && /\w(\[|\.get\()$/.test(opener))
    return keys([...ofEvents(inputs, text, vocabulary), ...(inputs.common ?? [])]);

  const key = /["'](\w+)["'](?:\]\s*[!=]=|\s*:)\s*$/.exec(before)?.[1];
  if (key) return (Object.hasOwn(values, key) ? (values[key] ?? []) : []).map((name) => ({ name, kind: 'value' }));
  if (!opener.endsWith('{') || !/[{,]\s*$/.test(before)) return [];
  if (/\bhooks\s*=\s*\{$/.test(opener)) return keys(events.map((name) => ({ name })));
  if (/hookSpecificOutput["']\s*:\s*\{$/.test(opener)) return keys(ofEvents(outputs, text, vocabulary));
  return /updatedInput["']\s*:\s*\{$/.test(opener) ? keys(toolInput) : keys(outputs.common ?? []);
}

function inCode(before: string, text: string, vocabulary: PythonVocabulary): Suggestion[] {
  const opener = upToOpenBracket(before);
  const start = before.replace(/\w*$/, '');
  const names = (needsImport: (name: string) => boolean) =>
    vocabulary.names.map((name): Suggestion => ({ name, kind: 'name', needsImport: needsImport(name) }));
  if (/from claude_agent_sdk\S* import (\([^)]*|.*)$|claude_agent_sdk\.$/.test(start)) return names(() => false);
  if (start.endsWith('.') || /#.*$/.test(start)) return [];
  const called = /(\w+)\($/.exec(opener)?.[1] ?? '';
  if (Object.hasOwn(vocabulary.arguments, called) && /[(,]\s*$/.test(start))
    return (vocabulary.arguments[called] ?? []).map((name) => ({ name: `${name}=`, kind: 'argument' }));
  const imported = (text.match(/\bimport (\([^)]*|.*)/g) ?? []).join(' ').split(/\W+/);
  return /^[A-Z]/.test(before.slice(start.length)) ? names((name) => !imported.includes(name)) : [];
}

/** `before` is the part of `text` before the cursor. */
export function suggestPython(before: string, text: string, vocabulary: PythonVocabulary): Suggestion[] {
  const line = before.slice(before.lastIndexOf('\n') + 1).replace(STRINGS_AND_COMMENTS, '');
  const isInString = /["']/.test(line);
  if (isInString && !OPEN_STRING.test(line)) return [];
  const found = isInString
    ? inString(before.replace(OPEN_STRING, ''), text, vocabulary)
    : inCode(before, text, vocabulary);
  return [...new Map(found.map((suggestion) => [suggestion.name, suggestion])).values()];
}
