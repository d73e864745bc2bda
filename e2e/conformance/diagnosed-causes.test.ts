// Each kind of cause in bash, Python and Node: the scripts really run, and each has a corrected twin.
import { afterAll, describe, test } from 'vitest';
import { diagnose } from '@/lib/diagnose';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';

const runner = createNodeRunner();
afterAll(() => runner.dispose());

const ROOT = '"$CLAUDE_PROJECT_DIR"';
const LAUNCH = { tool: 'Bash', input: { command: 'touch launch.flag' } };
const AGENT = { tool: 'Agent', input: { description: 'Look', prompt: 'Look around.' } };
const STOP = { event: 'Stop' };

const sh = (body) => ({ name: 'hook.sh', start: 'bash', text: `${body}\n` });
const py = (body) => ({ name: 'hook.py', start: 'python3', text: `import json, os, sys\n${body}\n` });
const js = (body) => ({ name: 'hook.cjs', start: 'node', text: `const fs = require('fs');\n${body}\n` });
const PY_IN = 'data = json.load(sys.stdin)';
const JS_IN = "const data = JSON.parse(fs.readFileSync(0, 'utf8'));";
const SH_NO = "if [[ $line == *launch* ]]; then\n  echo 'Launches wait for review' >&2\n  exit 2\nfi";
const PY_NO = "if 'launch' in line:\n    print('Launches wait for review', file=sys.stderr)\n    sys.exit(2)";
const JS_NO = "if (line.includes('launch')) {\n  console.error('Launches wait for review');\n  process.exit(2);\n}";
const SH = sh(`line=$(jq -r .tool_input.command)\n${SH_NO}`);
const PY = py(`${PY_IN}\nline = data['tool_input']['command']\n${PY_NO}`);
const JS = js(`${JS_IN}\nconst line = data.tool_input.command;\n${JS_NO}`);

/** Makes one change to a sound hook's script or command line, and diagnoses both. */
async function diagnoseBoth({ name, start, text }, [sound, wrong], { event = 'PreToolUse', step = LAUNCH, ...more }) {
  const command = more.command ?? `${start} ${ROOT}/${name}`;
  const run = async (change) => {
    const hooks = { [event]: [{ hooks: [{ type: 'command', command: change(command) }] }] };
    const files = { '.claude/settings.json': JSON.stringify({ hooks }), [name]: change(text), ...more.files };
    const trace = await runner.run({ project: { files }, steps: [step].flat() });
    return diagnose(trace, memoryFiles(files, trace.folders));
  };
  return Promise.all([run((part) => part.replace(sound, () => wrong)), run((part) => part)]);
}

function kind(title, rows) {
  describe(title, () => {
    const cases = rows.map(([rule, hook, change, options = {}]) => ({ rule, hook, change, options }));
    test.concurrent.for(cases)('$rule in $hook.name: $change.1', { timeout: 60_000 }, async (row, { expect }) => {
      const [report, twin] = await diagnoseBoth(row.hook, row.change, row.options);
      expect(report.map(({ rule }) => rule)).toEqual([row.rule].flat());
      expect(report[0].message).toContain(row.options.shows ?? '');
      expect(twin).toEqual([]);
    });
  });
}

const SH_READ = '$(jq -r .tool_input.command)';
const JS_READ = "fs.readFileSync(0, 'utf8')";

kind('a script that cannot get at its input', [
  ['input-as-argument', SH, [SH_READ, '$(echo "$1" | jq -r .tool_input.command)']],
  ['input-as-argument', SH, [SH_READ, '"${1:-}"']],
  ['input-as-argument', PY, ['json.load(sys.stdin)', 'json.loads(sys.argv[1])']],
  ['input-as-argument', JS, [JS_READ, "process.argv[2] || '{}'"]],
  ['unknown-variable', SH, [SH_READ, '$(echo "$STDIN_JSON" | jq -r .tool_input.command)'], { shows: 'STDIN_JSON' }],
  ['unknown-variable', SH, [SH_READ, '$(jq -r .tool_input.command <<< "${HOOK_PAYLOAD:-}")']],
  ['unknown-variable', SH, [SH_READ, '$(echo "$REQUEST" | jq -r .tool_input.command)'], { shows: 'REQUEST' }],
  ['unknown-variable', JS, [JS_READ, 'process.env.REQUEST'], { shows: 'REQUEST' }],
  ['unknown-variable', PY, ['json.load(sys.stdin)', "json.loads(os.environ.get('CLAUDE_HOOK_DATA', '{}'))"]],
  ['unknown-variable', JS, [JS_READ, "process.env.HOOK_INPUT ?? '{}'"]],
  ['unknown-variable', SH, ['bash ', 'echo {{tool.input}} | bash ']],
  ['stdin-used-up', SH, ['line=', 'cat > /dev/null\nline=']],
  ['stdin-used-up', PY, ['data =', 'raw = sys.stdin.read()\ndata =']],
  ['stdin-used-up', JS, ['const data', `const raw = ${JS_READ};\nconst data`]],
  ['stdin-used-up', SH, [SH_READ, "$(python3 <<'PY'\nimport sys\nprint(sys.stdin.read())\nPY\n)"]],
]);

const pyRules = py(`open(os.environ['CLAUDE_PROJECT_DIR'] + '/rules.txt')\n${PY.text}`);
const jsRules = js(`fs.readFileSync(process.env.CLAUDE_PROJECT_DIR + '/rules.txt');\n${JS_IN}`);
const RULES = { files: { 'rules.txt': 'launch\n', 'web/readme.txt': '' } };

kind('a variable or path that exists only somewhere else', [
  ['variable-set-elsewhere', SH, [ROOT, '"${PLUGIN_ROOT}"'], { shows: 'PLUGIN_ROOT' }],
  ['variable-set-elsewhere', JS, [ROOT, '"$CLAUDE_PROJECT_ROOT"']],
  ['variable-set-elsewhere', JS, [ROOT, '"$TEAM_HOOKS"'], { shows: 'TEAM_HOOKS' }],
  ['variable-set-elsewhere', pyRules, ["['CLAUDE_PROJECT_DIR", "['CLAUDE_PLUGIN_ROOT"], RULES],
  ['variable-set-elsewhere', jsRules, ['env.CLAUDE_PROJECT_DIR', 'env.CLAUDE_PLUGIN_ROOT'], RULES],
  ['path-in-home', JS, [ROOT, '/home/author/shop'], { shows: '/home/author/shop/hook.cjs' }],
  ['path-in-home', SH, [ROOT, '~/.claude/hooks']],
  ['path-in-home', pyRules, ["os.environ['CLAUDE_PROJECT_DIR']", "'/Users/author/shop'"], RULES],
]);

const shows = 'Launches wait for review';
const DENIAL = `{'hookEventName': 'PreToolUse', 'permissionDecision': 'deny', 'permissionDecisionReason': '${shows}'}`;
const pyDenies = py(`print(json.dumps({'hookSpecificOutput': ${DENIAL}}))`);
const GO_ON = "JSON.stringify({ decision: 'block', reason: 'Run the tests first' })";
const jsGate = js(`${JS_IN}\nif (!data.stop_hook_active) console.log(${GO_ON});`);
const onStop = { event: 'Stop', step: STOP, shows: 'Run the tests first' };
const NOTE = 'The changelog has no entry for this';
const shNote = sh(`jq -n '{systemMessage: "${NOTE}"}'`);
const pyNote = py(`print(json.dumps({'systemMessage': '${NOTE}'}))`);

kind('text that does not reach its reader', [
  ['reason-on-stdout', SH, [' >&2', ''], { shows }],
  ['reason-on-stdout', PY, [', file=sys.stderr', ''], { shows }],
  ['reason-on-stdout', JS, ['console.error', 'console.log'], { shows }],
  ['reason-on-stdout', SH, ['  exit 2', '  echo "a.ts:3 $line"\n  exit 2'], { shows: 'a.ts:3 touch' }],
  ['reason-on-stdout', SH, ['hook.sh', 'hook.sh 2>&1'], { shows }],
  ['reason-in-stop-reason', jsGate, ['reason:', 'stopReason:'], onStop],
  ['reason-in-stop-reason', jsGate, ["decision: 'block', reason", 'continue: false, stopReason'], onStop],
  ['reason-in-stop-reason', jsGate, ["decision: 'block', reason", 'continue: true, stopReason'], onStop],
  ['denial-without-reason', SH, [`  echo '${shows}' >&2\n`, '']],
  ['denial-without-reason', pyDenies, [`, 'permissionDecisionReason': '${shows}'`, '']],
  [
    'denial-without-reason',
    pyDenies,
    [`, 'permissionDecisionReason': '${shows}'}`, `}, 'systemMessage': '${shows}'`],
    { shows },
  ],
  ['output-reaches-nobody', jsGate, [GO_ON, "'Run the tests first'"], onStop],
  ['output-reaches-nobody', shNote, [shNote.text, `echo '${NOTE}'`], { ...onStop, shows: NOTE }],
  ['stderr-reaches-nobody', SH, ['exit 2', 'exit 0'], { shows }],
  ['stderr-reaches-nobody', JS, ['process.exit(2)', 'process.exit(0)'], { shows }],
  [
    'stderr-reaches-nobody',
    pyNote,
    [`json.dumps({'systemMessage': '${NOTE}'})`, `'${NOTE}', file=sys.stderr`],
    { event: 'PostToolUse', shows: NOTE },
  ],
]);

const forAgent = { step: AGENT, shows: '`Task`' };
const shSolo = sh(`case "$(jq -r .tool_name)" in\n  Agent)\n    echo 'No helpers' >&2\n    exit 2 ;;\nesac`);
const pySolo = py(`${PY_IN}\nline = 'launch' if data.get('tool_name') in ('Agent', 'Skill') else ''\n${PY_NO}`);
const jsSolo = js(
  `${JS_IN}\nconst { tool_name } = data;\nconst line = tool_name !== 'Agent' ? '' : 'launch';\n${JS_NO}`,
);
const after = { event: 'PostToolUse', shows: 'exit' };
const pyTally = py(`${PY_IN}\nresult = data.get('tool_response', {})\n# test\nprint('{}')`);
const jsTally = js(`${JS_IN}\n// test\nconsole.log('{}');`);
const jsStreams = js(
  "let raw = '';\nprocess.stdin.on('data', (part) => { raw += part; });\nprocess.stdin.on('end', () => {\n  const input = JSON.parse(raw);\n  void input.prompt;\n});",
);
const shTally = sh("input=$(cat)\n# test\necho '{}'");
const SH_CODE = 'code=$(echo "$input" | jq -r \'.tool_response.exit_code // empty\')\n';

kind('names that no payload has', [
  ['tool-name-never-sent', shSolo, ['Agent', 'Task'], forAgent],
  ['tool-name-never-sent', pySolo, ['Agent', 'Task'], forAgent],
  ['tool-name-never-sent', jsSolo, ['Agent', 'Task'], forAgent],
  ['wrong-input-field', shTally, ['# test', `${SH_CODE}if [ "$code" != "0" ]; then\n  exit 0\nfi`], after],
  ['wrong-input-field', pyTally, ['# test', "if result.get('exit_code') != 0:\n    sys.exit(0)"], after],
  ['wrong-input-field', jsTally, ['// test', 'if (data.tool_response?.exitCode === 0) tally();'], after],
  ['failure-skips-post-tool-use', shTally, ['# test', `${SH_CODE}[ "\${code:-0}" = 0 ] && exit 0`], after],
  [
    'failure-skips-post-tool-use',
    pyTally,
    ['# test', "code = result.get('exit_code', 0)\nif code != 0:\n    advise()"],
    after,
  ],
  [
    'failure-skips-post-tool-use',
    jsTally,
    ['// test', 'const { exit_code } = data.tool_response;\nif (exit_code > 0) advise();'],
    after,
  ],
  ['wrong-input-field', SH, ['.tool_input.command', '.command'], { shows: '`command`' }],
  ['wrong-input-field', jsStreams, ['.prompt', '.userPrompt'], { event: 'UserPromptSubmit', step: { prompt: 'Hi' } }],
  ['wrong-input-field', PY, ["['tool_input']", "['toolInput']"], { shows: '`toolInput`' }],
  ['wrong-input-field', JS, ['tool_input.command', "params?.command ?? ''"], { shows: '`params`' }],
]);

const harmless = { step: { tool: 'Bash', input: { command: 'ls' } } };
const jsLauncher = js(
  "try {\n  require('fs');\n} catch (error) {\n  console.error(error.message);\n  process.exit(2);\n}",
);
const pyFlags = py(`import argparse\nargparse.ArgumentParser().parse_args()\n${PY.text}`);

kind('a crash, as against a refusal', [
  ['crash-blocks', SH, ['\nfi', ''], { ...harmless, shows: 'syntax error' }],
  ['crash-blocks', SH, ['hook.sh', 'hook.sh "'], harmless],
  ['crash-blocks', pyFlags, ['hook.py', 'hook.py --strict'], { ...harmless, shows: 'unrecognized arguments' }],
  ['crash-blocks', PY, ['python3 ', 'python3 --fast '], harmless],
  [['script-missing', 'missing-file-blocks'], PY, ['hook.py', 'gone.py'], harmless],
  ['crash-blocks', jsLauncher, ["'fs');\n} catch", "'./dist/guard.js');\n} catch"], { shows: 'Cannot find module' }],
  ['crash-fails-open', PY, ['import json', 'import jsno, json'], { shows: 'jsno' }],
  ['crash-fails-open', JS, ["require('fs')", "require('fs-gone')"], { shows: 'fs-gone' }],
  ['crash-fails-open', SH, ['line=', "echo 'No Python found' >&2\nexit 1\nline="], { shows: 'No Python found' }],
]);

const afterCd = { ...RULES, step: [{ tool: 'Bash', input: { command: 'cd web' } }, LAUNCH], shows: 'changed to `web`' };
const shRules = sh(`[ -f ${ROOT}/rules.txt ] || exit 0\n${SH.text}`);

kind('a guard that is lost after cd', [
  ['relative-script-path', SH, [`${ROOT}/`, ''], afterCd],
  ['relative-script-path', JS, [`${ROOT}/`, './'], afterCd],
  [['relative-script-path', 'missing-file-blocks'], PY, [`${ROOT}/`, ''], { ...afterCd, shows: 'counted as a block' }],
  ['relative-file-path', shRules, [`-f ${ROOT}/`, '-f '], afterCd],
  [['relative-file-path', 'crash-fails-open'], pyRules, ["os.environ['CLAUDE_PROJECT_DIR'] + '/", "'"], afterCd],
]);

const TURN = [{ prompt: 'Launch it' }, { batch: [harmless.step, LAUNCH] }, { reply: 'Done.' }];
const replies = (count) => Array.from({ length: count }, () => ({ reply: 'Done.' }));

kind('a whole turn', [
  ['reason-on-stdout', PY, [', file=sys.stderr', ''], { step: TURN, shows }],
  ['output-reaches-nobody', jsGate, [GO_ON, "'Run the tests first'"], { ...onStop, step: TURN }],
  ['event-cannot-block', sh('cat > /dev/null'), ['cat', 'exit 2; cat'], { event: 'SessionStart', step: TURN }],
  [['stop-loop-limit', 'stop-loop'], jsGate, ['!data.stop_hook_active', 'data'], { event: 'Stop', step: replies(9) }],
]);

describe('canUseTool', () => {
  const POLICY = `async (tool, input) =>
    /launch/.test(input.command ?? input.file_path) ? { behavior: 'deny', message: 'No.' } : { behavior: 'allow' }`;
  const WRITE = { tool: 'Write', input: { file_path: 'launch.flag', content: '' } };
  const DENIES = `{ PermissionRequest: [{ hooks: [async () => ({
    hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'deny', message: 'No.' } },
  })] }] }`;

  test.for([
    ["allowedTools: ['Bash']", [], '`Bash` is in `allowedTools`'],
    ["permissionMode: 'bypassPermissions', allowDangerouslySkipPermissions: true", [], '`bypassPermissions`'],
    ["permissionMode: 'dontAsk'", [], '`dontAsk`'],
    ["permissionMode: 'acceptEdits'", [WRITE], '`acceptEdits`'],
    ["allowedTools: ['Bash(touch *)']", [{ batch: [harmless.step, LAUNCH] }], '`Bash(touch *)`'],
    [`hooks: ${DENIES}`, [{ batch: [{ tool: 'Bash', input: { command: 'touch a' } }] }], 'beat this denial'],
    [
      "allowedTools: ['Read', 'WebSearch', 'Bash(npm test)']",
      [{ tool: 'Bash', input: { command: 'npm test' } }, LAUNCH],
    ],
  ])('beside %s', async ([options, steps, says], { expect }) => {
    const files = { 'agent.ts': `export const options = {\n  ${options},\n  canUseTool: ${POLICY},\n};\n` };
    const trace = await runner.run({ project: { files }, callbacks: 'agent.ts', steps });
    const messages = diagnose(trace, memoryFiles(files, trace.folders)).map(({ message }) => message);
    expect(messages).toEqual(says ? [expect.stringContaining(says)] : []);
  });
});
