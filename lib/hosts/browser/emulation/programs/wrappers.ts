// Programs that run another program.
import { readFlags } from '../flags';
import { refuse } from '../interruptions';
import { launchChild } from '../launch';
import { complain, type Program, stopIfKilled, unlessKilled } from '../process';
import { Input, splitLines } from '../streams';
import { durationMs, printenv } from './plain';

export const env: Program = (process) => {
  const [first = '', ...others] = process.args;
  if (first.startsWith('-S') && /['"\\$]/.test(first)) refuse('quotes in `env -S`');
  const args = first.startsWith('-S')
    ? [
        ...first
          .slice(2)
          .split(/[ \t]+/)
          .filter(Boolean),
        ...others,
      ]
    : process.args;
  const { flags, given, operands } = readFlags('env', args, 'iu:');
  const variables = new Map(flags.has('i') ? [] : Object.entries(process.env));
  for (const [, name] of given) variables.delete(name);
  while (operands[0]?.includes('=')) {
    const [name = '', ...value] = operands.shift()?.split('=') ?? [];
    variables.set(name, value.join('='));
  }
  const changes = { env: Object.fromEntries(variables) };
  return operands.length > 0 ? launchChild(process, operands, changes) : printenv({ ...process, ...changes, args: [] });
};

export const nohup: Program = (process) => launchChild(process, process.args);

export const timeout: Program = async (process) => {
  const [duration = '', ...words] = readFlags('timeout', process.args, 'k:', { long: { foreground: '' } }).operands;
  const ms = durationMs(duration);
  const expiry = new AbortController();
  const cancel = ms > 0 ? process.machine.kit.clock.after(ms, () => expiry.abort()) : undefined;
  const signal = AbortSignal.any([process.signal, expiry.signal]);
  const status = await unlessKilled(launchChild(process, words, { signal }), 124).finally(cancel);
  stopIfKilled(process);
  return status;
};

const WORD = /(?:\\.|'[^'\n]*'|"[^"\n]*"|[^\s\\'"])+|['"]/gs;
const LINE = /(?![ \t])(?:\\.|'[^'\n]*'|"[^"\n]*"|[^\n\\'"])+|['"]/gs;

function unquote(word: string): string {
  return word.replace(/\\(.)|'([^']*)'|"([^"]*)"/gs, '$1$2$3');
}

function splitItems(text: string, flags: Map<string, string>): string[] {
  if (flags.has('0')) return text === '' ? [] : text.replace(/\0$/, '').split('\0');
  if (flags.has('d')) return /^(\\n|\n)$/.test(flags.get('d') ?? '') ? splitLines(text) : refuse('this `xargs -d`');
  const items = text.match(flags.has('I') ? LINE : WORD) ?? [];
  return items.some((item) => /^['"]$/.test(item))
    ? refuse('the handling of an unmatched quote by `xargs`')
    : items.map(unquote);
}

export const xargs: Program = async (process) => {
  const { flags, operands } = readFlags('xargs', process.args, '0rd:n:I:', {
    long: { 'no-run-if-empty': 'r', null: '0' },
  });
  const words = operands.length > 0 ? operands : ['echo'];
  const items = splitItems(await process.stdin.take(), flags);
  const marker = flags.get('I');
  const size = marker ? 1 : Number(flags.get('n')) || items.length;
  const runsAnyway = items.length === 0 && !marker && !flags.has('r');
  const batches = runsAnyway
    ? [[]]
    : Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
  let status = 0;
  for (const batch of batches) {
    const call = marker ? words.map((word) => word.split(marker).join(batch[0])) : [...words, ...batch];
    const exitCode = await launchChild(process, call, { stdin: new Input('') });
    if (exitCode === 255) return complain(process, `${words[0]}: exited with status 255; aborting`, 124);
    if (exitCode !== 0) status = 123;
  }
  return status;
};
