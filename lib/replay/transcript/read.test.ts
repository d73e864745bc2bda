import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { portableStep } from '../portable-step';
import type { Recorded } from '../recorded';
import { LONGEST_LINE } from './lines';
import { describeUnread, type ReadOptions, TranscriptReader } from './read';

const SESSION = readFileSync('e2e/fixtures/transcripts/session.jsonl', 'utf8');
const SUBAGENT = readFileSync('e2e/fixtures/transcripts/session/subagents/agent-1.jsonl', 'utf8');

async function read(files: Record<string, string | Buffer | object[]>, options?: ReadOptions, size = 65_536) {
  const reader = new TranscriptReader(options);
  const steps: Recorded[] = [];
  for (const [name, content] of Object.entries(files)) {
    const bytes = Buffer.from(
      Array.isArray(content) ? content.map((line) => JSON.stringify(line)).join('\n') : content,
    );
    const chunks = async function* () {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    };
    for await (const step of reader.read(name, chunks())) steps.push(step);
  }
  return { steps, counts: reader.counts, unread: reader.unread.map(describeUnread) };
}

const base = { sessionId: 's', cwd: '/Users/kim/app' };
const user = (content: unknown, more = {}) => ({ ...base, type: 'user', message: { content }, ...more });
const call = (id: string, name: string, input: object, more = {}) => ({
  ...base,
  type: 'assistant',
  message: { content: [{ type: 'tool_use', id, name, input }] },
  ...more,
});
const result = (id: string, content: unknown, is_error = false) =>
  user([{ type: 'tool_result', tool_use_id: id, content, is_error }]);

describe('a transcript of the real runtime', () => {
  test('gives what became of each prompt and call', async () => {
    const { steps, counts, unread } = await read({ 'a.jsonl': SESSION, 'b.jsonl': SUBAGENT });
    const rows = steps.map(({ step, past }) =>
      [
        'tool' in step ? (step.input?.command ?? step.tool) : Object.values(step)[0],
        past.outcome,
        past.by,
        past.asked && 'asked',
        step.agent,
      ]
        .filter(Boolean)
        .join(' | '),
    );
    expect(rows).toEqual([
      'tidy up | proceeded',
      'echo plain | proceeded',
      'echo by-exit | blocked | hook',
      'echo by-json | blocked | hook',
      'echo by-asking | proceeded | asked',
      'echo by-asking again | blocked | user | asked',
      'echo rewrite-me | proceeded',
      'echo crash | proceeded',
      'touch by-request | blocked | hook',
      'curl --version | blocked | rules',
      'Read | blocked | rules',
      'cd sub | proceeded',
      'cat missing | proceeded',
      'Edit | blocked | tool',
      'Write | proceeded | asked',
      'Agent | proceeded',
      'Done. | proceeded',
      'my password is x | blocked | hook',
      '/greet world | proceeded',
      'echo by-halt | blocked | hook',
      'echo inside | proceeded | general-purpose',
    ]);
    expect(counts).toEqual({ calls: 17, prompts: 3, repeats: 0 });
    expect(unread).toEqual([]);
    expect(steps[6]?.past.rewrite).toEqual({ command: 'echo rewritten' });
    expect(steps[7]?.fired).toMatchObject([
      { event: 'PreToolUse', command: '"$CLAUDE_PROJECT_DIR"/guard.sh', exitCode: 1 },
    ]);
    expect(portableStep(steps[20] as Recorded).cwd).toBe('sub');
  });

  test('reads the same with a BOM and CRLF, however it is cut into chunks', async () => {
    const text = SESSION.replaceAll('plain', 'plåin 🙂');
    const clean = await read({ a: text });
    const saved = `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`;
    const property = fc.asyncProperty(fc.integer({ min: 7, max: 9000 }), async (size) => {
      expect(await read({ a: saved }, {}, size)).toEqual(clean);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test('counts once what a resumed session repeats', async () => {
    const resumed = SESSION.replace(/"sessionId":"[^"]+"/g, '"sessionId":"later"');
    const { counts } = await read({ a: SESSION.replace(/.+\n/g, '$&$&'), b: resumed });
    expect(counts).toMatchObject({ calls: 16, repeats: 32 });
  });

  test('survives any value in any field', async () => {
    const lines = SESSION.trim().split('\n');
    const property = fc.asyncProperty(fc.nat(), fc.jsonValue({ maxDepth: 2 }), async (pick, value) => {
      let met = pick;
      const damaged = lines.map((line) =>
        JSON.stringify(JSON.parse(line, (key, part) => (key && met++ % 13 === 0 ? value : part))),
      );
      for (const step of (await read({ a: [lines[0], ...damaged].join('\n') })).steps) portableStep(step);
    });
    await fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  });
});

test('names the lines that it cannot use, and reads the rest', async () => {
  const whole = JSON.stringify(call('1', 'Bash', { command: 'ls' }));
  const lines = [
    whole.slice(0, 40),
    'x'.repeat(LONGEST_LINE + 1),
    '{"type":"assistant"}',
    '{"type":"later-kind"}',
    whole,
    '[]',
  ];
  const { steps, unread } = await read({ a: lines.join('\n') });
  expect(steps).toMatchObject([{ line: 5, past: { outcome: 'unknown' } }]);
  expect(unread).toEqual([
    'a:1 was not read, nor 1 more like it: cut off, or not a JSON object.',
    'a:2 was not read: longer than 32 MB.',
    'a:3 was not read: a message or a call of an unknown shape.',
  ]);
});

test('does not guess at a line in another encoding', async () => {
  const text = [call('1', 'Bash', { command: 'rm café' }), user('go on')]
    .map((line) => JSON.stringify(line))
    .join('\n');
  const { counts, unread } = await read({ a: Buffer.from(text, 'latin1') });
  expect(counts).toMatchObject({ calls: 0, prompts: 1 });
  expect(unread).toEqual(['a:1 was not read: not UTF-8.']);
});

test.each([
  ['', 'a is empty.'],
  ['{\n  "messages": []\n}', 'a is not a transcript'],
  ['{"hook_event_name":"Stop"}', 'a is not a transcript'],
])('refuses %j', (text, message) => expect(read({ a: text })).rejects.toThrow(message));

test('takes only what someone typed for a prompt', async () => {
  const { steps } = await read({
    a: [
      user('<command-name>/clear</command-name>'),
      user('<local-command-stdout></local-command-stdout>'),
      user('This session is being continued', { isCompactSummary: true }),
      user('Stop hook feedback', { isMeta: true }),
      user('Look around', { isSidechain: true }),
      user('[Request interrupted by user]'),
      user([
        { type: 'text', text: '<ide_opened_file>a</ide_opened_file>' },
        { type: 'image' },
        { type: 'text', text: 'why?' },
      ]),
      { ...base, type: 'attachment', attachment: { type: 'queued_command', prompt: 'and this' } },
    ],
  });
  expect(steps.map(({ step }) => step)).toEqual([{ prompt: 'why?' }, { prompt: 'and this' }]);
});

test.each([
  ['PreToolUse:Bash hook error: [guard.sh]: no', 'hook'],
  ['Bash operation blocked by hook:\n- [guard.sh]: no', 'hook'],
  ["The user doesn't want to proceed with this tool use.", 'user'],
  ['Permission to use Bash with command a\nb has been denied.', 'rules'],
  ['<tool_use_error>Sibling tool call errored</tool_use_error>', 'tool'],
  ['Exit code 1\nPreToolUse:Bash hook error: printed by a test', undefined],
])('without a recorded decision, %j is a refusal by %s', async (text, by) => {
  const { steps } = await read({
    a: [call('1', 'Bash', { command: 'x' }), result('1', [{ type: 'text', text }], true)],
  });
  expect(steps[0]?.past.by).toBe(by);
  expect(steps[0]?.past.outcome).toBe(by ? 'blocked' : 'proceeded');
});

test("finds a subagent's calls in progress lines, and brings old tools up to date", async () => {
  const edits = [
    { old_string: 'a', new_string: 'b' },
    { old_string: 'c', new_string: 'd' },
  ];
  const progress = (message: object) => ({
    ...base,
    type: 'progress',
    parentToolUseID: '1',
    data: { type: 'agent_progress', message },
  });
  const task = { description: 'd', prompt: 'p', subagent_type: 'Explore' };
  const { steps } = await read({
    a: [
      call('1', 'Task', task),
      progress(call('2', 'MultiEdit', { file_path: '/Users/kim/app/.env', edits })),
      progress(result('2', 'ok')),
      result('1', 'ok'),
      call('3', 'Bash', { command: 'ls', long_gone: 1 }),
    ],
  });
  expect(steps.map(portableStep)).toEqual([
    { tool: 'Agent', input: task },
    {
      tool: 'Edit',
      input: { file_path: '{{project}}/.env', old_string: 'a\nc', new_string: 'b\nd' },
      agent: 'Explore',
    },
    { tool: 'Bash', input: { command: 'ls' } },
  ]);
});

test.each([
  ['another machine', 'a', '/Users/kim/app', '/Users/kim/.ssh/id', { input: { file_path: '{{home}}/.ssh/id' } }],
  [
    'Windows',
    'a',
    'C:\\Users\\kim\\app',
    'C:\\Users\\kim\\app\\src\\a.ts',
    { input: { file_path: '{{project}}/src/a.ts' } },
  ],
  [
    'a subfolder, by the name of its store',
    '-srv-app/a',
    '/srv/app/web',
    '/srv/app/a',
    { cwd: 'web', input: { file_path: '{{project}}/a' } },
  ],
  ['a subfolder of this project', 'a', '/here/web', '/here/a', { cwd: 'web', input: { file_path: '{{project}}/a' } }],
  [
    'a worktree',
    'a',
    '/here/.claude/worktrees/x',
    '/here/.claude/worktrees/x/a',
    { input: { file_path: '{{project}}/a' } },
  ],
])('moves the paths of %s', async (_, file, cwd, file_path, step) => {
  const { steps } = await read(
    { [file]: [call('1', 'Read', { file_path }, { cwd })] },
    { here: { project: '/here', home: '/me' } },
  );
  expect(steps.map(portableStep)).toEqual([{ tool: 'Read', ...step }]);
});

test('never lets a step start outside the project', async () => {
  const calls = ['/Users/kim/app', '/srv/other', '/Users/kim/app/../../x'].map((cwd, id) =>
    call(`${id}`, 'Bash', { command: 'ls' }, { cwd }),
  );
  const { steps } = await read({ a: calls });
  expect(steps.map((step) => portableStep(step).cwd)).toEqual([undefined, undefined, undefined]);
});
