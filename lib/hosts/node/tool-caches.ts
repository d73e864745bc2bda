// Each case has an empty home, in which tools such as uv would download and build everything again.
import { accessSync, constants, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** The program, the variable that it reads, and where it keeps the folder by default. */
function caches(home: string, { XDG_CACHE_HOME, XDG_DATA_HOME }: NodeJS.ProcessEnv): [string, string, string][] {
  const xdg = XDG_CACHE_HOME ?? join(home, '.cache');
  const native = process.platform === 'darwin' ? join(home, 'Library/Caches') : xdg;
  return [
    ['uv', 'UV_CACHE_DIR', join(xdg, 'uv')],
    ['uv', 'UV_PYTHON_INSTALL_DIR', join(XDG_DATA_HOME ?? join(home, '.local/share'), 'uv/python')],
    ['pip', 'PIP_CACHE_DIR', join(native, 'pip')],
    ['npm', 'npm_config_cache', join(home, '.npm')],
    ['corepack', 'COREPACK_HOME', join(xdg, 'node/corepack')],
    ['bun', 'BUN_INSTALL_CACHE_DIR', join(home, '.bun/install/cache')],
    ['deno', 'DENO_DIR', join(native, 'deno')],
    ['go', 'GOCACHE', join(native, 'go-build')],
    ['go', 'GOMODCACHE', join(home, 'go/pkg/mod')],
    ['pre-commit', 'PRE_COMMIT_HOME', join(xdg, 'pre-commit')],
  ];
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Points each installed tool at the user's own cache or, where there is none, at one in `spare` for the whole run. */
export function toolCaches(spare: string): Record<string, string> {
  const { env } = process;
  const isInstalled = (program: string) => env.PATH?.split(delimiter).some((bin) => existsSync(join(bin, program)));
  const installed = caches(homedir(), env).filter(([program]) => isInstalled(program));
  return Object.fromEntries(
    installed.map(([, name, usual]) => [name, env[name] ?? (isWritable(usual) ? usual : join(spare, name))]),
  );
}
