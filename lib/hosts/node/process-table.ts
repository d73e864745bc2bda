// What Linux tells about other processes. Elsewhere the table is empty, and process groups alone do the work.
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';

export const HAS_PROCESS_TABLE = process.platform === 'linux';

export interface ProcessEntry {
  pid: number;
  session: number;
  /** In clock ticks since the machine started. */
  startedAt: number;
  /** It is computing, or waiting for a core or a disk. */
  busy: boolean;
}

/** A process may end at any moment, and its files with it. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function allPids(): number[] {
  return HAS_PROCESS_TABLE ? readdirSync('/proc').map(Number).filter(Number.isInteger) : [];
}

function readEntry(pid: number): ProcessEntry {
  const stat = readProc(`${pid}/stat`);
  // The name before these fields may hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, , , session] = fields;
  return { pid, session: Number(session), startedAt: Number(fields[19]), busy: state === 'R' || state === 'D' };
}

/** The other processes of these sessions. With `fromPid`, a quicker look that skips lower ids. */
export function sessionMembers(sessions: number[], fromPid = 0): ProcessEntry[] {
  return allPids()
    .filter((pid) => pid >= fromPid && pid !== process.pid)
    .map(readEntry)
    .filter((entry) => sessions.includes(entry.session));
}

let coreCount: number | undefined;

/** The part of a core that a busy process gets just now: 1 on a machine with cores to spare. */
export function coreShare(): number {
  coreCount ??= cpus().length;
  const runnable = Number.parseInt(readProc('loadavg').split(' ')[3] ?? '', 10);
  const others = runnable - 1;
  return coreCount > 0 && others > coreCount ? coreCount / others : 1;
}

/** Sends a signal to a process or, with a negative id, a group, unless it has ended. Tells whether it was there. */
export function signal(pid: number, name: NodeJS.Signals | 0 = 'SIGKILL'): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** Kills sessions by their leaders' ids. Programs such as `timeout` leave the leader's group, but not its session. */
export function killSessions(leaders: number[]): void {
  for (const leader of leaders) signal(-leader);
  for (const { pid } of sessionMembers(leaders)) signal(pid);
}

/** Kills daemons that have left their session. They are known by the `TMPDIR` that they inherited from a case. */
export function killStrays(folder: string): void {
  const isStray = (pid: number) => `\0${readProc(`${pid}/environ`)}`.includes(`\0TMPDIR=${folder}/`);
  const { startedAt } = readEntry(process.pid);
  const younger = allPids().filter((pid) => readEntry(pid).startedAt >= startedAt);
  for (const pid of younger.filter(isStray)) signal(pid);
}
