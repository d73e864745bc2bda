// What generated hooks say: each event's own vocabulary, the common fields, and mistakes.
import type { JsonObject } from '@/lib/protocol/json';
import type { HookEvent, HookKind } from '@/lib/protocol/names';
import type { Dice } from './dice';
import type { Answer } from './plan';
import type { Call } from './subjects';

export interface Speaker {
  name: string;
  event: HookEvent;
  kind: HookKind;
  call?: Call;
}

const tracer = ({ name }: Speaker, part: string) => `MARK_${name.toUpperCase()}${part}`;

function decision(dice: Dice, speaker: Speaker): JsonObject {
  const permissionDecision = dice.weighted([
    [4, 'allow'],
    [3, 'deny'],
    [3, 'ask'],
    [1, 'defer'],
  ]);
  return { permissionDecision, ...(dice.chance(0.8) && { permissionDecisionReason: tracer(speaker, 'WHY') }) };
}

function rewrite(dice: Dice, { call, name }: Speaker): JsonObject {
  return { updatedInput: dice.chance(0.9) ? call?.rewrite(name) : { wrong: true } };
}

function requestDecision(dice: Dice, speaker: Speaker): JsonObject {
  if (dice.chance(0.4)) return { behavior: 'deny', message: tracer(speaker, 'WHY') };
  const update = dice.pick([
    { type: 'setMode', mode: 'acceptEdits' },
    { type: 'addRules', behavior: dice.pick(['allow', 'deny']), rules: [{ toolName: speaker.call?.step.tool }] },
  ]);
  return {
    behavior: 'allow',
    ...(dice.chance(0.3) && { updatedInput: speaker.call?.rewrite(speaker.name) }),
    ...(dice.chance(0.3) && { updatedPermissions: [{ ...update, destination: 'session' }] }),
  };
}

function replacedOutput(dice: Dice, speaker: Speaker): JsonObject {
  const text = tracer(speaker, 'NEW');
  return dice.pick([
    { updatedToolOutput: { stdout: text, stderr: '', interrupted: false } },
    { updatedToolOutput: text },
    { updatedMCPToolOutput: [{ type: 'text', text }] },
  ]);
}

/** The fields of `hookSpecificOutput`. Events that take no context are given some all the same. */
function specificFields(dice: Dice, speaker: Speaker): JsonObject {
  const context = { additionalContext: tracer(speaker, 'CTX') };
  switch (speaker.event) {
    case 'PreToolUse':
      return {
        ...(dice.chance(0.75) && decision(dice, speaker)),
        ...(dice.chance(0.3) && rewrite(dice, speaker)),
        ...(dice.chance(0.35) && context),
      };
    case 'PermissionRequest':
      return { decision: requestDecision(dice, speaker) };
    case 'PostToolUse':
      return dice.chance(0.5) ? context : replacedOutput(dice, speaker);
    case 'PreSkillShellCommand':
    case 'PreModelSwitch':
      return decision(dice, speaker);
    case 'PermissionDenied':
      return { retry: dice.chance(0.7) };
    case 'MessageDisplay':
      return { displayContent: `shown by ${speaker.name}` };
    case 'Elicitation':
    case 'ElicitationResult':
      return dice.pick([
        { action: 'accept', content: { name: speaker.name } },
        { action: 'decline' },
        { action: 'cancel' },
      ]);
    case 'WorktreeCreate':
      return { worktreePath: '{{project}}/src' };
    default:
      return context;
  }
}

function mistake(dice: Dice, speaker: Speaker): JsonObject {
  const fields = specificFields(dice, speaker);
  const otherEvent = speaker.event === 'PostToolUse' ? 'PreToolUse' : 'PostToolUse';
  return dice.pick([
    fields,
    { hookSpecificOutput: fields },
    { hookSpecificOutput: { ...fields, hookEventName: otherEvent } },
    { hookSpecificOutput: { ...fields, hookEventName: speaker.event }, continue: 'no' },
    { decision: 'deny', reason: tracer(speaker, 'TOP') },
  ]);
}

function output(dice: Dice, speaker: Speaker): JsonObject {
  if (dice.chance(0.12)) return mistake(dice, speaker);
  const specific = dice.chance(0.65) && { hookEventName: speaker.event, ...specificFields(dice, speaker) };
  return {
    ...(specific && { hookSpecificOutput: specific }),
    ...(dice.chance(specific ? 0.08 : 0.5) && {
      decision: dice.chance(0.85) ? 'block' : 'approve',
      reason: tracer(speaker, 'TOP'),
    }),
    ...(dice.chance(0.08) && { continue: false, stopReason: tracer(speaker, 'STOP') }),
    ...(dice.chance(0.15) && { systemMessage: tracer(speaker, 'SYS') }),
  };
}

function verdict(dice: Dice, speaker: Speaker): JsonObject | string {
  const reason = tracer(speaker, 'WHY');
  return dice.weighted<JsonObject | string>([
    [3, { ok: true }],
    [5, { ok: false, reason }],
    // An agent hook that gives no valid verdict is asked again and again.
    [speaker.kind === 'prompt' ? 1 : 0, { decision: 'block', reason }],
    [speaker.kind === 'prompt' ? 1 : 0, 'It looks fine.'],
  ]);
}

export function answerOf(dice: Dice, speaker: Speaker): Answer {
  if (speaker.kind === 'prompt' || speaker.kind === 'agent') return { output: verdict(dice, speaker) };
  const json = output(dice, speaker);
  const text = tracer(speaker, 'OUT');
  const stderr = tracer(speaker, 'ERR');
  if (speaker.kind === 'command') {
    return dice.weighted<Answer>([
      [11, { output: json }],
      [3, { exitCode: 2, stderr }],
      [1, { exitCode: 1, stderr }],
      [2, { exitCode: dice.pick([1, 2]), stderr, output: json }],
      [2, { output: speaker.event === 'WorktreeCreate' ? '{{project}}/src' : text }],
      [1, { output: dice.pick([`note\n${JSON.stringify(json)}`, '{ not json }']) }],
      [1, {}],
    ]);
  }
  return dice.weighted<Answer>([
    [17, { output: json }],
    [2, { fails: true }],
    [1, { output: speaker.kind === 'callback' ? { async: true, ...json } : text }],
  ]);
}
