// Asks git about the user's repository, and changes nothing in it.
import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { LayoutError } from '../../shared/project-layout';

/** Set when Hooklab runs in a git hook. They would point git at that repository, whatever the folder. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX)$/;

export interface Repository {
  top: string;
  /** Its own git folder, and the one that it shares with other worktrees. Often the same. */
  gitFolder: string;
  commonFolder: string;
  /** Absolute. A folder stands for all that is in it. */
  ignored: string[];
  untracked: Set<string>;
  remoteUrls: string[];
}

export async function git(folder: string, args: string[]): Promise<string> {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
  for (const name of Object.keys(env)) if (REPOSITORY_VARIABLES.test(name)) Reflect.deleteProperty(env, name);
  try {
    const options = { cwd: folder, env, maxBuffer: 2 ** 28 };
    return (await promisify(execFile)('git', ['-c', 'core.fsmonitor=false', ...args], options)).stdout;
  } catch (error) {
    const { code, stderr } = error as { code?: unknown; stderr?: string };
    const reason = code === 'ENOENT' ? 'git is not installed.' : `git says: ${stderr?.trim()}`;
    throw new LayoutError(`The repository in ${folder} cannot be copied, since ${reason}`);
  }
}

const STATUS = ['status', '--porcelain', '-z', '-uall', '--ignored=matching', '--ignore-submodules', '--no-renames'];

/** For a folder that holds `.git`. Undefined where that is no repository of this folder. */
export async function readRepository(top: string): Promise<Repository | undefined> {
  const found = await git(top, ['rev-parse', '--show-toplevel', '--git-dir', '--git-common-dir']).catch((error) => {
    if (/not a git repository|invalid gitfile/.test(error.message)) return '';
    throw error;
  });
  const [toplevel, gitFolder = '', commonFolder = ''] = found.split('\n');
  if (toplevel !== top) return undefined;
  const [status, config] = await Promise.all([git(top, STATUS), git(top, ['config', '--local', '--list', '-z'])]);
  const marked = (mark: string) =>
    status.split('\0').flatMap((line) => (line.startsWith(mark) ? resolve(top, line.slice(3)) : []));
  return {
    top,
    gitFolder: realpathSync(resolve(top, gitFolder)),
    commonFolder: realpathSync(resolve(top, commonFolder)),
    ignored: marked('!!'),
    untracked: new Set(marked('??')),
    remoteUrls: config.split('\0').flatMap((setting) => /^remote\..*\.url\n(.+)/.exec(setting)?.[1] ?? []),
  };
}
