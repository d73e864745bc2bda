// What became of a call: from its result, and from the lines about its hooks.
import { isObject, type JsonObject } from '../../protocol/json';
import type { Past, Recorded } from '../recorded';
import { numberOf, objectOf, parseJson, quoted, stringOf, textsOf } from './fields';

/** For versions that record no `permissionDecision`, and for calls that never got one. The first that fits counts. */
const REFUSALS: [RegExp, Past['by']][] = [
  [/^(PreToolUse|PermissionRequest)(:\S+)? hook |^Hook PreToolUse:\S+ denied|^\S+ operation blocked by hook/, 'hook'],
  [/^(Blocked by hook|Permission denied by hook|Execution stopped by (PreToolUse )?hook)/, 'hook'],
  [/^(The user doesn't want to (proceed|take this action)|\[Request interrupted by user for tool use)/, 'user'],
  [
    /^Permission (to (use|read|edit|write) .* has been denied|for this (tool use|action) (was|has been) denied)/s,
    'rules',
  ],
  [/^(Claude requested permissions to|This command requires approval|File is .* permission settings)/, 'rules'],
];
const TOOL_ERROR = /^<tool_use_error>(.*)<\/tool_use_error>\s*$/s;
const MOST_FIRED = 50;

function refuserOf({ decision, source }: JsonObject, text: string, isToolError: boolean): Past['by'] {
  if (decision === 'accept') return undefined;
  if (decision === 'reject' && source === 'hook') return 'hook';
  if (decision === 'reject') return String(source).startsWith('user') ? 'user' : 'rules';
  return REFUSALS.find(([pattern]) => pattern.test(text))?.[1] ?? (isToolError ? 'tool' : undefined);
}

/** `block` is the `tool_result`, and `line` the line that holds it. */
export function noteResult({ past }: Recorded, block: JsonObject, line: JsonObject): void {
  const permission = objectOf(line.permissionDecision);
  if (typeof permission.source === 'string') past.asked = permission.source.startsWith('user');
  if (line.executedInput) past.rewrite ??= true;
  if (block.is_error === true) {
    const whole = textsOf(block.content).join('\n');
    const inner = TOOL_ERROR.exec(whole)?.[1];
    past.text = quoted(inner ?? whole);
    past.by ??= refuserOf(permission, inner ?? whole, inner !== undefined);
    if (past.by === 'user') past.asked = true;
  }
  past.outcome = past.by ? 'blocked' : 'proceeded';
}

function noteAnswer(past: Past, { type, hookEvent, decision, stdout }: JsonObject): void {
  if (hookEvent !== 'PreToolUse' && hookEvent !== 'PermissionRequest') return;
  if (type === 'hook_permission_decision' && decision === 'deny') past.by = 'hook';
  if (type === 'hook_deferred_tool') past.outcome = 'deferred';
  const output = objectOf(type === 'hook_success' && parseJson(stringOf(stdout) ?? ''));
  const specific = objectOf(output.hookSpecificOutput);
  if (type === 'hook_stopped_continuation' || output.continue === false) past.hookHalted = true;
  if (specific.permissionDecision === 'ask') past.hookAsked = true;
  const rewrite = specific.updatedInput ?? objectOf(specific.decision).updatedInput;
  if (isObject(rewrite)) past.rewrite = rewrite;
}

/** `note` is an attachment whose type starts with `hook_`, or the data of a `hook_progress` line. */
export function noteHook({ past, fired }: Recorded, note: JsonObject): void {
  noteAnswer(past, note);
  const blocking = objectOf(note.blockingError);
  const event = stringOf(note.hookEvent) ?? 'hook';
  const command = stringOf(note.command ?? blocking.command);
  const texts = [blocking.blockingError, note.stdout, note.stderr, note.decision, note.message, note.content].flat();
  const said = texts.map(stringOf).find((text) => text?.trim());
  const facts = {
    exitCode: numberOf(note.exitCode),
    durationMs: numberOf(note.durationMs),
    said: said && quoted(said),
  };
  // Older versions note a hook's start, and then its end.
  const started = command !== undefined && fired.find((each) => each.event === event && each.command === command);
  if (started) Object.assign(started, facts);
  else if (fired.length < MOST_FIRED) fired.push({ event, command, ...facts });
}
