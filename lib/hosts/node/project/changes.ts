// Finds what has changed in a folder by each entry's status-change time, which the kernel sets and no program can.
import { execFile } from 'node:child_process';
import { lstatSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { breathe } from './breathe';

export interface Changes {
  /** Its content, mode or place has changed. For a folder, that may be its list of names. */
  has(path: string): boolean;
  /** It, or something below it, may have. */
  reaches(path: string): boolean;
}

function touch(path: string): bigint {
  writeFileSync(path, '.');
  return statSync(path, { bigint: true }).mtimeNs;
}

/** Marks this moment in a file. A disk's clock moves in steps, so it waits until any change is sure to look later. */
export async function setStamp(stamp: string): Promise<void> {
  const time = touch(stamp);
  while (touch(`${stamp}.later`) <= time) await breathe();
}

/** Undefined where `find` fails: BusyBox has no `-cnewer`, and a hook may have made a folder unreadable. */
async function findChanged(stamp: string, folder: string): Promise<string[] | undefined> {
  try {
    const words = [folder, '-cnewer', stamp, '-print0'];
    const { stdout } = await promisify(execFile)('find', words, { maxBuffer: 2 ** 28 });
    return stdout.split('\0').slice(0, -1);
  } catch {
    return undefined;
  }
}

/** `suspects` holds every path that may have changed. Without it `find` looks, and failing that each entry is asked. */
export async function changesSince(stamp: string, folder: string, suspects?: string[]): Promise<Changes> {
  const time = statSync(stamp, { bigint: true }).mtimeNs;
  const paths = suspects ?? (await findChanged(stamp, folder));
  const reached = new Set([folder]);
  for (const path of paths ?? [])
    for (let above = path; !reached.has(above); above = dirname(above)) reached.add(above);
  return {
    has: (path) => lstatSync(path, { bigint: true }).ctimeNs > time,
    reaches: (path) => !paths || reached.has(path),
  };
}
