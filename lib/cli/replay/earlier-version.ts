// The project as it was at a git ref, for `--against`. The user's repository is only read.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { UsageError } from '../errors';

const INSTALLED = ['node_modules', '.venv', 'venv'];
/** What a copy takes along even where git ignores it. */
const PERSONAL = ['settings.json', 'settings.local.json', 'hooks', 'skills', 'agents', 'commands'].map(
  (name) => `.claude/${name}`,
);

function git(cwd: string, args: string[], problem: string): string {
  // Inside a git hook, these would point every command at the user's own repository.
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...env } = process.env;
  try {
    const options = { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 } as const;
    return execFileSync('git', ['-c', 'core.hooksPath=/dev/null', ...args], options).replace(/\n$/, '');
  } catch (error) {
    throw new UsageError(`${problem} ${(error as { stderr?: string }).stderr?.trim() ?? ''}`.trim());
  }
}

function checkOut(root: string, ref: string, folder: string): string {
  const outside = '--against needs a project in a git repository.';
  const top = git(root, ['rev-parse', '--show-toplevel'], outside);
  const earlier = resolve(folder, git(root, ['rev-parse', '--show-prefix'], outside));
  const unknown = `--against: "${ref}" is no commit of this repository. Give a branch, a tag, or a ref such as HEAD~1.`;
  const commit = git(root, ['rev-parse', '-q', '--verify', '--end-of-options', `${ref}^{commit}`], unknown);
  const failed = `${ref} cannot be checked out.`;
  git(top, ['clone', '-q', '--shared', '--no-checkout', top, folder], failed);
  git(folder, ['checkout', '-q', '--detach', commit], failed);
  if (!existsSync(earlier)) throw new UsageError(`The project's folder does not exist at ${ref}.`);

  // What git does not keep is taken to have been as it is now.
  const ignored = git(
    root,
    ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', ...PERSONAL],
    failed,
  );
  for (const name of ignored.split('\0').filter(Boolean))
    cpSync(join(root, name), join(earlier, name), { force: false });
  for (const [from, to] of [
    [root, earlier],
    [top, folder],
  ] as const) {
    const missing = INSTALLED.filter((name) => existsSync(join(from, name)) && !existsSync(join(to, name)));
    for (const name of missing) symlinkSync(join(from, name), join(to, name));
  }
  return earlier;
}

export async function withEarlierVersion<T>(
  root: string,
  ref: string,
  work: (earlier: string) => Promise<T>,
): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hooklab-against-')));
  try {
    return await work(checkOut(root, ref, folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
