import { resolve } from 'path-browserify';
import { readFlags } from '../../flags';
import { refuse } from '../../interruptions';
import { runCall, runProgram } from '../calls';
import { runSource } from '../interpret';
import { fatal, Jump, print, setVariable, warn } from '../state';
import type { Builtin } from './builtin';

const SIGNALS: Record<string, number> = { HUP: 1, INT: 2, ABRT: 6, KILL: 9, SEGV: 11, TERM: 15 };

/** `exit`, `return`, `break` and `continue`. */
export const jump: Builtin = (shell, [given, extra], name) => {
  const leavesLoop = name === 'break' || name === 'continue';
  const number = given ?? String(leavesLoop ? 1 : shell.status);
  if (extra !== undefined) refuse(`\`${name}\` with several arguments`);
  if (!(shell.dialect === 'dash' ? /^\d+$/ : /^-?\d+$/).test(number)) {
    if (name !== 'exit') refuse(`\`${name} ${number}\``);
    fatal(shell, `exit: ${number}: numeric argument required`, 2);
  }
  if (leavesLoop && shell.loops === 0) return 0;
  if (leavesLoop) throw new Jump(name, Math.min(Number(number), shell.loops));
  if (name === 'return' && shell.calls.length === 0 && shell.dialect === 'bash') {
    return warn(shell, "return: can only `return' from a function or sourced script", 2);
  }
  throw new Jump(name === 'exit' ? 'exit' : 'return', Number(number) & 255);
};

export const evaluate: Builtin = (shell, args) => runSource(shell, { ...shell.source, text: args.join(' ') });

export const source: Builtin = async (shell, [file = '', ...args], name) => {
  const { files } = shell.process.machine;
  const path = resolve(shell.cwd, file);
  // Dash looks for a bare name on the PATH only.
  const found = files.stat(path)?.kind === 'file' && (shell.dialect === 'bash' || file.includes('/'));
  if (!found && shell.dialect === 'dash') fatal(shell, `${name}: cannot open ${file}: No such file`);
  if (!found) return warn(shell, `${file}: No such file or directory`);
  const outerArgs = shell.args;
  const passesArgs = args.length > 0 && shell.dialect === 'bash';
  if (passesArgs) shell.args = args;
  const status = await runCall(shell, { name: 'source', sourced: true }, () =>
    runSource(shell, { file, text: files.read(path) }),
  );
  if (passesArgs) shell.args = outerArgs;
  return status;
};

export const exec: Builtin = async (shell, args) => {
  if (args[0]?.startsWith('-')) refuse(`\`exec ${args[0]}\``);
  shell.traps.clear();
  throw new Jump('exit', await runProgram(shell, args));
};

export const cd: Builtin = (shell, args) => {
  const [given = shell.variables.get('HOME') ?? '', extra] = readFlags('cd', args, 'LP').operands;
  const path = resolve(shell.cwd, given === '-' ? (shell.variables.get('OLDPWD') ?? '') : given);
  if (extra !== undefined && shell.dialect === 'bash') return warn(shell, 'cd: too many arguments');
  if (shell.process.machine.files.stat(path)?.kind !== 'folder') {
    if (shell.dialect === 'dash') return warn(shell, `cd: can't cd to ${given}`, 2);
    return warn(shell, `cd: ${given}: No such file or directory`);
  }
  setVariable(shell, 'OLDPWD', shell.cwd);
  setVariable(shell, 'PWD', path);
  shell.cwd = path;
  return given === '-' ? print(shell, `${path}\n`) : 0;
};

export const pwd: Builtin = (shell) => print(shell, `${shell.cwd}\n`);

/** Only EXIT and ERR ever fire: the deadline kills a hook outright. */
export const trap: Builtin = (shell, args) => {
  const [action = '', ...signals] = args[0] === '--' ? args.slice(1) : args;
  if (signals.length === 0 || /^-\w/.test(action)) refuse(`\`trap ${args.join(' ')}\``);
  for (const written of signals) {
    const signal = written === '0' ? 'EXIT' : written.toUpperCase().replace(/^SIG/, '');
    if (signal === 'ERR' && shell.dialect === 'dash') return warn(shell, 'trap: ERR: bad trap');
    if (signal === 'DEBUG' || signal === 'RETURN') refuse(`a ${signal} trap`);
    if (action === '-') shell.traps.delete(signal);
    else shell.traps.set(signal, action);
  }
  return 0;
};

export const wait: Builtin = async (shell, args) => {
  const { operands } = readFlags('wait', args, '');
  if (operands.length === 0) await Promise.all([...shell.jobs.values()].map((job) => job.ended));
  let status = 0;
  for (const pid of operands) status = await (shell.jobs.get(Number(pid)) ?? refuse(`\`wait ${pid}\``)).ended;
  return status;
};

/** A script can end itself, or a job of its own. */
export const kill: Builtin = (shell, args) => {
  const [, signal = 'TERM', pid] = /^(?:-(?:s )?(?:SIG)?(\w+) )?(\d+)$/.exec(args.join(' ')) ?? [];
  const number = SIGNALS[signal] ?? Number(signal);
  const job = shell.jobs.get(Number(pid));
  if (job && number === SIGNALS.TERM) {
    job.controller.abort();
    return 0;
  }
  const endsItself = Number(pid) === shell.pid && !shell.subshell && shell.traps.size === 0;
  if (endsItself && Object.values(SIGNALS).includes(number)) throw new Jump('exit', 128 + number);
  return refuse(`\`kill ${args.join(' ')}\``);
};
