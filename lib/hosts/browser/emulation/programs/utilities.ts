import { basename } from 'path-browserify';
import { refuse } from '../interruptions';
import { isByteLocale, localeOf, sameInLocale } from '../locale';
import type { Process, Program } from '../process';
import { splitLines } from '../streams';
import { trArguments } from './tr';
import type * as UtilitiesBundle from './utilities-bundle';

/** The programs that just-bash supplies, each with the flags that it is trusted with. */
const UTILITIES: Record<string, RegExp> = {
  awk: /^-[Fv]/,
  base64: /^(-d|--decode|-w\d*)$/,
  chmod: /^-R$/,
  comm: /^-[123]+$/,
  cp: /^-[rRf]+$/,
  expr: /^-\d+$/,
  find: /^-(i?name|i?path|type|m(in|ax)depth|not|o|a|print0?|empty|prune|delete|mtime|\d+)$/,
  ls: /^-[1aAd]+$/,
  md5sum: /^$/,
  mkdir: /^-p$/,
  mktemp: /^-[dt]$/,
  mv: /^-f$/,
  paste: /^-[sd]/,
  rev: /^$/,
  rm: /^(-[rRf]+|--)$/,
  rmdir: /^$/,
  seq: /^-\d+$/,
  sha1sum: /^$/,
  sha256sum: /^$/,
  sort: /^-([nruf]+|[kt].*)$/,
  tac: /^$/,
  touch: /^$/,
  tr: /^-[cds]+$/,
  uniq: /^-[cdui]+$/,
};

/** What awk can do beyond text, and a backslash before a letter, which just-bash reads in its own way. */
const BEYOND_AWK = /\b(system|getline|ENVIRON|srand|rand|strftime)\b|\|\s*"|>>?\s*"|\\[a-mo-qsu-zA-Z]/;
const LACKING =
  /(invalid|unrecognized|unknown|illegal) (option|predicate)|not (supported|implemented|available)|executionLimits/i;

export function isUtility(name: string): boolean {
  return Object.hasOwn(UTILITIES, name);
}

async function checkLocale({ env, stdin, args }: Process, name: string): Promise<void> {
  const lookUp = (variable: string) => env[variable];
  if (/^(sort|comm|ls)$/.test(name) && isByteLocale(lookUp, 'LC_COLLATE')) refuse(`\`${name}\` in the C locale`);
  if (name === 'expr') sameInLocale(args.join(), lookUp);
  if (name === 'find' && isByteLocale(lookUp) && /[?[]/.test(args.join())) refuse('patterns of `find` in the C locale');
  if (!/^(awk|rev|uniq)$/.test(name) || !isByteLocale(lookUp)) return;
  const operands = args.filter((word) => !word.startsWith('-'));
  if (operands.length > (name === 'awk' ? 1 : 0)) refuse(`\`${name}\` on a file in the C locale`);
  sameInLocale([...args, await stdin.peek()].join(), lookUp);
}

function checkedArguments(name: string, args: string[]): string[] {
  const flag = args.find((word) => word === '/dev/stdin' || (/^-./.test(word) && !UTILITIES[name]?.test(word)));
  if (flag) refuse(`\`${name} ${flag}\``);
  if (name === 'expr' && args.some((word) => word === ':' || word === 'match')) refuse('patterns in `expr`');
  if (name !== 'awk') return args;
  const beyond = args.map((word) => BEYOND_AWK.exec(word)?.[0]).find(Boolean);
  if (beyond) refuse(`\`${beyond}\` in awk`);
  // Just-bash takes a bare `length` for a variable.
  return args.map((word) =>
    word.replace(/"(?:\\.|[^"])*"|\blength\b(?!\s*\(|\/)/g, (text) => (text === 'length' ? 'length($0)' : text)),
  );
}

/** Just-bash sorts as an English locale does. In C.UTF-8, which the CLI gives hooks, lines go by their bytes. */
function inLocalesOrder(stdout: string, { env, args }: Process): string {
  const flags = args.filter((word) => word.startsWith('-')).join('');
  if (/[nfk]/.test(flags) || !localeOf((name) => env[name], 'LC_COLLATE').startsWith('C.')) return stdout;
  const lines = splitLines(stdout).sort();
  return (flags.includes('r') ? lines.reverse() : lines).map((line) => `${line}\n`).join('');
}

export const runUtility: Program = async (process) => {
  const name = basename(process.name);
  const checked = checkedArguments(name, process.args);
  const args = name === 'tr' ? trArguments(checked, await process.stdin.peek()) : checked;
  await checkLocale(process, name);
  const { runInJustBash } = await process.machine.kit.loadBundle<typeof UtilitiesBundle>('utilities');
  const { stdout, stderr, exitCode } = await runInJustBash({ ...process, name, args });
  if (LACKING.test(stderr) || (name === 'awk' && stderr)) refuse(`\`${[name, ...process.args].join(' ')}\``);
  // GNU's counts are seven characters wide.
  const counts = name === 'uniq' && args.some((word) => /^-\w*c/.test(word));
  const text = name === 'sort' ? inLocalesOrder(stdout, process) : stdout;
  process.stdout.write(counts ? text.replace(/^ *(\d+)/gm, (_, count: string) => count.padStart(7)) : text);
  process.stderr.write(stderr);
  return exitCode;
};
