// Reads a hook's code as text. Nothing here runs it.
import { absolutePath, shownPath } from '../config/paths';
import type { ProjectFiles, RegisteredHook, SourceLocation } from '../config/types';
import { readShellLine, type ShellWord } from '../engine/permissions/shell-line';
import { unwrappings } from '../engine/permissions/shell-patterns';

/** The script that a command hook starts. */
export interface Script {
  /** As the command line gives it, without quotes. */
  written: string;
  /** Absolute. */
  path: string;
  /** It is started as a program, not handed to an interpreter. */
  direct: boolean;
  /** The command line does more than start it, and so may test for it or change folder first. */
  amongOthers: boolean;
  text?: string;
}

interface Passage {
  start: SourceLocation | undefined;
  text: string;
  /** A command line, all of which is written at `start`. */
  inline?: boolean;
}

export interface HookSource {
  script?: Script;
  /** The hook's own code without comments: a callback's function, or a command line and its script. */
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

const INTERPRETERS = /^(\S*\/)?(sh|bash|zsh|node|bun|deno|tsx|ts-node|npx|uv|python[\d.]*|ruby|perl)$/;
const SCRIPT_FILE = /\.(sh|bash|py|[cm]?[jt]s|rb|pl)$/;
const LOADS_MORE =
  /(from|require\(|import\(?)\s*['"](?!node:|@anthropic-ai\/|(fs|path|os)['"/])|^[ \t]*(source|\.) |^from (?!(pathlib|typing|datetime) )|^import (?!(json|sys|os|re)\b)\w+$/m;

function findScript({ handler, pluginRoot }: RegisteredHook, files: ProjectFiles): Script | undefined {
  if (handler.type !== 'command') return undefined;
  const direct = [handler.command, ...(handler.args ?? [])].map((text): ShellWord => ({ text, value: text }));
  const commands = handler.args ? [direct] : readShellLine(handler.command, files).commands.map(({ words }) => words);

  for (const words of commands) {
    const [program = '', ...args] = (unwrappings(words).at(-1) ?? []).map((word) => word.value);
    const isInterpreted = INTERPRETERS.test(program);
    const written = isInterpreted ? args.find((argument) => SCRIPT_FILE.test(argument)) : program;
    if (!written || (!isInterpreted && !written.includes('/'))) continue;
    const expanded = written
      .replace(/\$\{?CLAUDE_PROJECT_DIR(:-[^}]*)?\}?/, () => files.project)
      .replace(/\$\{?CLAUDE_PLUGIN_ROOT\}?/, (name) => pluginRoot ?? name);
    if (expanded.includes('$')) continue;
    const path = absolutePath(expanded, files);
    // Outside the project and the home folder it is an installed program, such as /usr/bin/jq.
    if (shownPath(path, files) === path) continue;
    return { written, path, direct: !isInterpreted, amongOthers: commands.length > 1, text: files.read(path) };
  }
  return undefined;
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

/** Longer lines are generated code, on which the rules' patterns would be slow. */
const isTooLong = (line: string) => line.length > 2000;

/** Keeps the line breaks, so that lines still count right. */
function withoutComments(text: string): string {
  const lines = text.split('\n').map((line) => (isTooLong(line) ? '' : line));
  return lines
    .join('\n')
    .replace(/^[ \t]*(#|\/\/|\/\*|\* ).*$/gm, '')
    .replace(/[ \t](#|\/\/) [^'"`\n]*$/gm, '');
}

function toSource(passages: Passage[], fileText: string, script?: Script): HookSource {
  const bare = passages.map((passage) => ({ ...passage, text: withoutComments(passage.text) }));
  const fileCode = withoutComments(fileText);
  const isAllRead = (!script || script.text !== undefined) && !fileText.split('\n').some(isTooLong);
  return {
    script,
    code: bare.map((passage) => passage.text).join('\n'),
    written: passages.map((passage) => passage.text).join('\n'),
    fileCode,
    complete: isAllRead && !LOADS_MORE.test(fileCode),
    find(pattern) {
      for (const { text, start, inline } of bare) {
        const match = pattern.exec(text);
        if (!match) continue;
        const linesBefore = text.slice(0, match.index).split('\n').length - 1;
        return { match, location: start && (inline ? start : { file: start.file, line: start.line + linesBefore }) };
      }
      return undefined;
    },
  };
}

export function readSource(hook: RegisteredHook, files: ProjectFiles): HookSource {
  const { location } = hook.origin;
  if (hook.handler.type === 'callback' && location) {
    const text = files.read(absolutePath(location.file, files)) ?? '';
    return toSource([{ start: location, text: functionText(text, location.line) }], text);
  }
  if (hook.handler.type !== 'command') return toSource([], '');

  const script = findScript(hook, files);
  const passages: Passage[] = [{ start: location, text: hook.signature, inline: true }];
  if (script?.text) passages.unshift({ start: { file: shownPath(script.path, files), line: 1 }, text: script.text });
  return toSource(passages, passages.map((passage) => passage.text).join('\n'), script);
}

const REFUSAL = /\bexit[ (]2\b|exitCode = 2|["'](deny|block)\\?["']/;

/** Whether the code can refuse what it guards. */
export function refuses(source: HookSource): boolean {
  return REFUSAL.test(source.code);
}
