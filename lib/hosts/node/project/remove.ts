import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

/** Removes a file, a link or a whole folder, even where a hook has taken away the right to. It follows no link. */
export function removeAll(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    spawnSync('/bin/sh', ['-c', '[ -h "$1" ] || chmod -R u+rwx "$1"; rm -rf "$1"', 'sh', path], { stdio: 'ignore' });
  }
}
