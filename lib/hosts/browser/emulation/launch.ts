import { basename, resolve } from 'path-browserify';
import { pickStub } from '../../shared/stubs';
import { refuse } from './interruptions';
import { complain, type Process, stopIfKilled } from './process';
import { isBashOnly } from './shell/dialect';

const MAX_DEPTH = 40;
const SYSTEM_BIN = /^(\/usr(\/local)?)?\/bin$/;

/** No package installs a program with spaces or signs in its name, or one named like a script. */
const INSTALLABLE = /^(?!.*\.(sh|bash|py|[cm]?[jt]s)$)[A-Za-z\d_][\w.+-]*$/;

export class CannotStart extends Error {
  constructor(
    name: string,
    readonly code: 'ENOENT' | 'EACCES',
  ) {
    super(`spawn ${name} ${code}`);
  }
}

function isStubbed({ machine, name }: Process): boolean {
  return machine.kit.job.mocks?.programs?.some((stub) => stub.program === name) ?? false;
}

function refuseProgram(name: string): never {
  return refuse(`the program \`${name}\`${name.includes('/') ? '' : ' (or a stub for it in `mocks.programs`)'}`);
}

/** The path of the program that `name` means. Undefined only where a real machine would not have it either. */
export function locate(process: Process): string | undefined {
  const { machine, findProgram, name, cwd, env } = process;
  const isExecutable = (path: string) => {
    const entry = machine.files.disk.stat(path);
    return entry?.kind === 'file' && (entry.mode & 0o100) !== 0;
  };
  if (name.includes('/')) {
    const path = resolve(cwd, name);
    machine.kit.picked.launch(path);
    if (!machine.files.isSystem(path)) return isExecutable(path) ? name : undefined;
    if (/\s$/.test(name)) return undefined;
    return SYSTEM_BIN.test(resolve(path, '..')) && findProgram(basename(path)) ? path : refuseProgram(name);
  }
  const folders = (env.PATH ?? '/usr/bin').split(':').map((folder) => resolve(cwd, folder));
  for (const folder of folders) {
    machine.kit.picked.launch(`${folder}/${name}`);
    if (isExecutable(`${folder}/${name}`)) return `${folder}/${name}`;
    if (SYSTEM_BIN.test(folder) && (isStubbed(process) || findProgram(name))) return `/usr/bin/${name}`;
  }
  const mayBeInstalled = folders.some((folder) => machine.files.isSystem(folder)) && INSTALLABLE.test(name);
  return mayBeInstalled && !isBashOnly(name) ? refuseProgram(name) : undefined;
}

async function runStub(process: Process): Promise<number> {
  const { machine, name: program, args, signal } = process;
  const stub = pickStub(machine.kit.job.mocks?.programs ?? [], program, args);
  const close = machine.probe.begin({ kind: 'program', label: [program, ...args].join(' '), call: { program, args } });
  if (!stub) {
    close('no stub fits these arguments');
    return complain(process, `no stub fits these arguments: ${args.join(' ')}`, 127);
  }
  const { stdout = '', stderr = '', exitCode = 0, delayMs } = stub;
  try {
    if (delayMs) await machine.wait(delayMs, signal);
  } finally {
    close(signal.aborted ? 'killed' : `exit ${exitCode}`);
  }
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  return exitCode;
}

/** The kernel hands the interpreter all the rest of the line as one argument, a carriage return included. */
async function runScript(process: Process, path: string): Promise<number> {
  const text = process.machine.files.read(resolve(process.cwd, path));
  const [, interpreter = '/bin/sh', argument] = /^#![ \t]*([^ \t\n]+)[ \t]*([^\n]*[^ \t\n])?/.exec(text) ?? [];
  if (!interpreter.includes('/')) throw new CannotStart(process.name, 'ENOENT');
  return launch({ ...process, name: interpreter, args: [...(argument ? [argument] : []), path, ...process.args] });
}

/** Starts a program and waits for its exit code. Throws `CannotStart`. */
export async function launch(parent: Process): Promise<number> {
  const process = { ...parent, depth: parent.depth + 1 };
  const { machine, findProgram, name, cwd } = process;
  stopIfKilled(process);
  if (process.depth > MAX_DEPTH) refuse(`programs nested over ${MAX_DEPTH} deep`);
  const path = locate(process);
  if (!path)
    throw new CannotStart(
      name,
      name.includes('/') && machine.files.disk.stat(resolve(cwd, name)) ? 'EACCES' : 'ENOENT',
    );
  if (!machine.files.isSystem(resolve(cwd, path))) return runScript(process, path);
  if (isStubbed(process)) return runStub(process);
  return (findProgram(basename(path)) ?? refuseProgram(name))(process);
}

/** For programs such as `env` that run another, and report its absence themselves. */
export async function launchChild(parent: Process, [name = '', ...args]: string[], changes: Partial<Process> = {}) {
  try {
    return await launch({ ...parent, ...changes, name, args });
  } catch (thrown) {
    if (!(thrown instanceof CannotStart)) throw thrown;
    if (thrown.code === 'EACCES') return complain(parent, `'${name}': Permission denied`, 126);
    return complain(parent, `'${name}': No such file or directory`, 127);
  }
}
