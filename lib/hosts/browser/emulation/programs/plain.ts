import { basename, dirname, relative, resolve } from 'path-browserify';
import { readFlags } from '../flags';
import { refuse } from '../interruptions';
import { locate } from '../launch';
import { printOperands, readOperand, reopen } from '../operands';
import { complain, type Process, type Program } from '../process';
import { NOWHERE, type Output } from '../streams';

const SECONDS: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };

export function durationMs(text: string): number {
  const [, amount, unit = ''] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(text) ?? [];
  if (text === 'infinity') return Number.POSITIVE_INFINITY;
  return amount ? Math.round(Number(amount) * (SECONDS[unit] ?? 1) * 1000) : refuse(`the duration \`${text}\``);
}

export const sleep: Program = async (process) => {
  const { args, machine, signal } = process;
  if (args.length === 0) return complain(process, 'missing operand');
  const ms = args.map(durationMs).reduce((sum, each) => sum + each);
  await machine.sleep(ms, `sleep ${args.join(' ')}`, signal);
  return 0;
};

export const cat: Program = (process) =>
  printOperands(process, readFlags('cat', process.args, 'u', { mixed: true }).operands, (text) => text);

export const tee: Program = async (process) => {
  const { machine, cwd, stdin, stdout, stderr } = process;
  const { flags, operands } = readFlags('tee', process.args, 'a', { mixed: true, long: { append: 'a' } });
  const devices: Record<string, Output> = { '/dev/null': NOWHERE, '/dev/stdout': stdout, '/dev/stderr': stderr };
  const text = await stdin.take();
  let status = 0;
  stdout.write(text);
  for (const name of operands) {
    const path = resolve(cwd, name);
    try {
      reopen(devices[path] ?? machine.files.openForWriting(path, flags.has('a')), path).write(text);
    } catch (thrown) {
      status = complain(process, `${name}: ${machine.files.reason(thrown)}`);
    }
  }
  return status;
};

export const wc: Program = async (process) => {
  const { flags, operands } = readFlags('wc', process.args, 'lwcm', { mixed: true });
  if (flags.size !== 1 || operands.length > 1) refuse('`wc` with several counts or files');
  const text = await readOperand(process, operands[0] ?? '-');
  if (text === undefined) return 1;
  const units = flags.has('c')
    ? new TextEncoder().encode(text)
    : text.match(flags.has('l') ? /\n/g : flags.has('w') ? /\S+/g : /./gsu);
  process.stdout.write(`${[units?.length ?? 0, ...operands].join(' ')}\n`);
  return 0;
};

/** `realpath` and `readlink`. The sandbox has no links. */
export const realpath: Program = (process) => {
  const { machine, cwd } = process;
  const program = basename(process.name);
  const long = { 'relative-to': 'R', 'canonicalize-missing': 'm', 'no-symlinks': 's' };
  const { flags, operands } = readFlags(program, process.args, 'femqsR:', { mixed: true, long });
  if (program === 'readlink' && flags.size === 0) return 1;
  const base = flags.get('R');
  let status = 0;
  for (const name of operands) {
    const path = resolve(cwd, name);
    const needed = flags.has('e') ? path : dirname(path);
    const climbsFromNowhere =
      name.includes('../') && !flags.has('m') && !machine.files.stat(resolve(cwd, name.split('../')[0] ?? ''));
    if (name !== '' && !climbsFromNowhere && (flags.has('m') || machine.files.stat(needed))) {
      process.stdout.write(`${base === undefined ? path : relative(resolve(cwd, base), path) || '.'}\n`);
    } else
      status = program === 'readlink' || flags.has('q') ? 1 : complain(process, `${name}: No such file or directory`);
  }
  return operands.length > 0 ? status : complain(process, 'missing operand');
};

function printFound(process: Process, found: (string | undefined)[]): number {
  for (const line of found) if (line !== undefined) process.stdout.write(`${line}\n`);
  return Number(found.includes(undefined));
}

export const which: Program = (process) =>
  printFound(
    process,
    readFlags('which', process.args, '').operands.map((name) => locate({ ...process, name })),
  );

export const printenv: Program = (process) => {
  const { operands } = readFlags('printenv', process.args, '');
  const all = Object.entries(process.env).map((entry) => entry.join('='));
  return printFound(process, operands.length > 0 ? operands.map((name) => process.env[name]) : all);
};

export const uname: Program = (process) => {
  const { flags } = readFlags('uname', process.args, 'sm');
  const facts = [(flags.has('s') || flags.size === 0) && 'Linux', flags.has('m') && 'x86_64'];
  return printFound(process, [facts.filter(Boolean).join(' ')]);
};
