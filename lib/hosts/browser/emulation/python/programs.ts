import { resolve } from 'path-browserify';
import { readFlags } from '../flags';
import { refuse } from '../interruptions';
import { launchChild } from '../launch';
import { closedDevices } from '../operands';
import { complain, type Process, type Program } from '../process';
import type * as PythonBundle from './python-bundle';
import type { PythonScript } from './python-bundle';

const HARMLESS_FLAG = /^-[uBsSE]+$/;

async function findScript(process: Process): Promise<PythonScript | undefined> {
  const { cwd, machine } = process;
  const start = process.args.findIndex((word) => !HARMLESS_FLAG.test(word));
  const [first = '-', ...args] = start < 0 ? [] : process.args.slice(start);
  if (first === '-') return { argv: ['-', ...args], code: await process.stdin.take() };
  if (first === '-c') return { argv: ['-c', ...args.slice(1)], code: args[0] ?? '' };
  if (first === '-m' && args[0]) return { argv: args, module: args[0] };
  if (first.startsWith('-')) refuse(`\`python ${first}\``);
  const path = resolve(cwd, first);
  return machine.files.stat(path) && { argv: [first, ...args], path };
}

export const python: Program = async (process) => {
  const { machine, signal } = process;
  const script = await findScript(process);
  if (!script) {
    // Exit 2, so a missing script blocks.
    const path = resolve(process.cwd, process.args.find((word) => !word.startsWith('-')) ?? '');
    return complain(process, `can't open file '${path}': [Errno 2] No such file or directory`, 2);
  }
  const input = await process.stdin.peek();
  const { runPython } = await machine.kit.loadBundle<typeof PythonBundle>('python');
  const { stages, exitCode, lacks, tookStdin } = await runPython(
    process,
    { ...script, closedDevices: closedDevices(process) },
    input,
  );
  if (tookStdin) await process.stdin.take();
  for (const { apply, sleepMs } of stages) {
    apply();
    if (sleepMs > 0) await machine.sleep(sleepMs, `time.sleep ${sleepMs / 1000}`, signal);
  }
  return lacks === undefined ? exitCode : refuse(lacks);
};

/** Packages that a script declares are not installed, so importing one is refused like any other. */
export const uv: Program = (process) => {
  const long = { quiet: 'q', script: 's', 'no-project': '', 'no-sync': '', frozen: '', with: 'w', python: 'p' };
  const [command = '', ...rest] = readFlags('uv', process.args, 'q', { long }).operands;
  if (command !== 'run') refuse(`\`uv ${command}\``);
  const { flags, operands } = readFlags('uv run', rest, 'qsw:p:', { long });
  const [target = ''] = operands;
  if (flags.has('s') || target.endsWith('.py')) return python({ ...process, args: operands });
  return /^python3?$/.test(target) ? launchChild(process, operands) : refuse(`\`uv run ${target}\``);
};
