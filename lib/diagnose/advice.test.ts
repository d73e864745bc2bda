// Wrong advice is worse than none. These are the look-alikes of mistakes, and the cures that must fit their case.
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../config/load';
import { memoryFiles } from '../hosts/shared/memory-files';
import { diagnose } from '.';
import { commandHook, GUARD, json, SCRIPT, SETTINGS, script } from './examples/example';

const folders = { project: '/my project', home: '/home/me' };

function check(texts) {
  const files = memoryFiles(texts, folders);
  const plugins = Object.keys(texts).some((name) => name.startsWith('team/')) ? ['team'] : undefined;
  const { config } = loadConfig({ files, trusted: true, plugins });
  return diagnose({ version: 1, folders, config, loneCallbacks: [], logs: [], steps: [] }, files);
}

const bash = (...lines) => commandHook({ script: script(...lines) });
const after = (...lines) => commandHook({ event: 'PostToolUse', matcher: 'Bash', script: script(...lines) });
const line = (command, more = {}) => ({ [SETTINGS]: commandHook({ handler: { command } })[SETTINGS], ...more });
const python = (...lines) => line('python3 "$CLAUDE_PROJECT_DIR"/guard.py', { 'guard.py': `${lines.join('\n')}\n` });
const node = (...lines) => line('node "$CLAUDE_PROJECT_DIR"/guard.mjs', { 'guard.mjs': `${lines.join('\n')}\n` });
const rules = (permissions) => ({ [SETTINGS]: json({ permissions }) });
const plugin = (command, more = {}) => ({
  'team/hooks/hooks.json': json({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } }),
  ...more,
});

test.for(
  Object.entries({
    'a timeout of an hour and a bit': commandHook({ handler: { timeout: 3700 } }),
    'a timeout of a day': commandHook({ handler: { timeout: 86_400 } }),
    'a round timeout around a wait of its own': commandHook({
      handler: { timeout: 4000 },
      script: script('curl --max-time 3600 -d @- http://localhost/ask'),
    }),
    'a round timeout on a question to the user': commandHook({
      event: 'PermissionRequest',
      handler: { timeout: 5000 },
    }),
    'a retired tool beside its successor': commandHook({ matcher: 'Edit|MultiEdit|Write' }),
    'a tool in both spellings': commandHook({ matcher: 'Bash|bash' }),
    'a deny rule on a field of an MCP tool': rules({ deny: ['mcp__db__query(sql:DROP*)'] }),
    'a missing exit code that counts as success': after(
      '[ "$(jq ".tool_response.exit_code // 0")" = 0 ] || exit 0',
      'date >> log',
    ),
    'a launcher that finds no Python': bash(
      'for py in python3 python; do',
      '  command -v $py && exec $py guard.py',
      'done',
      "echo 'No working Python 3 found' >&2",
      'exit 1',
    ),
    'a failed cd': bash('cd "$CLAUDE_PROJECT_DIR" || exit 1', 'cat >> log'),
    'an else for a missing program': bash('if command -v ruff; then', '  ruff check', 'else', '  exit 1', 'fi'),
    'exit 1 in a program that the script asks': bash("if python3 -c 'import sys; sys.exit(1)'; then", '  date', 'fi'),
    'exit 1 in a message': bash("echo 'then exit 1' >> log"),
    'exit 1 behind a denial in JSON': bash(
      'if bad; then',
      `  echo '{"decision": "block", "reason": "No."}'`,
      '  exit 1',
      'fi',
    ),
    "a plugin's path to a script of the project": plugin('./scripts/lint.sh'),
    "a plugin's test for a script of the project": plugin('[ -x ./lint.sh ] && ./lint.sh', { 'team/lint.sh': GUARD }),
    'an argument of a function': bash('say() { logger "$1"; }', 'say started'),
    'an argument that the command gives': line('bash "$CLAUDE_PROJECT_DIR"/a.sh pre', { 'a.sh': 'echo "$1" >> log' }),
    'an argument for a run by hand': bash('file="$1"', '[ -n "$file" ] || file=$(jq -r .tool_input.file_path)'),
    'a flag': bash('[ "$1" = --verbose ] && set -x', 'date >> log'),
    'a variable as a fallback': bash('input=$(cat)', 'input=${input:-$CLAUDE_TOOL_INPUT}'),
    'a variable that a sourced file sets': bash(
      'source "$(dirname "$0")/lib.sh"',
      'echo "$TOOL_NAME $PROJECT_ROOT" >> log',
    ),
    'a variable in a docstring': python('"""Not os.environ["CLAUDE_TOOL_INPUT"], and no sys.exit(1)."""', 'pass'),
    'a variable that is set for one command': bash(
      'line=$(cat)',
      `line="$line" python3 -c 'import os; os.environ["line"]'`,
    ),
    'a root with a default': line('bash "${CLAUDE_PLUGIN_ROOT:-$CLAUDE_PROJECT_DIR}/a.sh"', { 'a.sh': '' }),
    'a root with an alternative': node('const root = process.env.CLAUDE_PLUGIN_ROOT || process.cwd();'),
    'single quotes around the code of an inner shell': plugin(`bash -c '"\${CLAUDE_PLUGIN_ROOT}"/a.sh'`, {
      'team/a.sh': GUARD,
    }),
    'stdin read in either of two branches': bash(
      'if command -v jq; then',
      '  jq . >> log',
      'else',
      '  cat >> log',
      'fi',
    ),
    'jq on a file after stdin': bash('input=$(cat)', 'jq -r .version package.json >> log', 'jq -n 1 >> log'),
    'a field of another JSON text': bash(
      'input=$(cat)',
      'state=$(cat state.json)',
      'echo "$state" | jq .command >> log',
    ),
    'a field of another object': python(
      'import json, sys',
      'data = json.load(sys.stdin)',
      "state = json.load(open('s'))",
      "state.get('command')",
    ),
    'both names of the Agent tool': bash('case $(jq -r .tool_name) in Task|Agent) date >> log ;; esac'),
    'a reason inside a block that goes to stderr': bash(
      'if bad; then',
      '  {',
      "    echo 'Not this'",
      '  } >&2',
      '  exit 2',
      'fi',
    ),
    'a reason after exec has moved stdout': bash('exec >&2', "echo 'Not this'", 'exit 2'),
    "a log line about the hook's own trouble": bash("command -v jq || { echo 'Warning: jq not found' >&2; exit 0; }"),
    'a Stop gate that counts its rounds': commandHook({
      event: 'Stop',
      script: script('[ "$(cat rounds)" -ge "$MAX_ITERATIONS" ] && exit 0', "echo 'Go on' >&2", 'exit 2'),
    }),
  }),
)('%s is sound', ([, files]) => {
  expect(check(files)).toEqual([]);
});

test('a misspelt name beside the right one is not to be replaced by it', () => {
  expect(check(commandHook({ matcher: 'Write|Writ' }))).toMatchObject([{ cure: expect.stringMatching(/^Remove it/) }]);
});

test('a hook that waits for success is not sent to the event for failures', () => {
  const found = check(after('[ "$(jq .tool_response.exit_code)" = 0 ] || exit 0', 'date >> log'));
  expect(found).toMatchObject([{ rule: 'wrong-input-field', cure: expect.stringMatching(/^Remove the test/) }]);
});

test.for([
  ['warning', 'dist/guard.js', {}],
  ['warning', 'hooks/guard.js', { '.gitignore': 'hooks/*.js\n' }],
  ['warning', 'hooks/guard.js', { 'hooks/.gitignore': '*.js\n' }],
  ['error', 'hooks/guard.js', { '.gitignore': '*.log\n' }],
])('a missing script is a %s at %s beside %j', ([severity, path, files]) => {
  expect(check(line(`node "$CLAUDE_PROJECT_DIR"/${path}`, files))).toMatchObject([
    { rule: 'script-missing', severity },
  ]);
});

test("a plugin's relative path is moved to where the script is", () => {
  const cureWith = (path) => check(plugin('./lint.sh', { [path]: GUARD })).map(({ cure }) => cure);
  expect(cureWith('team/lint.sh')).toEqual(['Write `"${CLAUDE_PLUGIN_ROOT}"/lint.sh`.']);
  expect(cureWith('lint.sh')).toEqual(['Write `"${CLAUDE_PROJECT_DIR}"/lint.sh`.']);
});

describe('a guard with a precondition and two refusals that exit 1', () => {
  const lines = [
    'cd "$CLAUDE_PROJECT_DIR" || exit 1',
    'line=$(jq -r .tool_input.command)',
    "[[ $line == *sudo* ]] && { echo 'No sudo' >&2; exit 1; }",
    'if [[ $line == *--force* ]]; then',
    "  echo 'No force pushes' >&2",
    '  exit 1',
    'fi',
  ];
  const fixesOf = (files) => check(files).map(({ quickFix }) => `${quickFix.file}:${quickFix.line}`);

  test('has a fix for each refusal', () => {
    expect(fixesOf(bash(...lines))).toEqual([`${SCRIPT}:4`, `${SCRIPT}:7`]);
  });

  test('is still reported once one of them is mended', () => {
    expect(fixesOf(bash(...lines.with(2, lines[2].replace('exit 1', 'exit 2'))))).toEqual([`${SCRIPT}:7`]);
  });
});

test.for([
  [
    'Python',
    python('import sys', 'def main():', '    if bad():', '        return 1', '    return 0', 'sys.exit(main())'),
  ],
  ['Node', node('if (bad()) {', "  console.error('No');", '  process.exitCode = 1;', '}')],
])('a refusal with 1 is found in %s without the word exit beside it', ([, files]) => {
  expect(check(files)).toMatchObject([{ rule: 'exit-1', quickFix: { replace: expect.stringMatching(/ 2$/) } }]);
});

test('a variable in the command line is empty, though the script has one of that name', () => {
  const files = line('bash "$CLAUDE_PROJECT_DIR"/a.sh "$TOOL_INPUT"', { 'a.sh': 'TOOL_INPUT="$1"' });
  expect(check(files)).toMatchObject([{ rule: 'unknown-variable', location: { file: SETTINGS } }]);
});
