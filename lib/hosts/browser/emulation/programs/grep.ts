import { resolve } from 'path-browserify';
import { type Flags, readFlags } from '../flags';
import { refuse } from '../interruptions';
import { readOperand } from '../operands';
import { BadPattern, compileRegex, escapeRegex, longestMatch, posixSource, WORD_CHARACTER } from '../posix-regex';
import { complain, type Process, type Program } from '../process';
import { NOWHERE, splitLines } from '../streams';

const KNOWN = 'EFGPivwxqscnolHhrRam:e:f:A:B:C:';
const LONG = {
  'extended-regexp': 'E',
  'fixed-strings': 'F',
  'ignore-case': 'i',
  'invert-match': 'v',
  'only-matching': 'o',
  color: '',
  count: 'c',
  quiet: 'q',
  regexp: 'e',
  silent: 'q',
};

/** Perl patterns are taken where JavaScript reads them alike. */
function perlSource(pattern: string): string {
  if (/\(\?[^:]|\\[^\W_dDsSwWbBnt]|\[:|[*+?}]\+/.test(pattern))
    refuse(`the Perl pattern \`${pattern}\` of \`grep -P\``);
  return pattern.replace(/\\(\W)/g, (_, sign: string) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
}

function buildRegex(patterns: string[], { flags }: Flags): RegExp {
  const translate = (pattern: string) => {
    if (flags.has('P')) return perlSource(pattern);
    return flags.has('F') ? escapeRegex(pattern) : posixSource(pattern, flags.has('E'));
  };
  if (patterns.slice(1).some((pattern) => /\\\d/.test(pattern))) refuse('a back-reference among several patterns');
  const source = `(?:${patterns.map(translate).join('|') || (patterns.length > 0 ? '' : '[]')})`;
  const letter = flags.has('P') ? '\\w' : WORD_CHARACTER;
  const word = flags.has('w') ? `(?<!${letter})${source}(?!${letter})` : source;
  return compileRegex(flags.has('x') ? `^${source}$` : word, flags.has('i') ? 'i' : '');
}

function matchesIn(line: string, regex: RegExp, isPerl: boolean): string[] {
  if (isPerl) return line.match(new RegExp(regex, `${regex.flags}g`))?.filter(Boolean) ?? [];
  const found: string[] = [];
  for (
    let match = longestMatch(regex, line);
    match;
    match = longestMatch(regex, line, match.index + (match[0].length || 1))
  ) {
    if (match[0]) found.push(match[0]);
  }
  return found;
}

/** Refuses the texts that GNU grep reads otherwise than JavaScript. */
function checkText(text: string, regex: RegExp, { flags }: Flags): void {
  if (text.includes('\0') && !flags.has('a')) refuse('`grep` on binary data');
  if (flags.has('i') && /[ıİ]/.test(text + regex.source)) refuse('`grep -i` on a Turkish i');
  const hasWideSpace = /[^\S -~\t-\r]/.test(text);
  if (flags.has('P') && hasWideSpace && /\\s/i.test(regex.source))
    refuse('`\\s` in `grep -P`, on a space that is not ASCII');
}

/** The lines to print for one file, and whether any matched. */
function search(text: string, regex: RegExp, name: string, { flags }: Flags, named: boolean): [string[], boolean] {
  const lines = splitLines(text);
  const matching = [...lines.keys()].filter((at) => regex.test(lines[at] ?? '') !== flags.has('v'));
  const hits = new Set(matching.slice(0, Number(flags.get('m') ?? lines.length)));
  if (flags.has('l')) return [hits.size > 0 ? [name] : [], hits.size > 0];
  if (flags.has('c')) return [[`${named ? `${name}:` : ''}${hits.size}`], hits.size > 0];

  const [before = 0, after = 0] = ['B', 'A'].map((side) => Number(flags.get(side) ?? flags.get('C') ?? 0));
  const isShown = (at: number) =>
    hits.has(at) || (before + after > 0 && [...hits].some((hit) => at >= hit - before && at <= hit + after));
  const shown = [...lines.keys()].filter(isShown);
  const output = shown.flatMap((at, position) => {
    const line = lines[at] ?? '';
    const prefix = [named && name, flags.has('n') && at + 1]
      .map((part) => (part ? part + (hits.has(at) ? ':' : '-') : ''))
      .join('');
    const gap = before + after > 0 && position > 0 && shown[position - 1] !== at - 1 ? ['--'] : [];
    return [
      ...gap,
      ...(flags.has('o') ? matchesIn(line, regex, flags.has('P')) : [line]).map((found) => prefix + found),
    ];
  });
  return [output, hits.size > 0];
}

async function readPatterns(process: Process, { given, operands }: Flags): Promise<string[] | undefined> {
  const sources = given.filter(([flag]) => flag === 'e' || flag === 'f');
  if (sources.length === 0) return operands.shift()?.split('\n');
  const patterns: string[] = [];
  for (const [flag, value] of sources) {
    const text = flag === 'e' ? `${value}\n` : await readOperand(process, value);
    if (text === undefined) return undefined;
    patterns.push(...splitLines(text));
  }
  return patterns;
}

function filesUnder({ machine: { files }, cwd }: Process, name: string): string[] {
  const path = resolve(cwd, name);
  if (name === '-' || files.stat(path)?.kind !== 'folder') return [name];
  const below = files.disk.listAll(files.known(path)).filter((file) => files.stat(file)?.kind === 'file');
  return below.map((file) => name.replace(/\/$/, '') + file.slice(path.length));
}

async function run(process: Process): Promise<number> {
  const options = readFlags('grep', process.args, KNOWN, { mixed: true, long: LONG });
  const { flags, operands } = options;
  const patterns = await readPatterns(process, options);
  if (!patterns) return 2;
  const regex = buildRegex(patterns, options);
  const recursive = flags.has('r') || flags.has('R');
  if (operands.length === 0 && recursive) refuse('`grep -r` without a folder');
  const names = recursive
    ? operands.flatMap((name) => filesUnder(process, name))
    : operands.length > 0
      ? operands
      : ['-'];
  const named = flags.has('H') || (!flags.has('h') && (names.length > 1 || (recursive && names[0] !== operands[0])));
  let [matched, failed] = [false, false];
  for (const name of names) {
    const text = await readOperand(flags.has('s') ? { ...process, stderr: NOWHERE } : process, name);
    checkText(text ?? '', regex, options);
    const [lines, found] =
      text === undefined ? [[], false] : search(text, regex, name === '-' ? '(standard input)' : name, options, named);
    if (found && flags.has('q')) return 0;
    if (!flags.has('q')) process.stdout.write(lines.map((line) => `${line}\n`).join(''));
    matched ||= found;
    failed ||= text === undefined;
  }
  return failed ? 2 : Number(!matched);
}

export const grep: Program = (process) =>
  run(process).catch((thrown) => {
    if (!(thrown instanceof BadPattern)) throw thrown;
    // The translation may be at fault, where JavaScript is stricter than the real program.
    if (thrown.message === 'Invalid regular expression') refuse(`\`grep ${process.args.join(' ')}\``);
    return complain(process, thrown.message, 2);
  });
