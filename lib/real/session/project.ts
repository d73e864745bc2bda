// Lays out the project and the home folder of a session.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Job } from '../../engine/job';
import { layOutProject } from '../../hosts/shared/project-layout';
import type { Folders } from '../../protocol/placeholders';
import { USER_ID } from '../sandbox';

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

export async function prepareFolders({ project, trusted = true }: Job, folders: Folders): Promise<void> {
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  nameUserAndHost(folders.home);
  if (trusted) trustProject(folders);
  const files = 'files' in project ? project.files : (project.copy?.files ?? {});
  for (const { path, text } of layOutProject(files, folders)) writeFile(path, text);
}
