import { resolve } from 'path-browserify';
import type { TestBinaryExpression, TestExpression } from 'unbash';
import type { Entry } from '../files';
import { refuse } from '../interruptions';
import { sameInLocale } from '../locale';
import { BadPattern, compileRegex, longestMatch, posixSource } from '../posix-regex';
import { calculate } from './arithmetic';
import { expandPattern, expandPieces, expandText } from './expand';
import { globTest } from './patterns';
import { joinPieces } from './pieces';
import { type Shell, warn } from './state';
import { NAME } from './variables';

class BadTest extends Error {}

const FILE_TESTS: Record<string, (entry: Entry) => boolean> = {
  '-e': () => true,
  '-f': ({ kind }) => kind === 'file',
  '-d': ({ kind }) => kind === 'folder',
  '-s': ({ size }) => size > 0,
  '-r': ({ mode }) => (mode & 0o400) !== 0,
  '-w': ({ mode }) => (mode & 0o200) !== 0,
  '-x': ({ mode }) => (mode & 0o100) !== 0,
  '-L': () => false,
  '-h': () => false,
};

const NUMBER_TESTS: Record<string, (a: bigint, b: bigint) => boolean> = {
  '-eq': (a, b) => a === b,
  '-ne': (a, b) => a !== b,
  '-lt': (a, b) => a < b,
  '-le': (a, b) => a <= b,
  '-gt': (a, b) => a > b,
  '-ge': (a, b) => a >= b,
};

const UNARY = /^-[a-hknprstuvwxzGLNOS]$/;
const BINARY = /^(==?|!=|[<>]|-(eq|ne|lt|le|gt|ge|ef|nt|ot))$/;

function entryOf(shell: Shell, name: string): Entry | undefined {
  const entry = name === '' ? undefined : shell.process.machine.files.stat(resolve(shell.cwd, name));
  return name.endsWith('/') && entry?.kind === 'file' ? undefined : entry;
}

function unary(shell: Shell, operator: string, operand: string): boolean {
  if (operator === '-x' && operand) shell.process.machine.kit.picked.launch(resolve(shell.cwd, operand));
  if (operator === '-z') return operand === '';
  if (operator === '-n') return operand !== '';
  if (operator === '-t') return false;
  if (operator === '-v' && shell.dialect === 'bash' && NAME.test(operand))
    return shell.variables.get(operand) !== undefined;
  const test = FILE_TESTS[operator] ?? refuse(`the test \`${operator} ${operand}\``);
  const entry = entryOf(shell, operand);
  return entry !== undefined && test(entry);
}

function binary(shell: Shell, left: string, operator: string, right: string): boolean {
  const changedAt = (name: string) => entryOf(shell, name)?.mtimeMs ?? -1;
  switch (operator) {
    case '-ef':
      return Boolean(entryOf(shell, left) && right) && resolve(shell.cwd, left) === resolve(shell.cwd, right);
    case '-nt':
      return changedAt(left) > changedAt(right);
    case '-ot':
      return changedAt(left) < changedAt(right);
    case '<':
      return left < right;
    case '>':
      return left > right;
    default:
      return (left === right) !== (operator === '!=');
  }
}

async function matchRegex(shell: Shell, text: string, { right }: TestBinaryExpression): Promise<boolean> {
  const pattern = quoteOutsideBrackets(joinPieces(await expandPieces(shell, right), markQuoted));
  // The C library rejects `(?:` and a leading `*`.
  if (/(^|(?<!\\)\()[?*+]/.test(pattern.replace(/\[[^\]]*\]/g, 'x'))) throw new BadPattern();
  const regex = compileRegex(posixSource(pattern, true), shell.options.has('nocasematch') ? 'i' : '');
  const match = longestMatch(
    regex,
    sameInLocale(text, (variable) => shell.variables.get(variable)),
  );
  shell.variables.setArray(
    'BASH_REMATCH',
    [...(match ?? [])].map((group) => group ?? ''),
  );
  return match !== undefined;
}

/** A NUL, which no shell string holds, marks each quoted operator. */
function markQuoted(text: string): string {
  return text.replace(/[\\^$.*+?()[{|]/g, '\0$&');
}

function quoteOutsideBrackets(marked: string): string {
  return marked.replace(/\0(.)|\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]/gs, (token, quoted?: string) =>
    quoted ? `\\${quoted}` : token.replaceAll('\0', ''),
  );
}

async function compare(shell: Shell, node: TestBinaryExpression): Promise<boolean> {
  const { operator } = node;
  const left = await expandText(shell, node.left);
  if (operator === '=~') return matchRegex(shell, left, node);
  if (operator.endsWith('=')) {
    const fits = globTest(shell, await expandPattern(shell, node.right), shell.options.has('nocasematch'));
    return fits(left) !== (operator === '!=');
  }
  const right = await expandText(shell, node.right);
  return (
    NUMBER_TESTS[operator]?.(calculate(shell, left), calculate(shell, right)) ?? binary(shell, left, operator, right)
  );
}

async function holds(shell: Shell, node: TestExpression): Promise<number> {
  switch (node.type) {
    case 'TestGroup':
      return holds(shell, node.expression);
    case 'TestNot':
      return Number(((await holds(shell, node.operand)) === 0) === (node.negations.length % 2 === 1));
    case 'TestUnary':
      return Number(!unary(shell, node.operator, await expandText(shell, node.operand)));
    case 'TestBinary':
      return compare(shell, node).then(
        (result) => Number(!result),
        (thrown) => (thrown instanceof BadPattern ? 2 : Promise.reject(thrown)),
      );
    case 'TestLogical': {
      let status = 0;
      for (const operand of node.operands) {
        status = await holds(shell, operand);
        if ((status === 0) === (node.operator === '||')) break;
      }
      return status;
    }
  }
}

/** `[[ ... ]]`, inside which extended patterns are always on. */
export function runDoubleBrackets(shell: Shell, node: TestExpression): Promise<number> {
  return holds({ ...shell, options: new Set([...shell.options, 'extglob']) }, node);
}

function integer(text: string): bigint {
  if (!/^\s*[-+]?\d+[ \t]*$/.test(text)) throw new BadTest(`${text}: integer expression expected`);
  return BigInt(text.trim());
}

function splitAt(words: string[], operator: string): string[][] | undefined {
  let depth = 0;
  const at = words.findIndex((word, index) => {
    depth += Number(word === '(') - Number(word === ')');
    return (
      word === operator && depth === 0 && index > 0 && index < words.length - 1 && !BINARY.test(words[index - 1] ?? '')
    );
  });
  return at < 0 ? undefined : [words.slice(0, at), words.slice(at + 1)];
}

function testWords(shell: Shell, words: string[]): boolean {
  const [first = '', second = '', third = ''] = words;
  if (words.length < 2) return first !== '';
  if (words.length === 3 && BINARY.test(second)) {
    if (second === '==' && shell.dialect === 'dash') throw new BadTest(`${first}: unexpected operator`);
    return NUMBER_TESTS[second]?.(integer(first), integer(third)) ?? binary(shell, first, second, third);
  }
  const each = (sides: string[][]) => sides.map((side) => testWords(shell, side));
  const alternatives = splitAt(words, '-o');
  if (alternatives) return each(alternatives).some(Boolean);
  const conditions = splitAt(words, '-a');
  if (conditions) return each(conditions).every(Boolean);
  if (first === '!') return !testWords(shell, words.slice(1));
  if (first === '(' && words.at(-1) === ')') return testWords(shell, words.slice(1, -1));
  if (words.length === 2 && UNARY.test(first)) return unary(shell, first, second);
  if (shell.dialect === 'dash') throw new BadTest(`${first}: unexpected operator`);
  throw new BadTest(words.length === 2 ? `${first}: unary operator expected` : 'too many arguments');
}

/** `test` and `[`. */
export function runTest(shell: Shell, args: string[], name: string): number {
  if (name === '[' && args.at(-1) !== ']') return warn(shell, "[: missing `]'", 2);
  try {
    return Number(!testWords(shell, name === '[' ? args.slice(0, -1) : args));
  } catch (thrown) {
    if (thrown instanceof BadTest) return warn(shell, `${name}: ${thrown.message}`, 2);
    throw thrown;
  }
}
