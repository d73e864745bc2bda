// Where a hook's code reads the JSON that it is sent.
import type { HookSource } from '../source';
import { startsMore } from './imports';
import type { Passage } from './passage';
import { baseName } from './script';
import type { ShellCall } from './shell';

/** In Python or JavaScript, also where a shell script holds that code. */
export const PROGRAM_READS_STDIN =
  /\b(sys|process|Bun|Deno)\.stdin\b|\b(readFile(Sync)?|readSync|open|read)\(\s*(0\b|['"]\/dev\/stdin)|\bfrom sys import .*\bstdin|\bfileinput\b|(?<![.\w])input\(\)|\{[^{}]*\bstdin\b[^{}]*\} (from|=)/;

const JQ_VALUE_FLAGS: Record<string, number> = { '--arg': 2, '--argjson': 2, '--slurpfile': 2, '--rawfile': 2 };

/** The filter of a call of jq that reads its stdin. */
export function jqFilter({ program, args }: ShellCall): string | undefined {
  if (
    baseName(program) !== 'jq' ||
    args.some((word) => /^(-[a-zA-Z]*[nf][a-zA-Z]*|--null-input|--version)$/.test(word))
  )
    return undefined;
  const operands: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    if (word.startsWith('-')) index += JQ_VALUE_FLAGS[word] ?? 0;
    else operands.push(word);
  }
  return operands.length > 1 && operands[1] !== '/dev/stdin' ? undefined : (operands[0] ?? '.');
}

/** Whether a call reads its stdin to the end. */
export function drainsStdin(call: ShellCall): boolean {
  if (call.program === 'cat') return call.args.every((word) => word === '-' || word === '/dev/stdin');
  const isInlineCode = /^(python|node)/.test(baseName(call.program)) && PROGRAM_READS_STDIN.test(call.args.join(' '));
  return isInlineCode || jqFilter(call) !== undefined;
}

/** Programs that never read stdin, or only where no file is named. */
const DEAF =
  /^(echo|printf|\[|test|exit|return|set|cd|export|local|mkdir|date|true|false|:|command|dirname|basename|pwd|git|touch|rm|cp|mv|shift|npx|npm|sleep)$/;

function mayReadStdin(passage: Passage): boolean {
  if (PROGRAM_READS_STDIN.test(passage.code) || /\/dev\/stdin|<&0/.test(passage.code)) return true;
  const { calls } = passage.shell;
  const functions = new Set(calls.map((call) => call.inFunction));
  return calls.some((call) => {
    if (call.stdin !== 'hook' || DEAF.test(call.program) || functions.has(call.program)) return false;
    if (call.program === 'timeout') return call.args.some((word) => /^(cat|jq|head|dd)$/.test(word));
    const operands = call.args.filter((word) => !/^-|^\d+$/.test(word));
    if (call.program === 'grep' || call.program === 'sed') return operands.length < 2;
    if (call.program === 'head') return operands.length === 0;
    return drainsStdin(call) || /^(read|tee|tr|dd|mapfile|xargs)$/.test(call.program);
  });
}

export function readsStdin({ passages }: HookSource): boolean {
  return passages.some(mayReadStdin);
}

/** Nothing in its code reads stdin, and it has no other code that could. */
export function ignoresStdin(source: HookSource): boolean {
  return source.complete && !readsStdin(source) && !source.passages.some((part) => !part.inline && startsMore(part));
}
