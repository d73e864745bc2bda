// What a process gets when it opens a name, which may be that of one of its own streams.
import { resolve } from 'path-browserify';
import { diskError } from '../worker/memory-disk';
import { sameInLocale } from './locale';
import { complain, type Process } from './process';
import { type Input, type Output, SOCKETS } from './streams';

const READS_CHARACTERS = /(^|\/)([ef]?grep|rev|sed|wc)$/;

export const DEVICES = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

/** Opens one of `DEVICES` by name. */
export function reopen<Stream extends Input | Output>(stream: Stream, path: string): Stream {
  if (SOCKETS.has(stream)) throw diskError('ENXIO', 'open', path);
  return stream;
}

/** Those of `DEVICES` that a process cannot open. */
export function closedDevices({ stdin, stdout, stderr }: Process): string[] {
  return DEVICES.filter((_, descriptor) => SOCKETS.has([stdin, stdout, stderr][descriptor] ?? stdin));
}

/** The text of a program's file operand. Undefined, after a message, where it cannot be read. */
export async function readOperand(process: Process, name: string): Promise<string | undefined> {
  const text = await readNamed(process, name);
  return text && READS_CHARACTERS.test(process.name) ? sameInLocale(text, (variable) => process.env[variable]) : text;
}

/** Prints what `change` makes of each file, or of stdin where none is named. Answers with the exit code. */
export async function printOperands(
  process: Process,
  names: string[],
  change: (text: string, name: string) => string,
): Promise<number> {
  let status = 0;
  for (const name of names.length > 0 ? names : ['-']) {
    const text = await readOperand(process, name);
    if (text === undefined) status = 1;
    else process.stdout.write(change(text, name));
  }
  return status;
}

async function readNamed(process: Process, name: string): Promise<string | undefined> {
  const { files } = process.machine;
  if (name === '-') return process.stdin.take();
  try {
    if (name === '/dev/stdin') return await reopen(process.stdin, name).take();
    if (name === '') throw diskError('ENOENT', 'open', name);
    return files.read(resolve(process.cwd, name));
  } catch (thrown) {
    complain(process, `${name}: ${files.reason(thrown)}`);
    return undefined;
  }
}
