import { absolutePath, shownPath } from '../../config/paths';
import type { ProjectFiles, RegisteredHook } from '../../config/types';
import { readShell } from './shell';

/** A file that a command starts. */
export interface Start {
  /** As the command gives it, without quotes. */
  written: string;
  /** Absent where it is started as a program. */
  interpreter?: string;
  /** What follows it. */
  args: string[];
}

/** The script that a command hook starts. */
export interface Script extends Start {
  /** Absolute. */
  path: string;
  /** The command line does more than start it, and so may test for it or change folder first. */
  amongOthers: boolean;
  text?: string;
}

const INTERPRETERS = /^(sh|bash|zsh|source|\.|node|bun|deno|tsx|ts-node|npx|uv|python[\d.]*|ruby|perl)$/;
const WRAPPERS = /^(env|exec|timeout|nice|nohup|command|setsid)$/;
const SCRIPT_FILE = /^[^\n;|]*\.(sh|bash|py|[cm]?[jt]s|rb|pl)$/;

export const baseName = (path: string) => path.replace(/^.*\//, '');

export const isRelative = ({ written }: Start) => !/^[/~$]/.test(written);

export function startOf([program = '', ...args]: string[]): Start | undefined {
  if (WRAPPERS.test(baseName(program))) {
    const inner = args.findIndex((word) => !/^-|^\w+=|^[\d.]+[smh]?$/.test(word));
    return inner < 0 || args[0] === '-v' ? undefined : startOf(args.slice(inner));
  }
  const interpreter = baseName(program);
  if (!INTERPRETERS.test(interpreter)) return program.includes('/') ? { written: program, args } : undefined;
  if (/sh$/.test(interpreter) && /^-\w*c$/.test(args[0] ?? '')) {
    const starts = readShell(args[1] ?? '').calls.map((call) => startOf([call.program, ...call.args]));
    return starts.length === 1 ? starts[0] : undefined;
  }
  const index = args.findIndex((word) => SCRIPT_FILE.test(word) || (/^[$/~.]/.test(word) && word === args[0]));
  // After `-c`, `-e` or `-m` a file is an argument of other code.
  if (index < 0 || args.slice(0, index).some((word) => /^-[cemp]$/.test(word))) return undefined;
  return { written: args[index] ?? '', interpreter, args: args.slice(index + 1) };
}

function commandsOf({ handler }: RegisteredHook): string[][] {
  if (handler.type !== 'command') return [];
  if (handler.args) return [[handler.command, ...handler.args]];
  return readShell(handler.command).calls.map(({ program, args }) => [program, ...args]);
}

/** Every file that a hook's command line starts, wherever it may lie. */
export function startsOf(hook: RegisteredHook): Start[] {
  return commandsOf(hook).flatMap((words) => startOf(words) ?? []);
}

export function findScript(hook: RegisteredHook, files: ProjectFiles): Script | undefined {
  const commands = commandsOf(hook);
  const scripts = commands.flatMap((words): Script[] => {
    const start = startOf(words);
    if (!start) return [];
    const expanded = start.written
      .replace(/^\$(\{CLAUDE_PROJECT_DIR(:-.*?)?\}|CLAUDE_PROJECT_DIR\b|\{?PWD\b\}?)/, () => files.project)
      .replace(/^\$\(git rev-parse --show-toplevel[^)]*\)/, () => files.project)
      .replace(/^\$(\{CLAUDE_PLUGIN_ROOT(:-.*?)?\}|CLAUDE_PLUGIN_ROOT\b)/, (name) => hook.pluginRoot ?? name)
      .replace(/^\$\{?HOME\b\}?/, '~');
    if (/[$%\\*]|^\w:/.test(expanded)) return [];
    const path = absolutePath(expanded, files);
    // Outside the project and the home folder it is an installed program, such as /usr/bin/jq.
    if (shownPath(path, files) === path && !(hook.pluginRoot && path.startsWith(`${hook.pluginRoot}/`))) return [];
    return [{ ...start, path, amongOthers: commands.length > 1, text: files.read(path) }];
  });
  // A file that is sourced first only prepares for the script.
  return scripts.find(({ interpreter }) => interpreter !== 'source' && interpreter !== '.') ?? scripts[0];
}
