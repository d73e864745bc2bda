import { expect, test } from 'vitest';
import { stepName } from '@/lib/engine/job';
import { failedTrace } from '@/lib/engine/trace';
import { HANDLER_TYPES } from '@/lib/protocol/names';
import { prepareToolInput } from '@/lib/protocol/tools';
import { scenarioProblem } from '@/lib/scenario/validate';
import { tracersOf } from '../describe';
import { compare, summarise } from './compare';
import { CONDITIONS } from './conditions';
import { generatePlan, SPACING_MS } from './generate';
import { generateSession } from './generate-session';
import { renderPlan } from './render';
import { shrink } from './shrink';
import { CALLS, EVENT_SUBJECTS } from './subjects';

const plans = Array.from({ length: 500 }, (_, index) => generatePlan(1, index + 1));
const sessions = Array.from({ length: 100 }, (_, index) => generateSession(1, index + 1));

test('a seed always gives the same cases, and another seed gives others', () => {
  expect(generatePlan(1, 7)).toEqual(plans[6]);
  expect(generatePlan(2, 7).hooks).not.toEqual(plans[6].hooks);
});

test('generated cases are valid scenarios with tracers that can be told apart', () => {
  const cases = [...plans, ...sessions].map(renderPlan);
  expect(scenarioProblem({ version: 1, cases })).toBeUndefined();
  for (const generated of cases) expect(() => tracersOf(generated)).not.toThrow();
});

test('the mix holds every kind of hook, the modes, repeated calls and subagents', () => {
  const kinds = plans.flatMap(({ hooks }) => hooks.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(['callback', ...HANDLER_TYPES]));
  const modes = plans.map(({ permissionMode }) => permissionMode);
  expect(modes).toEqual(expect.arrayContaining([undefined, 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions']));
  expect(plans.some(({ steps }) => steps.length > 1)).toBe(true);
  expect(plans.some(({ steps }) => steps[0].agent)).toBe(true);
});

test('sessions hold every kind of step, `canUseTool`, and hooks for each condition', () => {
  const steps = sessions.flatMap((session) => session.steps);
  expect(steps.map(stepName)).toEqual(expect.arrayContaining(['prompt', 'reply', 'batch', 'Agent', 'Edit', 'Bash']));
  const conditions = sessions.flatMap(({ hooks }) => hooks.flatMap(({ only }) => only ?? []));
  expect(new Set(conditions)).toEqual(new Set(Object.keys(CONDITIONS)));
  expect(sessions.some(({ canUseTool }) => canUseTool)).toBe(true);
});

test('hooks that the runtime waits for never finish close together', () => {
  const unawaited = EVENT_SUBJECTS.filter(([, subject]) => subject.unawaited).map(([, { event }]) => event);
  for (const { hooks } of plans) {
    const slots = hooks
      .filter(({ event }) => !unawaited.includes(event))
      .map((hook) => `${hook.event} ${Math.round(hook.delayMs / SPACING_MS)}`);
    expect(new Set(slots).size).toBe(slots.length);
  }
});

test('every call and rewrite is valid, and names only files in the throw-away folders', () => {
  for (const { step, rewrite } of CALLS) {
    for (const input of [step.input, rewrite('hook1')]) {
      const prepared = prepareToolInput(step.tool, input, { project: '/case/project', home: '/case/home' });
      expect(prepared.input.file_path ?? '/case/').toMatch(/^\/case\//);
      expect(prepared.input.command ?? '').not.toMatch(/ \/|\.\.|\brm\b/);
    }
  }
});

test('shrinking keeps only what the failure needs', async () => {
  const plan = plans.find(({ hooks, rules, permissionMode }) => hooks.length > 3 && rules.length > 0 && permissionMode);
  const smallest = await shrink(plan, async ({ hooks }) => hooks.some(({ name }) => name === 'hook2'));
  expect(smallest).toMatchObject({
    hooks: [{ name: 'hook2', matcher: undefined }],
    rules: [],
    permissionMode: undefined,
  });
});

test('a block where the runtime went ahead is counted apart', async () => {
  const verdict = { word: 'Blocked', cause: 'by a test', phase: 0 };
  const blocked = {
    step: { tool: 'Bash' },
    outcome: 'blocked',
    asked: false,
    verdict,
    phases: [],
    model: [],
    user: [],
  };
  const runner = { run: async () => ({ ...failedTrace(undefined, { project: '/p', home: '/h' }), steps: [blocked] }) };
  const cases = ['blocked', 'proceeded', 'deferred'].map((outcome) => ({
    name: outcome,
    tool: 'Bash',
    expect: { outcome },
  }));
  expect(summarise(await compare({ version: 1, cases }, runner))).toBe(
    '1 of 3 agree (33.3%); 1 called blocked where the runtime went ahead',
  );
});
