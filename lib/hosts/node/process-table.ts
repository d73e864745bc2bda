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
  /** It has exited, although nobody may have collected it yet. */
  ended: boolean;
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
  const busy = state === 'R' || state === 'D';
  return { pid, session: Number(session), startedAt: Number(fields[19]), busy, ended: /^[ZX]?$/.test(state ?? '') };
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

/** A daemon that has left its session is known by the `TMPDIR` or `HOME` that it inherited from a case in `folder`. */
function isFrom(folder: string, environment: string): boolean {
  return ['TMPDIR', 'HOME'].some((name) => `\0${environment}`.includes(`\0${name}=${folder}/`));
}

export function killStrays(folder: string): void {
  const { startedAt } = readEntry(process.pid);
  const younger = allPids().filter((pid) => readEntry(pid).startedAt >= startedAt);
  for (const pid of younger) if (isFrom(folder, readProc(`${pid}/environ`))) signal(pid);
}

/** The id of the process that the machine started last. */
export function lastPid(): number {
  return Number(readProc('loadavg').split(' ')[4] ?? 0);
}

/** What is still running of these sessions, and of the daemons of a case in `folder`, all started after `afterPid`. */
export function stillRunning(sessions: number[], folder: string, afterPid: number): ProcessEntry[] {
  const pids = allPids();
  const last = lastPid();
  const isLater = (pid: number) => (last >= afterPid ? pid > afterPid : pid > afterPid || pid <= last);
  return pids
    .filter(isLater)
    .map(readEntry)
    .filter(({ pid, session, busy, ended }) => {
      if (ended || session === 0 || pid === process.pid) return false;
      if (sessions.includes(session)) return true;
      const environment = readProc(`${pid}/environ`);
      // In the middle of starting a program, a process shows none.
      return isFrom(folder, environment) || (environment === '' && busy && signal(pid, 0));
    });
}
