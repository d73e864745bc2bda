import type { CommandNode, Function as FunctionNode, WordPart } from 'unbash';
import { refuse } from '../interruptions';
import type { Process } from '../process';
import { Input, NOWHERE, type Output } from '../streams';
import type { Dialect } from './dialect';
import type { Piece } from './pieces';
import { Variables } from './variables';

export interface Source {
  /** As it was named. Empty for a command line. */
  file: string;
  text: string;
}

interface Job {
  ended: Promise<number>;
  controller: AbortController;
}

/**
 * The two points at which the shell's grammar is recursive: commands hold commands and words, and words hold words and
 * commands. Going through here, the files that run the pieces need not import the files that dispatch to them.
 */
export interface Interpreter {
  runCommand(shell: Shell, node: CommandNode): Promise<number>;
  /** `quoted` is for parts inside double quotes. */
  expandParts(shell: Shell, parts: readonly WordPart[], quoted: boolean): Promise<Piece[]>;
}

export interface Shell {
  interpreter: Interpreter;
  process: Process;
  dialect: Dialect;
  pid: number;
  /** `$0`. */
  name: string;
  args: string[];
  cwd: string;
  variables: Variables;
  functions: Map<string, { node: FunctionNode; source: Source }>;
  /** Those of `set -o` and of `shopt`. */
  options: Set<string>;
  descriptors: Map<number, Input | Output>;
  traps: Map<string, string>;
  jobs: Map<number, Job>;
  lastJob?: number;
  status: number;
  /** The status of the current command's last command substitution. */
  substitutionStatus?: number;
  source: Source;
  position: number;
  /** The running functions and sourced files, outermost first, each with the file it was called from. */
  calls: { name: string; file: string; sourced?: boolean }[];
  loops: number;
  /** Above zero, a failure is being tested: `set -e` and the ERR trap keep still. */
  testing: number;
  subshell: boolean;
  /** How far `getopts` has read into a cluster of flags. */
  flagOffset: number;
}

/** Unwinds the interpreter. `count` is an exit status, or a number of loops. */
export class Jump {
  constructor(
    readonly kind: 'exit' | 'return' | 'break' | 'continue',
    readonly count: number,
  ) {}
}

export function createShell(interpreter: Interpreter, process: Process, dialect: Dialect): Shell {
  const shell: Shell = {
    interpreter,
    process,
    dialect,
    name: process.name,
    args: [],
    pid: process.machine.newPid(),
    cwd: process.cwd,
    variables: Variables.fromEnvironment({ ...process.env, PWD: process.cwd }),
    functions: new Map(),
    options: new Set(),
    descriptors: new Map([process.stdin, process.stdout, process.stderr].entries()),
    traps: new Map(),
    jobs: new Map(),
    status: 0,
    source: { file: '', text: '' },
    position: 0,
    calls: [],
    loops: 0,
    testing: 0,
    subshell: false,
    flagOffset: 0,
  };
  setVariable(shell, 'IFS', ' \t\n');
  setVariable(shell, 'OPTIND', '1');
  return shell;
}

export function fork(shell: Shell): Shell {
  const keepsErrorTrap = ([signal]: [string, string]) => signal === 'ERR' && shell.options.has('errtrace');
  return {
    ...shell,
    variables: shell.variables.clone(),
    functions: new Map(shell.functions),
    options: new Set(shell.options),
    descriptors: new Map(shell.descriptors),
    traps: new Map([...shell.traps].filter(keepsErrorTrap)),
    jobs: new Map(),
    calls: [...shell.calls],
    subshell: true,
  };
}

export function inputOf(shell: Shell, descriptor = 0): Input {
  const stream = shell.descriptors.get(descriptor);
  return stream instanceof Input ? stream : refuse(`to read from descriptor ${descriptor}, which is not open for that`);
}

export function outputOf(shell: Shell, descriptor: number): Output {
  const stream = shell.descriptors.get(descriptor);
  return stream && !(stream instanceof Input) ? stream : NOWHERE;
}

export function childProcess(shell: Shell, [name = '', ...args]: string[]): Process {
  return {
    ...shell.process,
    name,
    args,
    cwd: shell.cwd,
    env: shell.variables.environment(),
    stdin: shell.descriptors.has(0) ? inputOf(shell) : new Input(''),
    stdout: outputOf(shell, 1),
    stderr: outputOf(shell, 2),
  };
}

export function lineNumber({ source, position }: Shell): number {
  return source.text.slice(0, position).split('\n').length;
}

export function print(shell: Shell, text: string): number {
  outputOf(shell, 1).write(text);
  return 0;
}

/** Prints a message of the shell's own, and passes `status` on. */
export function warn(shell: Shell, message: string, status = 1): number {
  const place =
    shell.dialect === 'dash'
      ? `${shell.name}: ${lineNumber(shell)}`
      : `${shell.source.file || shell.name}: line ${lineNumber(shell)}`;
  outputOf(shell, 2).write(`${place}: ${message}\n`);
  return status;
}

/** An error that ends the shell. Under dash that is exit 2, which blocks. */
export function fatal(shell: Shell, message: string, bashStatus = 1): never {
  throw new Jump('exit', warn(shell, message, shell.dialect === 'dash' ? 2 : bashStatus));
}

export function setVariable(shell: Shell, name: string, value: string, key = '0'): void {
  const variable = shell.variables.declare(name);
  if (variable.readonly) refuse(`the shell's handling of an assignment to the read-only \`${name}\``);
  variable.items.set(key, value);
  if (shell.options.has('allexport')) variable.exported = true;
  if (name === 'OPTIND') shell.flagOffset = 0;
}
