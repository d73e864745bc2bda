// Reads a hook's code as text. Nothing here runs it.
import { absolutePath, shownPath } from '../config/paths';
import type { ProjectFiles, RegisteredHook, SourceLocation } from '../config/types';
import { loadsMore } from './reading/imports';
import { isTooLong, languageOf, type Passage, toPassage } from './reading/passage';
import { findScript, type Script } from './reading/script';

export interface HookSource {
  script?: Script;
  /** A callback's function, or a script and then its command line. */
  passages: Passage[];
  /** All of them without comments. */
  code: string;
  /** The same with comments. */
  written: string;
  /** The code of the whole file that it is in. */
  fileCode: string;
  /** All that it can do stands in `fileCode`, so what is not there does not happen. */
  complete: boolean;
  /** The first match in `code`. */
  find(pattern: RegExp): { match: RegExpExecArray; location?: SourceLocation } | undefined;
}

/** A function's lines reach to the next one that is indented no deeper than its first. */
function functionText(text: string, line: number): string {
  const [first = '', ...rest] = text.split('\n').slice(line - 1);
  const depth = first.search(/\S/);
  const length = rest.findIndex(
    (next) => next.trim() && next.search(/\S/) <= depth && !/^\s*[)\]}].*[{(]\s*$/.test(next),
  );
  return [first, ...(length < 0 ? rest : rest.slice(0, length))].join('\n');
}

const codeOf = (passages: Passage[]) => passages.map((passage) => passage.code).join('\n');

function toSource(passages: Passage[], written: string, file = { passages, text: written }, script?: Script) {
  let complete: boolean | undefined;
  const source: HookSource = {
    script,
    passages,
    code: codeOf(passages),
    written,
    fileCode: codeOf(file.passages),
    get complete() {
      const isAllRead = (!script || script.text !== undefined) && !file.text.split('\n').some(isTooLong);
      complete ??= isAllRead && !file.passages.some(loadsMore);
      return complete;
    },
    find(pattern) {
      for (const passage of passages) {
        const match = pattern.exec(passage.code);
        if (match) return { match, location: passage.locate(match.index) };
      }
      return undefined;
    },
  };
  return source;
}

/** The function that starts at a place in a module. */
export function readFunction(location: SourceLocation, files: ProjectFiles): HookSource {
  const text = files.read(absolutePath(location.file, files)) ?? '';
  const language = languageOf(location.file, text);
  const own = functionText(text, location.line);
  return toSource([toPassage(own, language, location)], own, { passages: [toPassage(text, language)], text });
}

export function readSource(hook: RegisteredHook, files: ProjectFiles): HookSource {
  const { handler, signature, origin } = hook;
  const { location } = origin;
  if (handler.type === 'callback' && location) return readFunction(location, files);
  if (handler.type !== 'command') return toSource([], '');

  const script = findScript(hook, files);
  const line = toPassage(signature, handler.shell === 'powershell' ? 'other' : 'shell', location, true);
  if (!script?.text) return toSource([line], signature, undefined, script);
  const start = { file: shownPath(script.path, files), line: 1 };
  const body = toPassage(script.text, languageOf(script.path, script.text), start);
  return toSource([body, line], `${script.text}\n${signature}`, undefined, script);
}

const REFUSAL = /\b(exit[ (]|SystemExit\()2\b|exitCode = 2|["'](deny|block)\\?["']/;

/** Whether the code can refuse what it guards. */
export function refuses(source: Pick<HookSource, 'code'>): boolean {
  return REFUSAL.test(source.code);
}
