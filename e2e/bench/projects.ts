// The projects that the benchmarks run. Every case is written out in full, as the slowest way to say it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** It throws on a second call, so a run passes only if every case gets fresh module state. */
export const CALLBACKS = `import type { HookCallback, PreToolUseHookInput } from '@anthropic-ai/claude-agent-sdk';

let calls = 0;

const protectEnvFiles: HookCallback = async (input) => {
  if (++calls > 1) throw new Error('module state was shared');
  const { file_path } = (input as PreToolUseHookInput).tool_input as { file_path: string };
  if (!file_path.endsWith('.env')) return {};
  return {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision: 'deny',
      permissionDecisionReason: 'Secrets stay untouched',
    },
  };
};

export const hooks = { PreToolUse: [{ matcher: 'Write|Edit', hooks: [protectEnvFiles] }] };
`;

const PYTHON_CALLBACKS = `from claude_agent_sdk import HookMatcher

calls = 0


async def protect_env_files(input_data, tool_use_id, context):
    global calls
    calls += 1
    if calls > 1:
        raise RuntimeError("module state was shared")
    if not input_data["tool_input"]["file_path"].endswith(".env"):
        return {}
    return {
        "hookSpecificOutput": {
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": "Secrets stay untouched",
        }
    }


hooks = {"PreToolUse": [HookMatcher(matcher="Write|Edit", hooks=[protect_env_files])]}
`;

const GUARD = `#!/bin/bash
command=$(jq -r .tool_input.command)
if [[ $command == *"rm -rf"* ]]; then
  echo "Recursive deletes are not allowed" >&2
  exit 2
fi
`;

const BARE_LOOP = `while IFS= read -r payload; do
  printf '%s\\n' "$payload" | ./guard.sh 2>/dev/null
done < payloads.jsonl
exit 0
`;

const isBlocked = (index: number) => index % 2 === 0;
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

function writeProject(folder: string, files: Record<string, string>): string {
  for (const [name, text] of Object.entries({ 'package.json': '{}', ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  return folder;
}

function scenario(top: string, count: number, call: (index: number) => string): string {
  const outcome = (index: number) => (isBlocked(index) ? 'blocked' : 'proceeded');
  const cases = times(
    count,
    (index) => `  - name: case ${index}\n${call(index)}\n    expect: { outcome: ${outcome(index)} }\n`,
  );
  return `version: 1\n${top}cases:\n${cases.join('')}`;
}

export const writeInput = (index: number) => ({
  file_path: `${index}.${isBlocked(index) ? 'env' : 'txt'}`,
  content: 'A=1',
});

export function callbackProject(parent: string, count: number, module = 'hooks.ts'): string {
  const call = (index: number) => `    tool: Write\n    input: ${JSON.stringify(writeInput(index))}`;
  return writeProject(join(parent, `${module}-${count}`), {
    [module]: module === 'hooks.py' ? PYTHON_CALLBACKS : CALLBACKS,
    'bench.hooks.yaml': scenario(`callbacks: ${module}\n`, count, call),
  });
}

/** Holds a scenario and, for the same calls, `loop.sh`. */
export function guardProject(parent: string, count: number): string {
  const input = (index: number) => ({ command: `${isBlocked(index) ? 'rm -rf' : 'ls'} build-${index}` });
  const call = (index: number) => `    tool: Bash\n    input: ${JSON.stringify(input(index))}`;
  const payload = (index: number) => ({ hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: input(index) });
  const hooks = [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/guard.sh' }];
  return writeProject(join(parent, `guard-${count}`), {
    '.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } }),
    'guard.sh': GUARD,
    'loop.sh': BARE_LOOP,
    'payloads.jsonl': times(count, (index) => `${JSON.stringify(payload(index))}\n`).join(''),
    'bench.hooks.yaml': scenario('', count, call),
  });
}

/** It blocks unless it finds the project as it was committed, and then changes, removes and adds a file. */
const VANDAL = `#!/bin/sh
read -r line < src/0/0/0.ts
[ "$line" = 'export const n = 0;' ] && [ -f src/1/0/0.ts ] && [ ! -e src/new.ts ] || exit 2
echo changed > src/0/0/0.ts
rm src/1/0/0.ts
echo new > src/new.ts
`;

/** A git repository with ten files a folder, and for each of `counts` a scenario of that many cases with `copy`. */
export function largeRepository(parent: string, size: number, counts: number[]): string {
  const pathOf = (index: number) => `src/${Math.floor(index / 500)}/${Math.floor(index / 10) % 50}/${index % 10}.ts`;
  const oneCase = (index: number) =>
    `  - { name: case ${index}, tool: Bash, input: { command: ls }, expect: { outcome: proceeded, failures: [], hooks: [vandal] } }\n`;
  const hooks = [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/vandal.sh' }];
  const folder = writeProject(join(parent, `repository-${size}`), {
    ...Object.fromEntries(times(size, (index) => [pathOf(index), `export const n = ${index};\n`])),
    ...Object.fromEntries(
      counts.map((count) => [
        `${count}.hooks.yaml`,
        `version: 1\ncopy: true\ncases:\n${times(count, oneCase).join('')}`,
      ]),
    ),
    '.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }),
    'vandal.sh': VANDAL,
  });
  const commit = 'git -c user.name=Bench -c user.email=bench@example.com -c gc.auto=0 commit -qm first';
  execFileSync('sh', ['-ec', `git init -q; git add -A; ${commit}`], { cwd: folder, stdio: 'pipe' });
  return folder;
}
