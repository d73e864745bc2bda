import { basename } from 'path-browserify';
import { refuse } from '../interruptions';
import { isByteLocale, sameInLocale } from '../locale';
import type { Process, Program } from '../process';
import type * as UtilitiesBundle from './utilities-bundle';

/**
 * The programs that just-bash supplies, each with the flags that it is trusted with. Their output is passed on as it is:
 * one whose output would need mending is written in this folder instead.
 */
const UTILITIES: Record<string, RegExp> = {
  awk: /^-[Fv]/,
  base64: /^(-d|--decode|-w\d*)$/,
  chmod: /^-R$/,
  comm: /^-[123]+$/,
  cp: /^-[rRf]+$/,
  expr: /^-\d+$/,
  find: /^-(i?name|i?path|type|m(in|ax)depth|not|o|a|print0?|empty|prune|delete|mtime|\d+)$/,
  ls: /^-[1aAd]+$/,
  mkdir: /^-p$/,
  mktemp: /^-[dt]$/,
  mv: /^-f$/,
  rm: /^(-[rRf]+|--)$/,
  rmdir: /^$/,
  seq: /^-\d+$/,
  touch: /^$/,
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
  if (/^(comm|ls)$/.test(name) && isByteLocale(lookUp, 'LC_COLLATE')) refuse(`\`${name}\` in the C locale`);
  if (name === 'expr') sameInLocale(args.join(), lookUp);
  if (name === 'find' && isByteLocale(lookUp) && /[?[]/.test(args.join())) refuse('patterns of `find` in the C locale');
  if (name !== 'awk' || !isByteLocale(lookUp)) return;
  const operands = args.filter((word) => !word.startsWith('-'));
  if (operands.length > 1) refuse('`awk` on a file in the C locale');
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

export const runUtility: Program = async (process) => {
  const name = basename(process.name);
  const args = checkedArguments(name, process.args);
  await checkLocale(process, name);
  const { runInJustBash } = await process.machine.kit.loadBundle<typeof UtilitiesBundle>('utilities');
  const { stdout, stderr, exitCode } = await runInJustBash({ ...process, name, args });
  if (LACKING.test(stderr) || (name === 'awk' && stderr)) refuse(`\`${[name, ...process.args].join(' ')}\``);
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  return exitCode;
};
