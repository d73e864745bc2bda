import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { diagnose, diagnoseSteps, RULE_IDS } from '@/lib/diagnose';
import { DIAGNOSIS_EXAMPLES } from '@/lib/diagnose/examples';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { memoryFiles } from '@/lib/hosts/shared/memory-files';
import { parseSnapshot } from '@/lib/share/snapshot';
import { snapshotJob } from '@/lib/share/snapshot-job';
import { loadRecordings, recordingFiles } from './recordings';

const runner = createNodeRunner();
afterAll(() => runner.dispose());

async function diagnoseJob(job, errorKind = undefined) {
  const trace = await runner.run(job);
  expect(trace.error?.kind, trace.error?.message).toBe(errorKind);
  return diagnose(trace, memoryFiles(job.project.files, trace.folders));
}

function withFix(job, { file, line, find, replace }) {
  const lines = job.project.files[file].split('\n');
  expect(lines[line - 1]).toContain(find);
  lines[line - 1] = lines[line - 1].replace(find, () => replace);
  return { ...job, project: { files: { ...job.project.files, [file]: lines.join('\n') } } };
}

const rulesOf = (diagnoses) => diagnoses.map(({ rule }) => rule);

test('every rule has an example and a row in the manual', () => {
  const manual = readFileSync(new URL('../../docs/diagnoses.md', import.meta.url), 'utf8');
  const rows = [...manual.matchAll(/^\| `([\w-]+)` +\|/gm)].map(([, id]) => id);
  expect(Object.keys(DIAGNOSIS_EXAMPLES).sort()).toEqual(RULE_IDS.toSorted());
  expect(rows.sort()).toEqual(RULE_IDS.toSorted());
});

const WITH_QUICK_FIX = `unknown-event matcher-not-string matcher-case matcher-mcp-server timeout-in-milliseconds
  unquoted-path relative-script-path exec-form-variable rule-write-path rule-single-slash rule-never-matches
  wrong-input-field exit-1 missing-event-name wrong-event-name variable-set-elsewhere single-quoted-variable
  tool-name-never-sent mcp-plugin-prefix python-not-async`.split(/\s+/);

test.concurrent.for(Object.entries(DIAGNOSIS_EXAMPLES))(
  '%s names its mistake alone, and is quiet once that is mended',
  { timeout: 60_000 },
  async ([id, { mistake, twin }], { expect }) => {
    const job = snapshotJob(parseSnapshot(JSON.parse(JSON.stringify(mistake))));
    // A case whose plugin is not there would test nothing, so it does not run.
    const found = await diagnoseJob(job, id === 'plugin-missing' ? 'setup' : undefined);
    expect(new Set(rulesOf(found))).toEqual(new Set([id]));
    expect(await diagnoseJob(snapshotJob(twin))).toEqual([]);

    const [{ quickFix }] = found;
    expect(quickFix !== undefined).toBe(WITH_QUICK_FIX.includes(id));
    if (quickFix) expect(await diagnoseJob(withFix(job, quickFix))).toEqual([]);
  },
);

test.for([
  ['matcher-case', '.claude/settings.json:5'],
  ['matcher-mcp-server', '.claude/settings.json:5'],
  ['timeout-in-milliseconds', '.claude/settings.json:10'],
  ['exit-1', '.claude/hooks/guard.sh:5'],
  ['field-at-top-level', '.claude/hooks/guard.sh:3'],
  ['missing-event-name', 'hooks.ts:3'],
])('%s is found at %s without running a hook', async ([id, place]) => {
  const found = await diagnoseJob({ ...snapshotJob(DIAGNOSIS_EXAMPLES[id].mistake), steps: [] });
  expect(found.map(({ rule, location }) => [rule, `${location.file}:${location.line}`])).toEqual([[id, place]]);
});

test('the runs of a sound guard are diagnosed without reading a file', async () => {
  const job = snapshotJob(DIAGNOSIS_EXAMPLES['exit-1'].twin);
  const trace = await runner.run({ ...job, steps: [...job.steps, { tool: 'Bash', input: { command: 'ls' } }] });
  const files = { ...memoryFiles(job.project.files, trace.folders), read: () => expect.unreachable() };
  expect(diagnoseSteps(trace, files)).toEqual([]);
});

test('a callback on two events gets no quick fix that names one of them', async () => {
  const text = `const note = () => ({ hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: 'Done.' } });
export const hooks = { PostToolUse: [{ hooks: [note] }], SubagentStart: [{ hooks: [note] }], Notification: [{ hooks: [note] }] };`;
  for (const event of ['SubagentStart', 'Notification']) {
    const found = await diagnoseJob({
      project: { files: { 'hooks.ts': text } },
      callbacks: 'hooks.ts',
      steps: [{ event }],
    });
    expect(found.map(({ rule, quickFix }) => [rule, quickFix])).toEqual([['wrong-event-name', undefined]]);
  }
});

describe('the field reports', () => {
  // Every other recording of that file is a sound hook.
  const MISTAKES = {
    'the guard exits 1 on a violation': 'exit-1',
    'the guard looks for the command in environment variables': 'unknown-variable',
    'the guard asks jq for input instead of tool_input': 'wrong-input-field',
    'a slow guard is marked async': 'async-guard',
    'the guard waits for an approver for longer than its timeout': 'timeout-fails-open',
    'deny stands at the top level of the JSON': 'field-at-top-level',
    'deny lacks hookEventName while Bash is on the allow list': 'missing-event-name',
    'the matcher is written like a permission rule': 'matcher-permission-rule',
    'the script path has a space and no quotes': 'unquoted-path',
    'one handler lacks its hooks wrapper beside a sound guard': 'bad-entry-drops-file',
    'the rule file of a guard is missing, so its interpreter exits 2 on a harmless read': 'missing-file-blocks',
    'the guard answers allow for all that it does not refuse': 'allow-by-default',
    'a callback returns only the changed field in updatedInput': 'partial-rewrite',
    'a PermissionRequest script answers with permissionDecision': 'wrong-vocabulary',
    'a linter prints its finding after a write and exits 0': 'output-reaches-nobody',
    'advice for failed commands is registered on PostToolUse': 'failure-skips-post-tool-use',
    'prompt context stands at the top level of the JSON': 'field-at-top-level',
    'prompt context is followed by a second JSON object': 'several-json-objects',
    'a Stop gate fails with test output that says No such file': 'block-read-as-missing-script',
    'a Stop gate never looks at stop_hook_active': 'stop-loop',
    'the Stop script of a plugin is not executable': 'script-not-executable',
    'a Stop prompt hook gets its verdict as decision block': 'wrong-vocabulary',
  };

  test.concurrent.for(loadRecordings(['field-reports.hooks.yaml']))(
    '$name',
    { timeout: 60_000 },
    async ({ name, job }, { expect }) => {
      // The Stop gates that show other mistakes are too short to have a way out of the loop.
      const isAside = (rule) => rule === 'stop-loop' && /test output|Stop script/.test(name);
      const rules = rulesOf(await diagnoseJob(job)).filter((rule) => !isAside(rule));
      expect(rules).toEqual(name in MISTAKES ? [MISTAKES[name]] : []);
    },
  );
});

describe('the public reports', () => {
  const CAUSES = {
    'canusetool-shadowed': 'can-use-tool-not-asked',
    'guard-lost-after-cd': 'relative-script-path',
    'no-exit-code-field': 'wrong-input-field',
    'plugin-mcp-prefix': 'mcp-plugin-prefix',
    'python-sdk-halt': 'halt-lets-tool-run',
    'reason-on-stdout': 'reason-on-stdout',
    'session-end-budget': 'session-end-cut-short',
    'single-quoted-root': 'single-quoted-variable',
    // This version has written the transcript by the time of Stop, so the reported hook works.
    'stale-transcript': [],
    'task-renamed-agent': 'tool-name-never-sent',
  };

  test.concurrent.for(loadRecordings(recordingFiles().filter((file) => file.startsWith('reports/'))))(
    '$file: $name',
    { timeout: 60_000 },
    async ({ file, name, job }, { expect }) => {
      // One published repair does not work in the runtime either.
      const isBroken = name.startsWith('report:') || name.includes('the published repair');
      const causes = [CAUSES[/([\w-]+)\.hooks/.exec(file)[1]]].flat();
      expect(rulesOf(await diagnoseJob(job))).toEqual(isBroken ? causes : []);
    },
  );
});
