// Finds, by reading a hook's text, where it may ask a clock that `now` cannot pin.
import { basename } from 'node:path';
import { absolutePath } from '../../../config/paths';
import type { ProjectFiles, RegisteredHook } from '../../../config/types';
import { commandPaths, isScript, scriptPaths } from '../../shared/references';

const MOST_FILES = 50;
const SCRIPTS_CLOCK = /\bDate\b|\bdatetime\b|\btime\.\w+\(|\bdate\s/;

interface RealClock {
  /** All of them must be found. */
  signs: RegExp[];
  clock: string;
}

const REAL_CLOCKS: RealClock[] = [
  {
    signs: [/\/bin\/date\b|\bcommand -p date\b|\bgdate\b/],
    clock: 'it starts a `date` other than the one on the PATH',
  },
  {
    signs: [
      /\bdate\b.*(-u?d|--date)[ =]*["']?[^"'\n]*\b((mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat|sun)\b/i,
    ],
    clock: '`date -d` cannot count to a weekday from a pinned date',
  },
  { signs: [/\$\{?EPOCH(SECONDS|REALTIME)\b|%\([^)\n]*\)T/], clock: "the shell's own clock is real, unlike `date`" },
  {
    signs: [/\bjq\b/, /\bjq\b.*(\s"?now"?$|['(|:,]\s*now\s*['|)},*/+-])|(?<![$\w])now\s*\|\s*(todate|strf|floor)/m],
    clock: "jq's `now` is real",
  },
  { signs: [/\bg?awk\b/, /\b(systime|strftime)\s*\(/], clock: "awk's clock is real" },
  {
    signs: [/\s-(?:[acm](?:time|min)|newer[acm]t)\s|\bstat\b.*%[YmZ]|\b(?:get|st_)[cm]time\b|\.[cm]time(?:Ms)?\b/],
    clock: 'the times of files are real',
  },
  { signs: [/\bruby\b|\.rb\b/, /\b(Time|DateTime|Date)\.(now|new|today|current)\b/], clock: "Ruby's clock is real" },
  { signs: [/\bphp\b/, /\b(time|date|strtotime|DateTime\w*)\s*\(/], clock: "PHP's clock is real" },
  { signs: [/\b(bunx?|deno)\b/, /\bDate\b/], clock: 'the clocks of Bun and Deno are real' },
  { signs: [/\b(pwsh|powershell)\b|\.ps1\b/, /Get-Date|\[DateTime\]/i], clock: "PowerShell's clock is real" },
  { signs: [/\bgo run\b/], clock: "Go's clock is real" },
  { signs: [/\bTime::(HiRes|Piece)\b/], clock: "the clocks of Perl's Time modules are real" },
  { signs: [/\bsqlite3\b/, /'now'|CURRENT_(TIME|DATE)/], clock: "SQLite's clock is real" },
  {
    signs: [/\bpython[\d.]*\s+-[A-Za-z]*[IES]/, SCRIPTS_CLOCK],
    clock: "Python's clock is real under `-I`, `-E` and `-S`",
  },
  {
    signs: [
      /\benv\s+-i?\s|\b(PYTHONPATH|NODE_OPTIONS)=(?![^\n]*\$\{?\1)|\bPATH=(?!["']?\$\{?PATH)\S*\/(usr\/)?bin\b(?<!(local|modules|venv)\/bin)/,
      SCRIPTS_CLOCK,
    ],
    clock: 'it replaces a variable that carries the date (`PATH`, `PYTHONPATH` or `NODE_OPTIONS`)',
  },
];

/** The files that a hook's own text leads to. */
function startingFiles({ handler, origin, pluginRoot }: RegisteredHook, line: string, files: ProjectFiles): string[] {
  if (handler.type === 'callback') return origin.location ? [absolutePath(origin.location.file, files)] : [];
  const inHome = line.replace(/(?<![\w/])(~|\$HOME|\$\{HOME\})(?="?\/)/g, () => files.home);
  return commandPaths(inHome, pluginRoot ? [pluginRoot, files.project] : [files.project]);
}

/** A clause for each such clock. */
export function realClocksOf(hook: RegisteredHook, files: ProjectFiles): string[] {
  const { handler } = hook;
  const line = handler.type === 'command' ? [handler.shell, handler.command, ...(handler.args ?? [])].join(' ') : '';
  const texts = [line];
  const compiled: string[] = [];
  const paths = new Set(startingFiles(hook, line, files));
  for (const path of paths) {
    const isSystems = /^(\/usr)?\/s?bin\//.test(path);
    const text = isSystems || texts.length > MOST_FILES ? undefined : files.read(path);
    if (text === undefined) continue;
    if (text.includes('\0') && files.isExecutable?.(path)) compiled.push(basename(path));
    if (text.includes('\0') || !(isScript(path, text) || /\.(php|ps1)$/.test(path))) continue;
    texts.push(text.replace(/^\s*(#(?!!)|\/\/).*$/gm, ''));
    for (const other of scriptPaths(path, text, files.project)) paths.add(other);
  }
  const all = texts.join('\n');
  return [
    ...REAL_CLOCKS.filter(({ signs }) => signs.every((sign) => sign.test(all))).map(({ clock }) => clock),
    ...compiled.map((name) => `\`${name}\` is a compiled program, whose clock is real`),
  ];
}
