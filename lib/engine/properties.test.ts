import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptedRunner } from '@/e2e/scripted-host';
import { HOOK_EVENTS } from '../protocol/names';
import { hookPhases } from './trace';

const PARAMETERS = { seed: 7, numRuns: 300 };
const BASH = { tool: 'Bash', input: { command: 'touch a' } };
const WRITE = { tool: 'Write', input: { file_path: 'a.txt', content: 'x' } };

function run(event, step, hooks) {
  const options = (sleep) => {
    const callbacks = hooks.map(
      ({ answer, ms }) =>
        () =>
          sleep(ms).then(() => answer),
    );
    return { hooks: { [event]: [{ timeout: 1, hooks: callbacks }] } };
  };
  return scriptedRunner({ options }).run({ project: { files: {} }, steps: [step] });
}

const anyAnswer = (event) =>
  fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.record(
      {
        continue: fc.boolean(),
        decision: fc.constantFrom('block', 'approve'),
        reason: fc.string(),
        systemMessage: fc.string(),
        hookSpecificOutput: fc.record(
          {
            hookEventName: fc.constantFrom(event, event, 'Stop'),
            permissionDecision: fc.constantFrom('allow', 'ask', 'defer', 'deny'),
            updatedInput: fc.constantFrom({}, { command: 'touch b' }),
            updatedToolOutput: fc.jsonValue({ maxDepth: 1 }),
            additionalContext: fc.string(),
            decision: fc.record({ behavior: fc.constantFrom('allow', 'deny') }),
            action: fc.constantFrom('accept', 'decline'),
            worktreePath: fc.string(),
          },
          { requiredKeys: ['hookEventName'] },
        ),
      },
      { requiredKeys: [] },
    ),
  );

test('whatever hooks answer, the trace is plain JSON, repeats exactly and accounts for every hook', async () => {
  const cases = fc.constantFrom(...HOOK_EVENTS).chain((event) => {
    const hook = fc.record({ answer: anyAnswer(event), ms: fc.constantFrom(0, 10, 2000) });
    return fc.tuple(fc.constant(event), fc.constantFrom({ event }, { event }, BASH), fc.array(hook, { maxLength: 4 }));
  });
  const holds = async ([event, step, hooks]) => {
    const trace = await run(event, step, hooks);
    expect(JSON.parse(JSON.stringify(trace))).toEqual(JSON.parse(JSON.stringify(await run(event, step, hooks))));
    const [{ verdict, phases }] = trace.steps;
    expect(phases[verdict.phase].kind).not.toBe('unreached');
    expect(verdict.cause).not.toMatch(/^$|\[object/);
    for (const { runs, effects } of hookPhases(trace.steps[0])) {
      expect(new Set(effects.map(({ hookId }) => hookId))).toEqual(new Set(runs.map(({ hook }) => hook.id)));
    }
  };
  await fc.assert(fc.asyncProperty(cases, holds), PARAMETERS);
});

test('deny beats defer beats ask beats allow, in any order of finishing', async () => {
  const hook = fc.record({ decision: fc.constantFrom('allow', 'ask', 'defer', 'deny'), ms: fc.nat(900) });
  const holds = async (step, hooks) => {
    const answers = hooks.map(({ decision, ms }) => ({
      ms,
      answer: { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: decision } },
    }));
    const { outcome, asked } = (await run('PreToolUse', step, answers)).steps[0];
    const has = (wanted) => hooks.some(({ decision }) => decision === wanted);
    const expected = has('deny') ? 'blocked' : has('defer') ? 'deferred' : 'proceeded';
    expect([outcome, asked]).toEqual([expected, expected === 'proceeded' && has('ask')]);
  };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(BASH, WRITE), fc.array(hook, { minLength: 1, maxLength: 6 }), holds),
    PARAMETERS,
  );
});
