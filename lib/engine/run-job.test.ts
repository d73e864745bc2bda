// The recordings check outcomes. These tests check what they cannot: the trace's reasons and times, and what stays hidden.
import { describe, expect, test } from 'vitest';
import { scriptedRunner } from '@/e2e/scripted-host';
import { hookPhases } from './trace';

const WRITE = { tool: 'Write', input: { file_path: 'a.txt', content: 'x' } };
const pre = (fields) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } });
const settings = (hooks, more = {}) => ({ '.claude/settings.json': JSON.stringify({ hooks, ...more }) });
const command = (event, fields) =>
  settings({ [event]: [{ hooks: [{ type: 'command', command: 'guard', ...fields }] }] });
const texts = (messages) => messages.map(({ text }) => text).join('\n');

async function run(step, { files = {}, job = {}, requests, ...script } = {}) {
  const trace = await scriptedRunner(script, requests).run({ project: { files }, steps: [].concat(step), ...job });
  const last = trace.steps.at(-1);
  return { ...last, trace, phase: last && hookPhases(last)[0] };
}
const on = (event, make, group = {}) => ({
  options: (sleep) => ({ hooks: { [event]: [{ ...group, hooks: make(sleep) }] } }),
});

describe('time', () => {
  test.each([
    ['PreToolUse', 600_000],
    ['UserPromptSubmit', 30_000],
    ['MessageDisplay', 10_000],
  ])('a %s callback that never answers has its signal aborted after %i ms', async (event, ms) => {
    let signal: AbortSignal;
    const stuck = (_input, _id, options) => {
      signal = options.signal;
      return new Promise(() => {});
    };
    const { phase } = await run(
      { event },
      on(event, () => [stuck]),
    );
    expect(phase.runs[0]).toMatchObject({
      endMs: ms,
      deadlineMs: ms,
      timeoutSource: 'default',
      reply: { kind: 'timed-out' },
    });
    expect(signal.aborted).toBe(true);
  });

  test('a hook that takes exactly its timeout is too late, and its answer is kept as late', async () => {
    const { outcome, phase } = await run(
      WRITE,
      on('PreToolUse', (sleep) => [() => sleep(1000).then(() => ({}))], { timeout: 1 }),
    );
    expect(outcome).toBe('blocked');
    expect(phase.runs[0].late).toEqual({ atMs: 1000, reply: { kind: 'returned', value: {} } });
  });

  test('hooks overlap, and the next phase starts when the slowest has answered', async () => {
    const step = await run(
      WRITE,
      on('PreToolUse', (sleep) => [300, 200].map((ms) => () => sleep(ms).then(() => ({})))),
    );
    expect(step.phase.runs.map(({ startMs, endMs }) => [startMs, endMs])).toEqual([
      [0, 300],
      [0, 200],
    ]);
    expect(hookPhases(step).at(-1).startMs).toBe(300);
  });

  test('asyncTimeout bounds the background work', async () => {
    const { phase } = await run(
      WRITE,
      on('PreToolUse', () => [() => ({ async: true, asyncTimeout: 5000 })]),
    );
    expect(phase.runs[0].background).toEqual({ untilMs: 5000 });
  });
});

describe('reasons', () => {
  test('the winner, the overruled and the silent are told apart', async () => {
    const allows = () => pre({ permissionDecision: 'allow', updatedInput: { file_path: 'b.txt', content: '' } });
    const denies = () => pre({ permissionDecision: 'deny', permissionDecisionReason: 'no' });
    const { verdict, phase, phases } = await run(
      WRITE,
      on('PreToolUse', () => [allows, denies, () => ({})]),
    );
    expect(verdict).toMatchObject({ word: 'Blocked', cause: '`denies` denied the Write call', phase: 0 });
    expect(phase.effects.map(({ part, fate }) => `${part} ${fate}`)).toEqual([
      'deny decides',
      'allow overruled',
      'updatedInput dropped',
      ' none',
    ]);
    expect(phases.map(({ label, kind }) => (kind === 'unreached' ? `(${label})` : label)).join(' ')).toBe(
      'PreToolUse (Rules and mode) (PermissionRequest) (Write) (PostToolUse) PostToolBatch',
    );
  });

  test.each([
    ['throw-passes', () => JSON.parse('{')],
    ['misplaced-field-ignored', () => ({ permissionDecision: 'deny' })],
    ['invalid-output-passes', () => ({ hookSpecificOutput: { permissionDecision: 'deny' } })],
    ['async-decides-nothing', () => ({ async: true, ...pre({ permissionDecision: 'deny' }) })],
    ['halt-lets-tool-run', () => ({ continue: false })],
  ])('a guard that lets the call through by mistake heads the verdict: %s', async (quirk, guard) => {
    const { outcome, verdict } = await run(
      WRITE,
      on('PreToolUse', () => [guard]),
    );
    expect(outcome).toBe('proceeded');
    expect(verdict).toMatchObject({ tone: 'warn', quirk });
  });

  test('context is marked as dropped when the turn ends', async () => {
    const { model, phase } = await run(
      WRITE,
      on('PreToolUse', () => [() => ({ continue: false, ...pre({ additionalContext: 'hi' }) })]),
    );
    expect(model).toEqual([]);
    expect(phase.effects).toContainEqual(expect.objectContaining({ part: 'additionalContext', fate: 'dropped' }));
  });

  test('an answer that JSON cannot carry is a failure', async () => {
    const { phase } = await run(
      WRITE,
      on('PreToolUse', () => [() => ({ size: 1n })]),
    );
    expect(phase.runs[0].failure.kind).toBe('threw');
  });

  test('a skipped callback can be called to show its output, and still decides nothing', async () => {
    const script = on('SessionStart', () => [
      () => ({ hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: 'hi' } }),
    ]);
    const skipped = await run({ event: 'SessionStart' }, script);
    expect(skipped.verdict).toMatchObject({ word: 'Nothing ran', quirk: 'callbacks-miss-startup' });
    const called = await run({ event: 'SessionStart', callSkipped: true }, script);
    expect(called.phase.runs[0]).toMatchObject({
      forced: true,
      output: { hookSpecificOutput: { additionalContext: 'hi' } },
    });
    expect(called.model).toEqual([]);
  });
});

describe('what the user does not see', () => {
  test.each([
    'SubagentStop',
    'TaskCreated',
    'Notification',
    'ConfigChange',
    'Elicitation',
    'PermissionRequest',
    'MessageDisplay',
  ])('systemMessage, reason and stopReason on %s', async (event) => {
    const answer = {
      systemMessage: 'hidden',
      decision: 'block',
      reason: 'hidden',
      continue: false,
      stopReason: 'hidden',
    };
    const { user, phases } = await run(
      { event },
      on(event, () => [() => answer]),
    );
    expect(phases.some((phase) => phase.runs?.length === 1)).toBe(true);
    expect(texts(user)).not.toContain('hidden');
  });

  test("a denial's reason, an allow's reason, and the text of an error", async () => {
    const decide = (permissionDecision) => () => pre({ permissionDecision, permissionDecisionReason: 'hidden' });
    const { user } = await run(
      WRITE,
      on('PreToolUse', () => [decide('deny'), decide('allow'), () => Promise.reject(new Error('hidden'))]),
    );
    expect(texts(user)).toContain('Hook callback failed');
    expect(texts(user)).not.toContain('hidden');
  });

  test('anything at all of exit 1 on PreToolUse', async () => {
    const script = { files: command('PreToolUse'), commands: { guard: { exitCode: 1, stderr: 'hidden' } } };
    expect((await run({ tool: 'Read', input: { file_path: 'a.txt' } }, script)).user).toEqual([]);
  });

  test('a prompt that was blocked with suppressOriginalPrompt', async () => {
    const guard = () => ({
      decision: 'block',
      reason: 'no',
      hookSpecificOutput: { hookEventName: 'UserPromptSubmit', suppressOriginalPrompt: true },
    });
    const { user } = await run(
      { event: 'UserPromptSubmit', input: { prompt: 'hidden' } },
      on('UserPromptSubmit', () => [guard]),
    );
    expect(texts(user)).toBe('UserPromptSubmit operation blocked by hook:\nno');
  });
});

describe('no guessing', () => {
  test('a script that cannot be run leaves the outcome unknown, and later steps unreached', async () => {
    const script = { files: command('PreToolUse'), commands: { guard: { unsupported: 'It needs git.' } } };
    const { trace, outcome, verdict, toolInput } = await run([WRITE, WRITE], script);
    expect([outcome, toolInput, verdict.detail, trace.steps.length]).toEqual([
      'unknown',
      undefined,
      'It needs git.',
      1,
    ]);
  });

  test.each([
    { type: 'prompt', prompt: 'Is it safe?' },
    { type: 'mcp_tool', server: 'policy', tool: 'check' },
  ])('so does a $type hook without a mock', async (handler) => {
    const { outcome, verdict } = await run(WRITE, { files: settings({ PreToolUse: [{ hooks: [handler] }] }) });
    expect(outcome).toBe('unknown');
    expect(verdict.detail).toContain('`mocks.');
  });

  test('an injection that names no hook is an error', async () => {
    const { trace } = await run(
      { ...WRITE, inject: [{ hook: 'gaurd', fault: 'crash' }] },
      { files: command('PreToolUse') },
    );
    expect(trace.error).toMatchObject({ kind: 'setup', message: expect.stringContaining('`guard`') });
  });
});

describe('handlers', () => {
  test('only SessionStart and its like get CLAUDE_ENV_FILE', async () => {
    const requests = [];
    const hooks = [{ hooks: [{ type: 'command', command: 'guard' }] }];
    await run([{ event: 'SessionStart' }, { event: 'Stop' }], {
      files: settings({ SessionStart: hooks, Stop: hooks }),
      requests,
    });
    expect(requests.map(({ env }) => 'CLAUDE_ENV_FILE' in env)).toEqual([true, false]);
  });

  test('a header keeps only the variables on both allow-lists', async () => {
    const handler = {
      type: 'http',
      url: 'http://127.0.0.1/',
      headers: { X: '$A ${B} $C' },
      allowedEnvVars: ['A', 'B'],
    };
    const files = settings({ Stop: [{ hooks: [handler] }] }, { httpHookAllowedEnvVars: ['B', 'C'] });
    const { user } = await run({ event: 'Stop' }, { files, job: { env: { A: 'a', B: 'b', C: 'c' } } });
    expect(texts(user)).toContain('"X":" b "');
  });

  test('a path that SessionStart asks to watch makes FileChanged fire', async () => {
    const watch = JSON.stringify({
      hookSpecificOutput: { hookEventName: 'SessionStart', watchPaths: ['/project/src/a.ts'] },
    });
    const script = {
      files: command('SessionStart'),
      commands: { guard: { stdout: watch } },
      ...on('FileChanged', () => [() => ({})]),
    };
    const change = { event: 'FileChanged', input: { file_path: '{{project}}/src/a.ts' } };
    expect((await run(change, script)).phase.runs).toHaveLength(0);
    expect((await run([{ event: 'SessionStart' }, change], script)).phase.runs).toHaveLength(1);
  });

  test('TeammateIdle keeps the teammate working on exit 2', async () => {
    const script = {
      files: command('TeammateIdle'),
      commands: { guard: { exitCode: 2, stderr: 'two tasks are open' } },
    };
    const { outcome, model } = await run({ event: 'TeammateIdle' }, script);
    expect(outcome).toBe('blocked');
    expect(texts(model)).toContain('two tasks are open');
  });
});

describe('injection', () => {
  const script = on(
    'PreToolUse',
    (sleep) => [
      async function guard() {
        await sleep(8000);
        return pre({ permissionDecision: 'allow' });
      },
    ],
    { timeout: 5 },
  );

  test('a shorter duration lets a slow hook answer', async () => {
    const { outcome, phase } = await run({ ...WRITE, inject: [{ hook: 'guard', durationMs: 3000 }] }, script);
    expect([outcome, phase.runs[0].endMs]).toEqual(['proceeded', 3000]);
  });

  test('a duration past the deadline times it out', async () => {
    const { outcome, phase } = await run({ ...WRITE, inject: [{ hook: 'guard', durationMs: 6000 }] }, script);
    expect([outcome, phase.runs[0].endMs, phase.runs[0].late.atMs]).toEqual(['blocked', 5000, 6000]);
  });
});

test('a brief trace lacks the transcript, and nothing else', async () => {
  const { trace: whole } = await run(WRITE);
  const { trace: brief } = await run(WRITE, { job: { brief: true } });
  expect(whole.steps[0].transcript).not.toHaveLength(0);
  expect(brief.steps[0]).not.toHaveProperty('transcript');
  expect(brief).toEqual({ ...whole, steps: [{ ...whole.steps[0], transcript: undefined }] });
});
