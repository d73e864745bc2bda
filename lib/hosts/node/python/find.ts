// Which Python runs a project's callbacks.
import { execFileSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';

/** What the runner knows of the place from which it was started. */
export interface PythonSettings {
  /** `--python`: a program's name, its path, or a virtual environment. */
  given?: string;
  cwd: string;
  /** Where `pip install --user` puts packages. A case's own home has none. */
  userHome: string;
}

const ENVIRONMENTS = ['.venv', 'venv'];
const CURE = 'Install Python 3.10 or later, or name one with `--python`.';
const uvProjects = new Map<string, string>();

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(name: string, path = ''): string | undefined {
  return path
    .split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(isProgram);
}

/** A folder and those above it, as far as the top of its repository. Outside one, the folders as far as `top`. */
function foldersUp(folder: string, top: string): string[] {
  const all = [folder];
  for (let at = folder; dirname(at) !== at; at = dirname(at)) all.push(dirname(at));
  const repository = all.findIndex((each) => existsSync(join(each, '.git')));
  return all.slice(0, Math.max(repository, all.indexOf(top), 0) + 1);
}

/** uv makes the project's environment where it has none yet, as for any other command. */
function uvPython(uv: string, folder: string, env: Record<string, string>): string {
  const words = ['run', '--frozen', '--quiet', 'python', '-c', 'import sys; print(sys.executable)'];
  try {
    const options = { cwd: folder, env: env as NodeJS.ProcessEnv, encoding: 'utf8', stdio: 'pipe' } as const;
    const python = uvProjects.get(folder) ?? execFileSync(uv, words, options).trim();
    uvProjects.set(folder, python);
    return python;
  } catch (error) {
    const { stderr } = error as { stderr?: string };
    throw new Error(
      `uv cannot prepare the project's Python. Run \`uv sync\`, or give \`--python\`.\n${stderr ?? ''}`.trim(),
    );
  }
}

function ownPython(folder: string, env: Record<string, string>): string | undefined {
  const environment = ENVIRONMENTS.map((name) => join(folder, name)).find((path) => existsSync(`${path}/pyvenv.cfg`));
  if (environment) {
    if (isProgram(`${environment}/bin/python`)) return `${environment}/bin/python`;
    throw new Error(`The virtual environment ${environment} has lost its Python. Make it again, or give \`--python\`.`);
  }
  const uv = existsSync(join(folder, 'uv.lock')) && onPath('uv', env.PATH);
  return uv ? uvPython(uv, folder, env) : undefined;
}

/** `root` is the project on disk, if there is one. Throws where there is no Python. */
export function findPython(
  { given, cwd, userHome }: PythonSettings,
  env: Record<string, string>,
  callbacks: string,
  root?: string,
): string {
  if (given) {
    const paths = [
      resolve(cwd, given, 'bin/python'),
      given.includes('/') ? resolve(cwd, given) : onPath(given, env.PATH),
    ];
    const python = paths.find((path) => path && isProgram(path));
    if (python) return python;
    throw new Error(`\`--python\` names \`${given}\`, and there is no such program or virtual environment.`);
  }
  for (const folder of [...(root ? foldersUp(dirname(resolve(root, callbacks)), root) : []), ...foldersUp(cwd, cwd)]) {
    const python = ownPython(folder, { ...env, HOME: userHome });
    if (python) return python;
  }
  const python = onPath('python3', env.PATH) ?? onPath('python', env.PATH);
  if (python) return python;
  throw new Error(`The callbacks are in Python, and \`python3\` was not found. ${CURE}`);
}

export const tooOld = (python: string, version: string) =>
  `${python} is Python ${version}, which is too old for the Agent SDK. ${CURE}`;
