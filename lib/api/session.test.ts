// The recordings show what the runtime does in a session. These tests are about what only Hooklab has to get right.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { runScenario, runStep } from './index';

const write = (file_path, content = 'x') => ({ tool: 'Write', input: { file_path, content } });
const edit = (file_path, old_string, new_string) => ({ tool: 'Edit', input: { file_path, old_string, new_string } });
const bash = (command) => ({ tool: 'Bash', input: { command } });
const hooksOn = (event, command) => ({ hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } });
const project = (event, command, more = {}) => ({ '.claude/settings.json': hooksOn(event, command), ...more });

async function session(setup, ...steps) {
  const cases = [{ name: 'session', ...setup, steps: steps.map((step) => ({ expect: { halted: false }, ...step })) }];
  return (await runScenario({ version: 1, cases })).cases[0];
}

function folderOnDisk() {
  const root = mkdtempSync(join(tmpdir(), 'session '));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, '.claude'));
  writeFileSync(join(root, '.claude/settings.json'), JSON.stringify(hooksOn('PostToolUse', 'true')));
  writeFileSync(join(root, 'a.txt'), 'a secret');
  return root;
}

describe('file tools', () => {
  test('leave a project on disk alone and unread, and the warning names the cure', async () => {
    const root = folderOnDisk();
    const read = { tool: 'Read', input: { file_path: 'a.txt' } };
    const { warnings, steps, trace } = await session({ root }, read, write('a.txt', 'new'), write('b.txt'), read);
    expect(readdirSync(root)).toEqual(['.claude', 'a.txt']);
    expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('a secret');
    expect(JSON.stringify(trace)).not.toContain('a secret');
    expect(steps[3].toolOutput.file.content).toBe('new');
    expect(trace.steps[0].warnings).toBeUndefined();
    expect(warnings[0]).toMatch(/`a\.txt`.*`copy: true`/);
  });

  test('write nothing outside a throw-away project', async () => {
    const root = folderOnDisk();
    const { warnings } = await session({ files: project('PostToolUse', 'true') }, write(join(root, 'a.txt')));
    expect(readFileSync(join(root, 'a.txt'), 'utf8')).toBe('a secret');
    expect(warnings).toEqual([expect.stringContaining('only inside a throw-away project')]);
  });

  test('take a file that was never given to exist, for any number of edits', async () => {
    const last = { ...edit('a.js', 'three', 'four'), expect: { outcome: 'proceeded', files: { 'a.js': 'two\nfour' } } };
    expect(await session({ files: {} }, edit('a.js', 'one', 'two'), last)).toMatchObject({ status: 'passed' });
  });

  test('a refused Edit warns that no guard saw it', async () => {
    const { steps, warnings } = await session({ files: { 'a.js': 'one' } }, edit('a.js', 'two', 'three'));
    expect(steps[0].outcome).toBe('blocked');
    expect(warnings).toEqual([expect.stringContaining('no guard saw the call')]);
  });

  test('an Edit is not called blocked for text that an earlier command may have written', async () => {
    const { steps } = await session({ files: { 'a.js': 'one' } }, bash('echo two >> a.js'), edit('a.js', 'two', '2'));
    expect(steps[1]).toMatchObject({ outcome: 'proceeded', assumed: [expect.stringContaining('earlier command')] });
  });

  test("the trace has the tool's change, and then a formatter's", async () => {
    const files = project('PostToolUse', 'printf tidy > a.js', { 'a.js': 'one' });
    const { trace } = await session({ files }, edit('a.js', 'one', 'two'));
    const path = `${trace.folders.project}/a.js`;
    expect(trace.steps[0].changes).toEqual([{ path, before: 'one', after: 'two', final: 'tidy' }]);
  });

  test('later steps say that changed settings are not read again', async () => {
    const { steps } = await session({ files: {} }, write('.claude/settings.json', '{}'), bash('ls'));
    expect(steps.map(({ assumed }) => assumed)).toEqual([undefined, [expect.stringContaining('settings.json')]]);
  });
});

describe('turns', () => {
  test.each([
    ['a reply that nothing blocked', {}, { reply: 'done' }],
    ['a blocked prompt', project('UserPromptSubmit', 'grep -q risky && exit 2; true'), { prompt: 'risky' }],
  ])('a call after %s is not reached, and fails the case', async (_, files, step) => {
    const { status, failure } = await session({ files }, { prompt: 'go' }, step, bash('ls'));
    expect({ status, failure }).toEqual({ status: 'failed', failure: expect.stringContaining('not reached') });
  });

  test('SessionEnd fires once, also where a step names it', async () => {
    const files = project('SessionEnd', 'true');
    const { steps } = await session({ files }, { prompt: 'go' }, { reply: 'done' }, { event: 'SessionEnd' });
    expect(steps.map(({ hooks }) => hooks)).toEqual([[], [], ['true']]);
  });

  test("the steps' lines add up to the transcript that hooks read", async () => {
    const files = project('SessionEnd', 'cp "$(jq -r .transcript_path)" copy.jsonl');
    const last = { reply: 'done', expect: { files: { 'copy.jsonl': true } } };
    const { trace } = await session({ files }, { prompt: 'go' }, bash('ls'), last);
    const lines = trace.steps.flatMap(({ transcript }) => transcript);
    expect(trace.steps[2].files['copy.jsonl']).toBe(`${lines.join('\n')}\n`);
    const linked = lines.map((line) => JSON.parse(line)).filter(({ uuid }) => uuid);
    expect(linked.map(({ type }) => type)).toEqual(['user', 'assistant', 'user', 'assistant']);
    expect(linked.map(({ parentUuid }) => parentUuid)).toEqual([null, ...linked.slice(0, -1).map(({ uuid }) => uuid)]);
  });

  test('a Stop step adds no canned words to a transcript that was given', async () => {
    const transcript = [{ role: 'assistant', content: 'my words' }];
    const files = project('Stop', 'tail -n 1 "$(jq -r .transcript_path)" | grep -q "my words" && exit 2');
    expect(await runStep({ files, transcript, event: 'Stop' })).toMatchObject({ outcome: 'blocked' });
  });

  test('a subagent that is kept going without a limit gets no verdict', async () => {
    const files = {
      'hooks.js': "export const hooks = { SubagentStop: [{ hooks: [() => ({ decision: 'block', reason: 'no' })] }] };",
    };
    const env = { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '0' };
    const agent = { tool: 'Agent', input: { description: 'a', prompt: 'b', run_in_background: false } };
    await expect(runStep({ files, callbacks: 'hooks.js', env, ...agent })).rejects.toThrow('still kept going');
  });

  test('a wrong expectation on one call of a batch names that call, and alone makes a case', async () => {
    const files = project('PreToolUse', 'grep -q secret && exit 2; true');
    const batch = [write('a'), { ...write('secret'), expect: { outcome: 'proceeded' } }];
    const { cases } = await runScenario({ version: 1, cases: [{ name: 'batch', files, batch }] });
    expect(cases[0].failure).toContain('batch.2.outcome');
    expect(cases[0].steps[0]).toMatchObject({ outcome: 'proceeded', batch: [{}, { outcome: 'blocked' }] });
  });
});

describe('canUseTool', () => {
  const inModule = (source) => ({ files: { 'agent.js': source }, callbacks: 'agent.js' });
  const DENY = "async () => ({ behavior: 'deny', message: 'no' })";

  test('a live function gets the tool, its input and the options', async () => {
    const canUseTool = vi.fn(async () => ({ behavior: 'deny', message: 'not today' }));
    const step = await runStep({ options: { canUseTool }, ...bash('touch a') });
    expect(step).toMatchObject({ outcome: 'blocked', asked: true, model: 'not today' });
    const options = { signal: expect.any(AbortSignal), toolUseID: 'toolu_01', suggestions: expect.any(Array) };
    expect(canUseTool.mock.calls).toEqual([['Bash', { command: 'touch a' }, expect.objectContaining(options)]]);
  });

  test.each([
    ['exported alone', `export const canUseTool = ${DENY};`, 'blocked'],
    ['in a default export', `export default { canUseTool: ${DENY} };`, 'blocked'],
    ['left out of the options', `export const canUseTool = ${DENY}; export const options = {};`, 'proceeded'],
    [
      'not passed to query()',
      `import { query } from '@anthropic-ai/claude-agent-sdk'; export const canUseTool = ${DENY}; query({ options: {} });`,
      'proceeded',
    ],
  ])('one that is %s', async (_, source, outcome) => {
    expect(await runStep({ ...inModule(source), ...bash('touch a') })).toMatchObject({ outcome });
  });

  test("the step's answer stands for one that waits for a person, and the step says so", async () => {
    const waits = inModule('export const canUseTool = () => new Promise(() => {});');
    expect(await runStep({ ...waits, ...bash('touch a'), answer: 'deny' })).toMatchObject({
      outcome: 'blocked',
      assumed: [expect.stringContaining('never answers')],
    });
  });

  test('an answer that it overrides, and a crash that blocks, are warned of', async () => {
    const crashes = inModule("export const canUseTool = () => { throw new Error('oops'); };");
    const { warnings } = await session(crashes, { ...bash('touch a'), answer: 'allow' });
    expect(warnings).toEqual([expect.stringContaining('`answer` is not used'), expect.stringContaining('threw')]);
  });

  test('reading an option that Hooklab does not work out makes the step assumed', async () => {
    const reads = inModule("export const canUseTool = (tool, input, { blockedPath }) => ({ behavior: 'allow' });");
    const { assumed } = await runStep({ ...reads, ...bash('touch a') });
    expect(assumed).toEqual([expect.stringContaining('`blockedPath`')]);
  });
});
