// Small programs that cut text and paths.
import { basename as lastPart } from 'path-browserify';
import { readFlags } from '../flags';
import { printOperands, readOperand } from '../operands';
import { complain, type Process, type Program, refuseCall } from '../process';
import { NOWHERE, splitLines } from '../streams';

/** Prints what `change` makes of the one file, or of stdin. */
function filter(process: Process, operands: string[], change: (text: string) => string): Promise<number> {
  if (operands.length > 1) refuseCall(process);
  return printOperands(process, operands, change);
}

/** `head` and `tail`. */
export const headOrTail: Program = (process) => {
  const program = lastPart(process.name);
  const args = process.args.map((word, at) => (at === 0 ? word.replace(/^-(?=\d+$)/, '-n') : word));
  const { flags, operands } = readFlags(program, args, 'n:c:', { mixed: true, long: { lines: 'n', bytes: 'c' } });
  const [, sign, digits] = /^([-+]?)(\d+)$/.exec(flags.get('c') ?? flags.get('n') ?? '10') ?? refuseCall(process);
  const count = Number(digits);
  const bounds = (length: number): [number, number] => {
    if (program === 'head') return [0, sign === '-' ? Math.max(0, length - count) : count];
    return [Math.max(0, sign === '+' ? count - 1 : length - count), length];
  };
  return filter(process, operands, (text) => {
    const bytes = flags.has('c') && new TextEncoder().encode(text);
    if (bytes) return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.slice(...bounds(bytes.length)));
    const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    return lines.slice(...bounds(lines.length)).join('');
  });
};

export const cut: Program = (process) => {
  const { flags, operands } = readFlags('cut', process.args, 'sd:f:c:', { mixed: true });
  const delimiter = flags.get('d') ?? '\t';
  const ranges = (flags.get('f') ?? flags.get('c') ?? '').split(',').map((range) => {
    const [, from, dash, to] = /^(?=.*\d)([1-9]\d*)?(-)?([1-9]\d*)?$/.exec(range) ?? refuseCall(process);
    return { from: Number(from ?? 1), to: dash ? Number(to ?? Number.POSITIVE_INFINITY) : Number(from) };
  });
  if (delimiter.length !== 1) refuseCall(process);
  const isWanted = (_: unknown, at: number) => ranges.some(({ from, to }) => at + 1 >= from && at + 1 <= to);
  const cutLine = (line: string) => {
    // GNU's characters are bytes.
    if (flags.has('c')) return `${new TextDecoder().decode(new TextEncoder().encode(line).filter(isWanted))}\n`;
    if (!line.includes(delimiter)) return flags.has('s') ? '' : `${line}\n`;
    return `${line.split(delimiter).filter(isWanted).join(delimiter)}\n`;
  };
  return filter(process, operands, (text) => splitLines(text).map(cutLine).join(''));
};

export const basename: Program = (process) => {
  const [path, suffix = '', extra] = readFlags('basename', process.args, '').operands;
  if (path === undefined) return complain(process, 'missing operand');
  if (extra !== undefined) return complain(process, `extra operand '${extra}'`);
  const name = /^\/+$/.test(path) ? '/' : lastPart(path);
  process.stdout.write(
    `${suffix && name !== suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name}\n`,
  );
  return 0;
};

export const dirname: Program = (process) => {
  const { operands } = readFlags('dirname', process.args, '', { mixed: true });
  for (const path of operands) {
    process.stdout.write(`${path.replace(/\/*[^/]*\/*$/, '') || (path.startsWith('/') ? '/' : '.')}\n`);
  }
  return operands.length > 0 ? 0 : complain(process, 'missing operand');
};

/** Only `cmp -s`, which says by its exit code whether two files are the same. */
export const cmp: Program = async (process) => {
  const { flags, operands } = readFlags('cmp', process.args, 's', { mixed: true, long: { silent: 's', quiet: 's' } });
  if (!flags.has('s') || operands.length !== 2) refuseCall(process);
  const [first, second] = await Promise.all(operands.map((name) => readOperand({ ...process, stderr: NOWHERE }, name)));
  return first === undefined || second === undefined ? 2 : Number(first !== second);
};
