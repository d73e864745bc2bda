import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const hasPython = (folder: string) => existsSync(join(folder, 'python3'));

/**
 * Puts the interpreter itself on PATH, ahead of a version manager's shim. The shims of pyenv and asdf are shell scripts
 * that take ten times as long as a small hook, and the tests start hundreds of those.
 */
export function setup(): void {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const { stdout } = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' });
  if (!stdout) return;
  const own = dirname(stdout.trim());
  if (!hasPython(own) || folders.includes(own)) return;
  process.env.PATH = folders.toSpliced(folders.findIndex(hasPython), 0, own).join(delimiter);
}
