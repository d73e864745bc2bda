// Turns what a real hook got on its standard input into a step.
import type { Step } from '../engine/job';
import { isObject, type JsonObject } from '../protocol/json';
import { isHookEvent, PERMISSION_MODES, type PermissionMode } from '../protocol/names';
import { withPlaceholders } from '../scenario/suggest';

/** These describe the session that the payload came from, which a scenario has its own of. */
const SESSION_FIELDS = [
  'hook_event_name',
  'session_id',
  'transcript_path',
  'agent_transcript_path',
  'cwd',
  'prompt_id',
  'permission_mode',
  'tool_use_id',
  'effort',
  'context_window',
];
const CALL_EVENTS = ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'];

export interface PayloadStep {
  step: Step;
  permissionMode?: PermissionMode;
  /** The same for all the payloads of one tool call. */
  callId?: string;
}

function stepOf(payload: JsonObject): Step | undefined {
  const { hook_event_name: event, tool_name: tool, tool_input: input, tool_response: response, error } = payload;
  const agent =
    payload.agent_id !== undefined && typeof payload.agent_type === 'string' ? payload.agent_type : undefined;
  // Payloads written by hand often have the tool and nothing else.
  if (typeof tool === 'string' && (event === undefined || CALL_EVENTS.includes(String(event)))) {
    return {
      tool,
      input: isObject(input) ? input : {},
      ...(agent && { agent }),
      ...(typeof error === 'string' ? { error } : response !== undefined && { response }),
    };
  }
  if (!isHookEvent(event)) return undefined;
  return { event, input: Object.fromEntries(Object.entries(payload).filter(([key]) => !SESSION_FIELDS.includes(key))) };
}

/** The folder that holds the project's settings: `cwd`, unless the session had moved into a subfolder of `root`. */
function recordedFolders({ cwd, transcript_path: transcript }: JsonObject, root: string) {
  const project = typeof cwd !== 'string' || cwd.startsWith(`${root}/`) ? root : cwd;
  const [, home = ''] = /^(.+?)\/\.claude\/projects\//.exec(String(transcript)) ?? [];
  return { project, home };
}

/** Returns the reason where the value is no payload. */
export function readPayload(payload: unknown, root: string): PayloadStep | string {
  if (!isObject(payload)) return 'A payload is a JSON object.';
  const step = stepOf(payload);
  if (!step) {
    const event = payload.hook_event_name;
    return event === undefined
      ? 'The payload has no "hook_event_name".'
      : `${JSON.stringify(event)} is not a known event.`;
  }
  const permissionMode = PERMISSION_MODES.find((mode) => mode === payload.permission_mode && mode !== 'default');
  const callId = 'tool' in step && payload.tool_use_id ? `${payload.session_id} ${payload.tool_use_id}` : undefined;
  return { step: withPlaceholders(step, recordedFolders(payload, root)), permissionMode, callId };
}
