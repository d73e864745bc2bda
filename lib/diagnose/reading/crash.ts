// Tells from stderr that a program broke down, as against a hook that says no.
import { type HookSource, refuses } from '../source';
import { baseName } from './script';

export const MISSING_FILE = /No such file|can(no|')t open|could not open|Failed to spawn/i;

const NOT_LOADED = /^(?!.*\bTS\d)[^\n]{0,60}(Cannot find (module|package)|No module named) .*/m;

/** How interpreters, launchers and common filters word their own errors. */
const CRASHES = [
  /^[^\s:][^:\n]*: (-c: )?(line )?\d+: .*(syntax error|unexpected EOF|bad substitution|unbound variable|parameter not set|illegal (option|number)|not found|expression expected|operator expected|unexpected operator|bad (for loop|fd|variable)|can't cd|cannot create).*/im,
  /^[\w/.-]+: .*(No such file|can(no|')t open|could not open).*/im,
  /^error: (Failed to (spawn|parse|download|inspect|read|initialize)|No (interpreter|`?pyproject|solution)|unexpected argument|unrecognized subcommand|Project ).*/m,
  /^[\w.-]+( [\w-]+)?: error: (unrecognized arguments|the following arguments|argument ).*/m,
  /^(Error: (No such (option|command)|Missing (argument|option)|Got unexpected)|[Uu]nknown option|flag provided but not defined|panic: ).*/m,
  /^(jq: |e?grep: (Unmatched|invalid|unrecognized|Invalid|Trailing)|g?awk: .*(syntax error|fatal)).*/m,
  /^make: \*\*\* No (rule to make target|targets).*/m,
  /(?<=^Traceback \(most recent[\s\S]*|^ {2}File "[\s\S]*)^[\w.]*(Error|Exception)\b.*/m,
  /^\w*Error\b.*(?=[\s\S]*^ {4}at )/m,
  NOT_LOADED,
];

/** Errors stand at the start of a short output; more than this is the report of a tool that ran. */
const MAX_LENGTH = 4000;

/** The line in which a program says what broke it. */
export function crashOf(stderr: string): string | undefined {
  const start = stderr.slice(0, MAX_LENGTH);
  for (const pattern of CRASHES) {
    const [line] = pattern.exec(start) ?? [];
    if (line) return line;
  }
  return undefined;
}

const LAUNCHER = /^((\/bin\/)?(ba)?sh: (-c: )?(line )?\d|(\S*\/)?python[\d.]*: can't open|error: |jq: )/;
const USAGE = /^unknown option|unrecognized arguments|arguments are required/i;

/** A hook that refuses may pass on another program's error as its reason, as a syntax check or a test run does. */
export function isOwnCrash(crash: string, stderr: string, source: HookSource): boolean {
  if (!refuses(source) || USAGE.test(crash)) return true;
  const lines = stderr.split('\n');
  const isWhole = lines.length <= 3 && stderr.startsWith(crash);
  if (
    (LAUNCHER.test(crash) && (isWhole || stderr.endsWith(crash))) ||
    (NOT_LOADED.test(crash) && stderr.startsWith(crash))
  )
    return true;
  // The shell names the script that broke, and so does a stack.
  const name = source.script && baseName(source.script.path);
  if (!name || source.code.includes(crash) || /^Error: Command failed/.test(crash)) return false;
  const isLast = lines.slice(-2).includes(crash) && crash.includes(`${name}:`);
  return isLast || lines.some((line) => /^ +(at |File ")/.test(line) && line.includes(name));
}
