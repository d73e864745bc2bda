import { mainEvent } from '@/lib/engine/job';
import { isPython } from '@/lib/protocol/python';
import type { Snapshot } from '@/lib/share/types';
import { callbackStarter, pythonStarter } from '../open/event-starter';
import { withScenario, writeFile } from '../store/files';

export const SUGGESTED_PATHS = [
  'hooks.ts',
  'hooks.py',
  '.claude/settings.json',
  '.claude/hooks/guard.sh',
  '.claude/hooks/guard.py',
];

const SETTINGS = `{
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "Bash",
        "hooks": [{ "type": "command", "command": "jq -r .tool_input.command" }]
      }
    ]
  }
}
`;

const SHELL = `#!/bin/bash
command=$(jq -r '.tool_input.command // ""')
if [[ $command == *"rm -rf"* ]]; then
  echo "rm -rf is not allowed here" >&2
  exit 2
fi
`;

const PYTHON = `#!/usr/bin/env python3
import json
import sys

event = json.load(sys.stdin)
if "rm -rf" in event.get("tool_input", {}).get("command", ""):
    print("rm -rf is not allowed here", file=sys.stderr)
    sys.exit(2)
`;

export function isModulePath(path: string): boolean {
  return /\.[cm]?[jt]s$/.test(path);
}

/** Python of any other name is more likely a command hook's script. */
export const isPythonModule = (path: string) => /^(hooks|agent)\.py$/.test(path);

function startingText(path: string): string {
  if (/\.claude\/settings(\.local)?\.json$/.test(path)) return SETTINGS;
  if (path.endsWith('.json')) return '{}\n';
  if (path.endsWith('.sh')) return SHELL;
  return path.endsWith('.py') ? PYTHON : '';
}

/** A first module at the top of the project is taken for the callbacks. One in a folder is more likely a script. */
export function addFile(snapshot: Snapshot, path: string): Snapshot {
  const isModule = isPythonModule(path) || (isModulePath(path) && !path.includes('/'));
  const holdsCallbacks = snapshot.scenario.callbacks === undefined && isModule;
  const starter = isPython(path) ? pythonStarter : callbackStarter;
  const text = holdsCallbacks ? starter(mainEvent(snapshot.step)) : startingText(path);
  const added = { ...writeFile(snapshot, path, text), activeFile: path };
  return holdsCallbacks ? withScenario(added, { callbacks: path }) : added;
}

/** Why a file cannot have this path, if it cannot. */
export function pathProblem(path: string, others: string[]): string | undefined {
  if (path === '') return 'Give the file a name, such as policy.ts.';
  if (path.includes('\\')) return 'Separate folders with /, not \\.';
  const parts = path.split('/');
  if (path.startsWith('/') || parts.includes('..'))
    return 'The path must stay inside the project: no / at its start and no “..”.';
  if (path === '~' || parts.some((part) => part === '' || part === '.'))
    return 'Every folder and the file need a name.';
  if (parts.includes('__proto__')) return '“__proto__” cannot be used as a name.';
  if (others.includes(path)) return `There is already a file called ${path}.`;
  const clash = others.find((other) => other.startsWith(`${path}/`) || path.startsWith(`${other}/`));
  return clash && `A file and a folder cannot have the same name, and there is already ${clash}.`;
}
