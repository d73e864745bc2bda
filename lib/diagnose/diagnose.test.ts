// Each rule meets its example in e2e/conformance/diagnoses.test.ts. These are the near misses, and silencing.
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../config/load';
import { memoryFiles } from '../hosts/shared/memory-files';
import { diagnose, silenceHint } from '.';
import { commandHook, edit, GUARD, SETTINGS } from './examples/example';

const folders = { project: '/my project', home: '/home/me' };

function check(texts, options = undefined) {
  const files = memoryFiles(texts, folders);
  const { config } = loadConfig({ files, trusted: true });
  return diagnose({ version: 1, folders, config, loneCallbacks: [], logs: [], steps: [] }, files, options);
}

const rulesIn = (...args) => check(...args).map(({ rule }) => rule);
const script = (body) => commandHook({ script: `#!/bin/bash\n${body}\n` });
const line = (command, more = {}) => ({ ...commandHook({ handler: { command } }), ...more });
const python = (body) => line('python3 "$CLAUDE_PROJECT_DIR"/guard.py', { 'guard.py': body });
const node = (body) => line('node "$CLAUDE_PROJECT_DIR"/guard.mjs', { 'guard.mjs': body });

test.for(
  Object.entries({
    'a list of tools with a former name': commandHook({ matcher: 'Write|Edit|Task|mcp__notes__add' }),
    'a regular expression with a group': commandHook({ matcher: 'Notebook(Edit|Read.*)' }),
    'a matcher that excludes a tool': commandHook({ matcher: '^(?!Read$)' }),
    'a timeout of half an hour': commandHook({ handler: { timeout: 1800 } }),
    'a pipe inside an if': commandHook({ handler: { if: 'Bash(grep "a|b" *)' } }),
    'an async logger': commandHook({ handler: { async: true }, script: '#!/bin/bash\ncat >> log\n' }),
    'a variable that the script sets': script('FILE_PATH=$(jq -r .tool_input.file_path)\necho "$FILE_PATH"'),
    'a mistake in a comment': script('# exit 1 would not block, and $TOOL_INPUT is empty\nexit 0'),
    'exit 1 beside exit 2': script('command -v jq || exit 1\nexit 2'),
    'exit 1 under onFailure': commandHook({ handler: { onFailure: 'block' }, script: '#!/bin/bash\nexit 1\n' }),
    'exit 1 for an error of its own': python('import sys\ntry:\n    log()\nexcept OSError:\n    sys.exit(1)\n'),
    'an answer that a helper wraps': node(
      "import { reply } from './reply.mjs';\nreply({ permissionDecision: 'deny' });",
    ),
    'a fallback field': script("jq -r '.tool_response // .tool_output'"),
    'bash syntax inside bash -c': line("bash -c '[[ -n $(cat) ]]'"),
    'stdin by path behind a pipe': line('cat | jq . /dev/stdin'),
    'a minified script': node(`${'a(" ");'.repeat(50_000)}process.exit(2)\nprocess.exit(1)`),
    'a matcher for MCP tools of any server': commandHook({ matcher: '.*write.*' }),
    'a character class': line('grep -q [[:alpha:]]'),
    'an installed program': line('/usr/bin/jq -c . >> "$CLAUDE_PROJECT_DIR/log"'),
    'a script that may be absent': line('[ -x "$CLAUDE_PROJECT_DIR/a.sh" ] && "$CLAUDE_PROJECT_DIR/a.sh"'),
    'a relative path after cd': line('cd "$CLAUDE_PROJECT_DIR" && ./.claude/hooks/guard.sh'),
    'a path relative to the project in a rule': commandHook({ settings: { permissions: { deny: ['Edit(/src/**)'] } } }),
  }),
)('%s is sound', ([, files]) => {
  expect(check(files)).toEqual([]);
});

test.for([
  ['exit-1', python('import sys\nif bad():\n    sys.exit(1)\n')],
  ['exit-1', node("import fs from 'node:fs';\nif (bad()) process.exit(1);")],
  ['exit-1', line('grep -q force && exit 1')],
  ['unknown-variable', line('npx prettier --write "$CLAUDE_FILE_PATHS"')],
  ['unknown-variable', python('import os\nos.environ.get("CLAUDE_TOOL_INPUT")\n')],
  ['field-at-top-level', python('import json\nprint(json.dumps({"permissionDecision": "deny"}))\n')],
  ['missing-event-name', line(`echo '{"hookSpecificOutput":{"permissionDecision":"deny"}}'`)],
  ['matcher-case', commandHook({ event: 'SessionStart', matcher: 'Startup' })],
  ['matcher-matches-nothing', commandHook({ matcher: 'Bash.' })],
  ['matcher-matches-nothing', commandHook({ matcher: 'Ｂａｓｈ' })],
  ['matcher-unknown-name', commandHook({ matcher: 'Write Edit' })],
  ['matcher-permission-rule', commandHook({ matcher: 'Bash(rm)' })],
  ['matcher-permission-rule', commandHook({ matcher: 'Edit(*.ts)' })],
  ['if-never-matches', commandHook({ handler: { if: 'Write(*.ts)' } })],
  ['if-never-matches', commandHook({ handler: { if: 'Bash(a *) || Bash(b *)' } })],
  ['ignored-key', commandHook({ handler: { type: 'prompt', prompt: 'Is it safe?', onFailure: 'block' } })],
  ['timeout-in-milliseconds', commandHook({ handler: { timeout: 3000 } })],
])('%s is found in form %#', ([rule, files]) => {
  expect(rulesIn(files)).toEqual([rule]);
});

test('a line with two equal pieces gets no quick fix', () => {
  const group = { matcher: 'bash', hooks: [{ type: 'command', command: 'true' }] };
  const found = check({ [SETTINGS]: JSON.stringify({ hooks: { PreToolUse: [group], PostToolUse: [group] } }) });
  expect(found.map(({ rule, quickFix }) => [rule, quickFix])).toEqual([
    ['matcher-case', undefined],
    ['matcher-case', undefined],
  ]);
});

describe('silencing', () => {
  const exitsOne = commandHook({ matcher: 'bash', script: GUARD.replace('exit 2', 'exit 1') });

  test('the option hides only the rules that it names', () => {
    expect(rulesIn(exitsOne, { silence: ['exit-1'] })).toEqual(['matcher-case']);
  });

  test('doing as the hint says silences a diagnosis', () => {
    const [inJson, inScript] = check(exitsOne).map((found) => /`(.*)`/.exec(silenceHint(found))[1]);
    expect(rulesIn(edit(exitsOne, '"hooks"', `${inJson},\n"hooks"`))).toEqual(['exit-1']);
    expect(rulesIn(edit(exitsOne, 'exit 1', `${inScript}\nexit 1`))).toEqual(['matcher-case']);
  });

  test("a comment with another rule's id does not", () => {
    expect(rulesIn(edit(exitsOne, 'exit 1', 'exit 1 # hooklab-ignore exit-12'))).toContain('exit-1');
  });
});
