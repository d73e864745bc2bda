// Puts a Python that has the real Python SDK into the sandbox.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isWithin } from '../hosts/node/paths';
import { CannotPlay } from './errors';
import { PYTHON_PROGRAMS } from './programs';
import { bareEnvironment, type Mount } from './sandbox';

const INQUIRY = `import importlib.util, json, sys
print(json.dumps([sys.executable, bool(importlib.util.find_spec("claude_agent_sdk")), sys.prefix, sys.base_prefix, *sys.path]))`;

const known = new Map<string, [python: string, hasSdk: boolean, ...folders: string[]]>();

function inquire(python: string) {
  try {
    const options = { env: bareEnvironment(), encoding: 'utf8', stdio: 'pipe' } as const;
    return JSON.parse(execFileSync(python, ['-I', '-c', INQUIRY], options));
  } catch {
    throw new CannotPlay(`${python} cannot be started`);
  }
}

/** `programs` is the folder of Hooklab's own Python files. Throws `CannotPlay`. */
export function stagePython(given: string, programs: string): { python: string; mounts: Mount[] } {
  if (!known.has(given)) known.set(given, inquire(given));
  const [python = given, hasSdk, ...folders] = known.get(given) ?? [];
  if (!hasSdk) {
    throw new CannotPlay(`${given} lacks the Python SDK. Install \`claude-agent-sdk\` there, or give \`--python\``);
  }
  const usable = [...new Set(folders)].filter((folder) => existsSync(folder) && !isWithin(folder, homedir()));
  const outermost = usable.filter((folder) => !usable.some((other) => other !== folder && isWithin(other, folder)));
  return { python, mounts: [{ from: programs, to: PYTHON_PROGRAMS }, ...outermost.map((from) => ({ from }))] };
}
