import { afterAll, expect, test } from 'vitest';
import { stepName } from '@/lib/engine/job';
import { startedRuns } from '@/lib/engine/trace';
import { createNodeRunner } from '@/lib/hosts/node/runner';
import { checkCase } from '@/lib/scenario/check';
import { planCases } from '@/lib/scenario/jobs';
import { parseSnapshot, snapshotJob } from '@/lib/share/snapshot';
import { allSteps } from '../store/session';
import { caseFor, suggestedName } from '../store/tests';
import { wholeTurn } from './whole-turn';

const runner = createNodeRunner({ jobs: 1 });
afterAll(() => runner.dispose());

const IN_A_TURN = [
  ['SessionStart'],
  ['UserPromptSubmit'],
  ['PreToolUse', 'Bash', 'Bash(git push *)'],
  ['PreToolUse', '^(WebFetch|WebSearch)$'],
  ['PreToolUse', 'mcp__github__.*'],
  ['PreToolUse', 'Read'],
  ['PermissionRequest', 'Bash'],
  ['PostToolUse', 'Edit|MultiEdit'],
  ['PostToolUseFailure', 'Bash'],
  ['PostToolBatch'],
  ['SubagentStop'],
  ['Stop'],
  ['SessionEnd'],
];

test('a whole turn starts every hook that can fire in one, and passes as a saved test', async () => {
  const hooks = {};
  for (const [index, [event, matcher, filter]] of IN_A_TURN.entries()) {
    hooks[event] = [
      ...(hooks[event] ?? []),
      { matcher, hooks: [{ type: 'command', command: `true ${index}`, if: filter }] },
    ];
  }
  const scenario = { version: 1, files: { '.claude/settings.json': JSON.stringify({ hooks }) }, cases: [] };
  const single = { scenario, step: { tool: 'Write', input: { file_path: '.env', content: 'A=1' } } };
  const { config } = await runner.run(snapshotJob(single));

  const snapshot = parseSnapshot(wholeTurn(single, config.groups));
  expect(snapshot.step).toBe(single.step);
  expect(allSteps(wholeTurn(snapshot, config.groups))).toEqual(allSteps(snapshot));
  const run = { snapshot, trace: await runner.run(snapshotJob(snapshot)) };
  const started = new Set(run.trace.steps.flatMap(startedRuns).map(({ hook }) => hook.signature));
  expect(started).toEqual(new Set(IN_A_TURN.map((_, index) => `true ${index}`)));

  const [planned] = planCases({ ...scenario, cases: [caseFor(run, suggestedName(run))] });
  expect(planned.expectations.map(({ outcome }) => outcome)).toEqual(allSteps(snapshot).map(() => 'proceeded'));
  expect(checkCase(planned, await runner.run(planned.job)).mismatches).toEqual([]);
});

test('an event that a turn fires by itself becomes the step that fires it, with its text', () => {
  const turn = wholeTurn({ step: { event: 'Stop', input: { last_assistant_message: 'Done.' } } }, []);
  expect(allSteps(turn).map(stepName)).toEqual(['prompt', 'Write', 'Bash', 'reply']);
  expect(turn.step).toEqual({ reply: 'Done.' });
});
