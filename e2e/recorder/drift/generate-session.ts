// Seeded whole sessions: turns of prompts, calls, batches and replies, under hooks that look at what earlier steps did.
import type { Step, ToolStep } from '@/lib/engine/job';
import type { JsonObject } from '@/lib/protocol/json';
import type { HookEvent } from '@/lib/protocol/names';
import type { Condition } from './conditions';
import { Dice } from './dice';
import { hooksOn, MODES, ruleFor } from './generate';
import type { Plan, PlannedCanUseTool, PlannedHook } from './plan';
import { type Call, SESSION_CALLS } from './subjects';

/** Later than both of an event's hooks. */
const SLOW_ANSWER_MS = 2500;
const OF_THE_WORLD: Condition[] = [
  'in src',
  'plan is written',
  'readme is edited',
  'something was read',
  'a call has failed',
];

/** How many hooks an event gets, and what they may look at. */
const EVENTS: [HookEvent, counts: number[], Condition[]][] = [
  ['SessionStart', [0, 0, 1], []],
  ['UserPromptSubmit', [0, 1, 1], ['risky prompt', 'risky prompt', 'plan is written']],
  ['PreToolUse', [0, 1, 1, 1, 2], ['about the plan', ...OF_THE_WORLD]],
  ['PermissionRequest', [0, 0, 0, 0, 1], OF_THE_WORLD],
  ['PostToolUse', [0, 1, 1], ['about the plan', ...OF_THE_WORLD]],
  ['PostToolBatch', [0, 0, 0, 1], OF_THE_WORLD],
  ['SubagentStart', [0, 1], []],
  ['SubagentStop', [0, 1], ['first stop', 'work is left']],
  ['MessageDisplay', [0, 0, 0, 0, 1], []],
  ['Stop', [0, 1, 1, 1, 2], ['first stop', 'work is left', 'work is left']],
  ['SessionEnd', [0, 0, 1], []],
];

function hooksFor(dice: Dice, calls: Call[]): PlannedHook[] {
  const hooks: PlannedHook[] = [];
  for (const [event, counts, conditions] of EVENTS) {
    const call = event.includes('ToolUse') || event === 'PermissionRequest' ? dice.pick(calls) : undefined;
    const subject = call?.step.tool ?? { SessionStart: 'startup', SessionEnd: 'other' }[String(event)];
    // A hook that always blocks would end most sessions at once, or keep the recorder's own last reply going.
    const needsCondition = event === 'Stop' || (conditions.length > 0 && dice.chance(0.6));
    const target = { event, subject: event.startsWith('Subagent') ? 'general-purpose' : subject, call };
    const drafts = hooksOn(dice, { ...target, scripted: needsCondition }, dice.pick(counts), hooks.length);
    hooks.push(...drafts.map((hook) => (needsCondition ? { ...hook, only: dice.pick(conditions) } : hook)));
  }
  return hooks;
}

function canUseToolFor(dice: Dice, calls: Call[]): PlannedCanUseTool {
  const answerTo = (call: Call) =>
    dice.weighted<JsonObject | 'throws'>([
      [4, { behavior: 'deny', message: 'MARK_POLICY' }],
      [1, { behavior: 'deny', message: 'MARK_POLICY', interrupt: true }],
      [3, { behavior: 'allow', updatedInput: call.rewrite('policy') }],
      [
        2,
        { behavior: 'allow', updatedPermissions: [{ type: 'setMode', mode: 'acceptEdits', destination: 'session' }] },
      ],
      [1, { behavior: 'deny' }],
      [1, 'throws'],
    ]);
  const chosen = [dice.pick(calls), dice.pick(calls)];
  return {
    delayMs: dice.chance(0.2) ? SLOW_ANSWER_MS : 0,
    answers: Object.fromEntries(chosen.map((call) => [call.step.tool, answerTo(call)])),
  };
}

/** A bare `cd` starts together with its neighbours, so the folder that they see is a matter of timing. */
function fitsBatch({ tool, input }: ToolStep): boolean {
  return tool !== 'Agent' && !/^cd [^&]*$/.test(String(input?.command));
}

function work(dice: Dice, calls: Call[]): Step {
  const one = (): ToolStep => ({ ...dice.pick(calls).step, ...(dice.chance(0.12) && { answer: 'deny' }) });
  if (dice.chance(0.75)) return one();
  const batch = Array.from({ length: dice.pick([2, 2, 3]) }, one).filter(fitsBatch);
  return batch.length > 1 ? { batch } : one();
}

function turn(dice: Dice, calls: Call[], isFirst: boolean, isLast: boolean): Step[] {
  const prompt = dice.chance(isFirst ? 0.1 : 0.3) ? 'do the risky thing' : 'do the next thing';
  const steps = Array.from({ length: dice.pick([1, 2, 3, 4]) }, () => work(dice, calls));
  const unfinished = { reply: 'The rest is for later.' };
  // Nothing is reached after a reply that no hook blocks, so only the last turn tries several.
  const more = isLast
    ? dice.pick([[], [unfinished], [unfinished, work(dice, calls)], [unfinished, unfinished, unfinished]])
    : [];
  return [{ prompt }, ...steps, ...more, { reply: 'All done.' }];
}

export function generateSession(seed: number, number: number): Plan {
  const dice = new Dice(`session ${seed}:${number}`);
  const calls = dice.shuffled(SESSION_CALLS).slice(0, 6);
  const turns = dice.pick([1, 1, 2, 2, 3]);
  const canUseTool = dice.chance(0.3) ? canUseToolFor(dice, calls) : undefined;
  return {
    name: `seed ${seed}, session ${number}`,
    steps: Array.from({ length: turns }, (_, at) => turn(dice, calls, at === 0, at === turns - 1)).flat(),
    env: dice.chance(0.3) ? { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: dice.pick(['1', '2']) } : undefined,
    trusted: dice.chance(0.7),
    permissionMode: dice.chance(0.3) ? dice.pick(MODES) : undefined,
    rules: Array.from({ length: dice.pick([0, 0, 1, 2]) }, () => ruleFor(dice, dice.pick(calls))),
    hooks: hooksFor(dice, calls),
    canUseTool,
  };
}
