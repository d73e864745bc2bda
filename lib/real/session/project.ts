// Lays out the project and the home folder of a session.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { layOver } from '../../hosts/node/project/lay-over';
import type { Folders } from '../../protocol/placeholders';
import { USER_ID } from '../sandbox';
import type { SessionRequest } from '../types';

export function writeFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

export function trustProject({ project, home }: Folders): void {
  writeFile(join(home, '.claude.json'), JSON.stringify({ projects: { [project]: { hasTrustDialogAccepted: true } } }));
}

/** The sandbox has none of the machine's accounts and host names. */
function nameUserAndHost(home: string): void {
  if (existsSync('/etc/passwd')) return;
  writeFile('/etc/passwd', `user:x:${USER_ID}:${USER_ID}::${home}:/bin/sh\n`);
  writeFile('/etc/group', `user:x:${USER_ID}:\n`);
  writeFile('/etc/hosts', '127.0.0.1 localhost\n');
}

/** Settings may name a script by its absolute path, so the original's place shows the copy's files too. */
function copyProject({ from, to, original }: NonNullable<SessionRequest['copy']>): void {
  execFileSync('cp', ['-a', '--no-preserve=ownership', from, to]);
  const top = join(to, basename(original));
  try {
    mkdirSync(original, { recursive: true });
    const missing = readdirSync(top).filter((name) => !existsSync(join(original, name)));
    for (const name of missing) symlinkSync(join(top, name), join(original, name));
  } catch {
    // It lies in a folder of the system, which is mounted whole and read-only.
  }
}

export function prepareFolders({
  job: { project, trusted = true, executable },
  root,
  folders,
  copy,
}: SessionRequest): void {
  if (copy) copyProject(copy);
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  nameUserAndHost(folders.home);
  if (trusted) trustProject(folders);
  layOver('files' in project ? project.files : (project.copy?.files ?? {}), folders, [root], executable);
}
